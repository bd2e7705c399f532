import { setTimeout as sleep } from 'node:timers/promises';

/** A little longer than the time in which a page, or Chromium, takes two taps for a double tap. */
const BETWEEN_TAPS_MS = 420;

const lastTaps = new WeakMap();
let isInstalled = false;

/**
 * Makes `locator.tap()` as slow as a finger. A fast machine would otherwise tap a control that has
 * just appeared under the last one, and the page would ignore that as half of a double tap.
 */
export function keepTapsApart(page) {
  if (isInstalled) return;
  isInstalled = true;
  const locators = Object.getPrototypeOf(page.locator('body'));
  const { tap } = locators;
  locators.tap = async function (options) {
    await sleep(Math.max(0, (lastTaps.get(this.page()) ?? 0) + BETWEEN_TAPS_MS - Date.now()));
    await tap.call(this, options);
    lastTaps.set(this.page(), Date.now());
  };
}
