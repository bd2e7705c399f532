// The tables at which this player has a seat, followed on every page.
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { parseCode } from '../../common/codes.ts';
import type { OwnTable } from '../../common/wire.ts';
import { partyPath, tablePath } from '../paths.ts';
import { codeOf, isPassingFault } from '../refusals.ts';
import { callAsPlayer, me } from '../session.ts';
import { isTabHidden } from '../tabHidden.ts';
import { leftCodes } from './leaveTable.ts';

const REFRESH_MS = 3000;

/** `at` is when the answer came, by `performance.now()`. The table's `waitMs` runs from there. */
export type SeatAway = OwnTable & { at: number };

const latest = signal<SeatAway[]>([]);

/** A table at which the player lost their seat while its countdown ran. */
export const lostSeat = signal<SeatAway | null>(null);

/** True while the page knows of a party that may seat the player at any moment. */
export const expectsSeat = signal(false);

/** The player's tables, except the one on this page and those that they have left. */
export const seatsAway = computed(() =>
  latest.value.filter(({ code }) => !leftCodes.value.includes(code)),
);

/** A seat at a party's table is worth nothing after its match. */
function isElsewhere({ code, party, phase }: OwnTable, here: string | null): boolean {
  return code !== here && (!party || (party !== here && phase !== 'over'));
}

function update(tables: SeatAway[]): void {
  const lost = seatsAway.value.find(
    ({ code, waitMs }) => waitMs > 0 && !tables.some((table) => table.code === code),
  );
  if (lost) lostSeat.value = lost;
  latest.value = tables;
}

/** Fetches on each navigation and each return to the tab, and polls while the player has or expects a seat elsewhere. */
export function useOwnTables(): void {
  const { path } = useLocation();
  const playerId = me.value?.id;
  const here = [tablePath(''), partyPath('')].some((start) => path.startsWith(start))
    ? parseCode(path)
    : null;
  const isHidden = isTabHidden.value;
  const isExpecting = expectsSeat.value;

  useEffect(() => {
    latest.value = [];
    lostSeat.value = null;
  }, [playerId, here]);

  useEffect(() => {
    if (!playerId || isHidden) return;
    let timer: number | undefined;
    let asking: AbortController | undefined;

    function stop(): void {
      clearTimeout(timer);
      asking?.abort();
    }

    async function ask(): Promise<void> {
      stop();
      asking = new AbortController();
      const { signal } = asking;
      try {
        const { tables } = await callAsPlayer<{ tables: OwnTable[] }>('me/tables', { signal });
        const at = performance.now();
        update(
          tables.filter((table) => isElsewhere(table, here)).map((table) => ({ ...table, at })),
        );
        if (latest.value.length === 0 && !isExpecting) return;
      } catch (error) {
        if (signal.aborted || !isPassingFault(codeOf(error))) return;
      }
      timer = window.setTimeout(ask, REFRESH_MS);
    }

    void ask();
    addEventListener('focus', ask);
    return () => {
      stop();
      removeEventListener('focus', ask);
    };
  }, [playerId, path, here, isHidden, isExpecting]);
}
