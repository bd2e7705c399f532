import axe from 'axe-core';

/** What axe holds to be serious, and whatever sticks out of the screen or of its button. */
export async function faultsOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Half-faded text would be measured for its contrast.
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    const clipped = [...document.querySelectorAll('html, .button')].filter(
      (box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1,
    );
    return [
      ...serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
      ...clipped.map((box) => `too wide: ${box.textContent.slice(0, 30)}`),
    ];
  });
}
