import { expect } from '@playwright/test';
import { tilesIn } from '../../common/games/monorail/notation.ts';
import { confirm, put } from './monorail.ts';

const ITEM_NAMES = { heal: 'Heal', search: 'Search', bomb: 'Bomb' };

/** Makes an action of a solution with the controls of the puzzle on show. */
export async function makeAction(person, action) {
  const { page } = person;
  await expect(person.myTurn).toBeAttached();
  if (action === 'declare') return confirm(person, 'Impossible');
  if (tilesIn(action).length > 0) {
    await put(person, tilesIn(action));
    return person.press(page.locator('.end-turn'));
  }
  if (ITEM_NAMES[action])
    return person.press(person.button(new RegExp(`Slot \\d: ${ITEM_NAMES[action]}`)).first());
  await person.make({ type: 'aim', target: action === 'fireSelf' ? 'self' : 'enemy' });
  await person.make({ type: 'fire' });
}

/** A day's solution, as another player gets it. */
export async function solutionOf(server, game, date) {
  const { token } = (await server.api('/api/guests', { body: { name: 'Scout' } })).body;
  const action = game === 'monorail' ? 'declare' : 'fireEnemy';
  return (await server.api(`/api/puzzles/${game}/${date}`, { token, body: { action } })).body;
}

/** Solves today's puzzle, whose page is open in English, as a player who has a name. */
export async function solveDailyPuzzle(server, person, game) {
  const date = await person.page.evaluate(() => new Date().toLocaleDateString('sv'));
  await expect(person.page.locator(`.puzzle .${game}`)).toBeVisible();
  await makeAction(person, (await solutionOf(server, game, date)).best);
  await expect(person.page.locator('.puzzle-verdict')).toContainText('Correct');
}
