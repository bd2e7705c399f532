import { signal } from '@preact/signals';

export const isTabHidden = signal(document.hidden);

document.addEventListener('visibilitychange', () => {
  isTabHidden.value = document.hidden;
});
