import { signal } from '@preact/signals';

/** The table that this tab has just left. The server may hear of it after the lobby has asked. */
export const justLeft = signal<string | null>(null);
