/**
 * Runs in a page. Gives it WebGL even where that is emulated, or takes WebGL away: builds of
 * Chromium differ in whether they admit to emulating it.
 */
export function setWebGl(isOn) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (!kind.includes('webgl')) return getContext.call(this, kind, options);
    const patient = {
      ...options,
      failIfMajorPerformanceCaveat: false,
      preserveDrawingBuffer: true,
    };
    return isOn ? getContext.call(this, kind, patient) : null;
  };
}

/** How the table is drawn: `webgl` or `2d`, and null until it has a canvas. */
export function rendererOf({ page }) {
  return page.evaluate(() => {
    const canvas = document.querySelector('.felt canvas');
    if (!canvas) return null;
    return canvas.getContext('2d') ? '2d' : 'webgl';
  });
}
