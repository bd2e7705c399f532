import { bestSpot } from '../../common/games/defense/bot.ts';

export async function pointAt({ page, hasTouch }, { x, y }) {
  const field = page.locator('.battlefield');
  const { width, height } = await field.boundingBox();
  const scale = Math.max(width, height) / 1280;
  const position = height > width ? { x: y * scale, y: x * scale } : { x: x * scale, y: y * scale };
  await (hasTouch ? field.tap({ position }) : field.click({ position }));
}

/** The server's clock stands still, so a move that has arrived needs its beat. */
export async function beatAfter(server, person, action) {
  const { ticks } = server.runner(person.code);
  await action();
  while (ticks.pending.length === 0) await person.page.waitForTimeout(10);
  await server.advance(50);
}

/** Returns the spot. A finger places the ghost, and taps it. */
export async function build(server, person, name) {
  const spot = bestSpot(server.runner(person.code).table.match.step.state, 170);
  await person.button(new RegExp(`^${name}`)).click();
  if (person.hasTouch) await pointAt(person, spot);
  await beatAfter(server, person, () => pointAt(person, spot));
  return spot;
}
