import { computed, signal } from '@preact/signals';
import type { SeatSnapshot, TableSnapshot } from '../../common/tableState.ts';
import type { MatchLog, Player } from '../../common/wire.ts';
import { me } from '../session.ts';
import { stored } from '../stored.ts';

interface Known {
  code: string;
  matchId: string;
  /** By seat, those who played the match. */
  players: (Player | null)[];
  /** The first state that had the match's ending. */
  atEnd: TableSnapshot | null;
  isDismissed: boolean;
}

const saved = stored<Known>('sessionStorage', 'result');

/** Keeps a match's result and its players, whoever has left or sat down since, through a refresh too. */
export class LastResult {
  private readonly known = signal<Known | null>(null);

  /** The state at the end of the last match, until its reader dismisses it or the next one starts. */
  readonly shown = computed(() => {
    const { atEnd, isDismissed, players } = this.known.value ?? {};
    if (!atEnd || isDismissed) return null;
    // At a table that is waiting again, only the last match's own players are shown its result.
    if (atEnd.phase === 'waiting' && !players?.some((one) => one?.id === me.value?.id)) return null;
    return this.withOwnPlayers(atEnd);
  });

  constructor(private readonly code: string) {
    const earlier = saved.read();
    if (earlier?.code === code) this.known.value = earlier;
  }

  /** Records each state after its animation has played. */
  see(state: TableSnapshot): void {
    const { code } = this;
    const { matchId, phase, ending } = state;
    const earlier = this.known.peek();
    const known: Known =
      earlier?.matchId === matchId
        ? earlier
        : { code, matchId, players: [], atEnd: null, isDismissed: false };
    const hasEnded = ending !== '' && !known.atEnd;
    if (known === earlier && !hasEnded) return;
    const players = state.players.map(({ id, name, bot, avatar, account }, seat) =>
      id && phase !== 'waiting'
        ? { id, name, bot, avatar, account }
        : (known.players[seat] ?? null),
    );
    this.set({ ...known, players, atEnd: hasEnded ? state : null });
  }

  /** Fills in, from the server's log, the players who left before this page joined. */
  learn({ matchId, players }: MatchLog): void {
    const known = this.known.peek();
    if (known?.matchId !== matchId) return;
    this.set({
      ...known,
      players: players.map(
        (own, seat) => known.players[seat] ?? { ...own, avatar: '', account: false },
      ),
    });
  }

  dismiss(): void {
    const known = this.known.peek();
    if (known) this.set({ ...known, isDismissed: true });
  }

  /** The state with the match's own player on each seat. */
  withOwnPlayers(state: TableSnapshot): TableSnapshot {
    const known = this.known.value;
    if (known?.matchId !== state.matchId) return state;
    // A table that is waiting again may have more or fewer seats than the match had.
    const length = state.places.length || state.players.length;
    const players = Array.from({ length }, (_, seat) => {
      const sitting = (state.players[seat] ?? state.players[0]) as SeatSnapshot;
      const own = known.players[seat];
      return !own || own.id === sitting.id
        ? sitting
        : { ...sitting, ...own, rating: 0, ratingChange: 0, badge: '' };
    });
    return { ...state, players };
  }

  private set(known: Known): void {
    this.known.value = known;
    saved.write(known);
  }
}
