// Runs before the app, as a classic script that any browser can parse.
// Each feature is the newest that the app needs of one browser: Firefox, Safari and Chrome.
if (
  !window.Intl ||
  !Intl.Segmenter ||
  !''.isWellFormed ||
  !window.CSS ||
  !CSS.supports('color', 'color-mix(in srgb, red, red)')
) {
  document.getElementById('app').outerHTML = document.getElementById('old-browser').innerHTML;
}
