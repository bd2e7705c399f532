// Remembers the page to return to after logging in or signing up.
import { parseCode } from '../../common/codes.ts';
import { BASE_PATH, tablePath } from '../paths.ts';

/** Only these pages are returned to, so that a link cannot send a player to another site. */
const RESUMABLE = /^(t|p|holdings)\/\w+(\?[\w=&]*)?$/;

/** The path that this page's address names with `?table=` or `?next=`, if any. */
export function destination(): string | null {
  const query = new URLSearchParams(location.search);
  const code = parseCode(query.get('table') ?? '');
  if (code) return tablePath(code) + (query.has('watch') ? '?watch' : '');
  const next = query.get('next') ?? '';
  return RESUMABLE.test(next) ? BASE_PATH + next : null;
}

/** The path of an account page, with the page to return to: the current destination, or else this page. */
export function accountPath(page: 'login' | 'signup' | 'account'): string {
  const next = (destination() ?? location.pathname + location.search).slice(BASE_PATH.length);
  return `${BASE_PATH}${page}${RESUMABLE.test(next) ? `?${new URLSearchParams({ next })}` : ''}`;
}
