/**
 * Plays the open lesson to its closing card, by pressing whatever it points at. `beforePress` gets
 * each control first. "Play a real match" is then `.lesson-end .is-brass`.
 */
export async function finishLesson(
  person,
  { beforePress = async () => {}, skipsAnimations = true } = {},
) {
  const { page } = person;
  const control = page.locator(
    '[data-pointed]:not([aria-disabled="true"]), .lesson-next, .lesson-end',
  );
  for (;;) {
    const found = await control.elementHandle();
    if (await found.evaluate((element) => element.matches('.lesson-end'))) return;
    await beforePress(found);
    await person.press(control);
    await page.waitForFunction(
      (pressed) => !pressed.isConnected || !pressed.matches('[data-pointed], .lesson-next'),
      found,
    );
    if (skipsAnimations) await page.keyboard.press('s');
  }
}
