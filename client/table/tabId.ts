import { randomHex } from '../randomHex.ts';
import { stored } from '../stored.ts';

const handedOver = stored<string>('sessionStorage', 'tab');

/**
 * Names this tab to the server, and survives a refresh. It is in storage only between pages,
 * because a duplicated tab copies the storage and must not get the same id.
 */
export const TAB_ID = handedOver.read() ?? randomHex();

handedOver.write(null);
addEventListener('pagehide', () => handedOver.write(TAB_ID));
addEventListener('pageshow', () => handedOver.write(null));
