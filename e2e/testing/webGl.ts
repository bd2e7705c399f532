/**
 * Runs in a page, and makes its WebGL pass for `hardware`, admit to being `emulated`, or be `none`:
 * builds of Chromium differ in whether they admit to emulating it.
 */
export function setWebGl(webGl) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (!kind.includes('webgl')) return getContext.call(this, kind, options);
    if (webGl === 'none') return null;
    if (webGl === 'emulated' && options?.failIfMajorPerformanceCaveat) return null;
    const patient = {
      ...options,
      failIfMajorPerformanceCaveat: false,
      preserveDrawingBuffer: true,
    };
    return getContext.call(this, kind, patient);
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
