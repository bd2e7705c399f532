import { expect } from '@playwright/test';
import { monorailRules } from '../../common/games/monorail/rules.ts';
import { seedWhere } from '../../server/testing/seeds.ts';

/** A seed for which this seat moves first. */
export const seedForFirst = (seat, nonces) =>
  seedWhere(({ activeSeat }) => activeSeat === seat, nonces, monorailRules);

export async function choose({ page, hasTouch }, x, y) {
  const grid = page.locator('.cell-grid');
  const position = await grid.evaluate(
    ({ style, clientWidth }, cell) => {
      const [left, top, columns] = ['--left', '--top', '--columns'].map((name) =>
        Number(style.getPropertyValue(name)),
      );
      const size = clientWidth / columns;
      return { x: (cell.x - left + 0.5) * size, y: (cell.y - top + 0.5) * size };
    },
    { x, y },
  );
  await (hasTouch ? grid.tap({ position }) : grid.click({ position }));
}

const NAMES = {
  ew: 'straight, left to right',
  ns: 'straight, top to bottom',
  es: 'bend, right and bottom',
  sw: 'bend, left and bottom',
  ne: 'bend, right and top',
  nw: 'bend, left and top',
};

/** Puts each tile down, and chooses it again until it shows its face. */
export async function put(person, tiles) {
  await expect(person.myTurn).toBeAttached();
  const underCursor = () => person.page.locator('.cell-cursor').textContent();
  for (const { x, y, track } of tiles) {
    do await choose(person, x, y);
    while ((await underCursor()) !== `Column ${x}, row ${y}: ${NAMES[track]}`);
  }
}

export async function lay(person, tiles) {
  await put(person, tiles);
  await person.page.locator('.end-turn').click();
  await expect(person.myTurn).not.toBeAttached();
}

export async function confirm(person, action) {
  await expect(person.myTurn).toBeAttached();
  await person.page.locator('.declare').click();
  await person.page.getByRole('dialog').getByRole('button', { name: action }).click();
}
