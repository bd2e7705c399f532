// Reading and playing Standoff's page.

export const handOf = ({ page }) => page.locator('button.hand-card > span');
export const seatOf = ({ page }, name) =>
  page.getByRole('button', { name: new RegExp(`^${name},`) });
export const promptOf = ({ page }) => page.locator('.prompt');

/** What the page says of every seat, without the viewer's own face-down card. */
export function seatsOn({ page }) {
  return page
    .locator('.seat-target')
    .evaluateAll((seats) => seats.map((seat) => seat.ariaLabel.replace(/[\w ]+ face down/, '')));
}

async function isOffered(control) {
  return (await control.and(control.page().locator('[aria-disabled="false"]')).count()) > 0;
}

/** In a match on the real clock, a control may go between seeing it and tapping it. */
export function tapIfStill(control) {
  return control.tap({ timeout: 2000 }).catch(() => {});
}

/** Makes one move if the page offers any: by touch on a phone, and otherwise by keys. */
export async function moveIfAble(person, { withCards }) {
  const { page, hasTouch } = person;
  const use = (control, key) => (hasTouch ? tapIfStill(control) : page.keyboard.press(key));
  const lie = page.locator('.whispers .button').first();
  if (await isOffered(lie)) return use(lie, 'l');
  if ((await page.locator('.prompt[data-mine="true"]').count()) === 0) return;

  const fire = page.locator('.trigger .is-red');
  if ((await page.locator('.seat-target[aria-pressed="true"]').count()) === 0) {
    const others = page.locator('[data-status="living"]:not([data-spot="s"]) .seat-target');
    return use(others.first(), 'ArrowRight');
  }
  if (!(await isOffered(fire))) return;
  const card = page.locator('button.hand-card').first();
  if (withCards && (await card.count()) > 0) {
    await use(card, await card.locator('kbd').textContent());
    const play = page.locator('.card-details .is-brass');
    if (await isOffered(play))
      return use(play, (await play.locator('kbd').textContent()).toLowerCase());
  }
  await use(fire, 'Space');
}
