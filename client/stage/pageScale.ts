import { signal } from '@preact/signals';

/** How much a CSS transform enlarges the whole page, as on a party's TV. */
export const pageScale = signal(1);
