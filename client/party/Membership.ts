import { computed, effect, signal, untracked } from '@preact/signals';
import type { Party } from '../../common/party/wire.ts';
import { codeOf, isPassingFault } from '../refusals.ts';
import { callAsPlayer, me } from '../session.ts';
import { stored } from '../stored.ts';
import { isTabHidden } from '../tabHidden.ts';
import type { PartyFeed } from './PartyFeed.ts';

const RETRY_MS = 1500;
const REMEMBERED_PARTIES = 50;

type Past = 'joined' | 'left';

/** A member who goes without points drops out of the party's list, so only the browser knows of them. */
const saved = stored<[key: string, past: Past][]>('localStorage', 'parties');

/** Keeps the viewer in a party: joins it on their first visit, and again after they have been away. */
export class Membership {
  readonly own = computed(() =>
    this.feed.party.value?.members.find(({ id }) => id === me.value?.id),
  );
  readonly isHost = computed(() => this.feed.party.value?.hostId === me.value?.id);
  readonly isIn = computed(
    () => this.isHost.value || (this.own.value?.status ?? 'left') !== 'left',
  );
  /** Why the viewer stays outside: `left`, `gone` if this browser did not leave, or a refusal's code. */
  readonly obstacle = signal<string | null>(null);
  /** The last round that started while the viewer was away. */
  readonly missedRound = signal(0);
  private readonly key: string;
  /** The fallback for a browser that blocks storage. */
  private past: Past | undefined;
  private isJoining = false;

  constructor(private readonly feed: PartyFeed) {
    this.key = `${feed.code} ${me.peek()?.id}`;
  }

  /** Runs until the returned function is called. */
  keep(): () => void {
    let retry: number | undefined;
    const stop = effect(() => {
      clearTimeout(retry);
      const party = this.feed.party.value;
      if (!me.value || !party || party.phase === 'over' || this.feed.status.value !== 'live')
        return;
      const obstacle = this.obstacle.value;
      if (obstacle && isPassingFault(obstacle))
        retry = window.setTimeout(() => (this.obstacle.value = null), RETRY_MS);
      else if (obstacle && this.isOvercome(obstacle, party)) this.obstacle.value = null;
      // Somebody who is not looking must stay away, or they would hold up the next table too.
      else if (!obstacle && !isTabHidden.value) untracked(() => this.settle(party.round));
    });
    return () => {
      clearTimeout(retry);
      stop();
    };
  }

  async join(): Promise<void> {
    if (this.isJoining) return;
    this.isJoining = true;
    try {
      await callAsPlayer(`parties/${this.feed.code}/join`, { body: {} });
      this.remember('joined');
      // Until a new stream has brought the party, the page's copy is known to be stale.
      this.feed.restart();
      this.obstacle.value = null;
    } catch (error) {
      this.obstacle.value = codeOf(error);
    }
    this.isJoining = false;
  }

  async leave(): Promise<void> {
    // Another tab may hear of it before this one has its answer.
    this.remember('left');
    try {
      await callAsPlayer(`parties/${this.feed.code}/leave`, { body: {} });
    } catch (error) {
      this.remember('joined');
      throw error;
    }
  }

  /** Whether the host has unlocked the party, or the viewer has joined it in another tab. */
  private isOvercome(obstacle: string, { locked }: Party): boolean {
    if (obstacle === 'party_locked' && !locked) return true;
    return this.isIn.value && this.own.value?.status !== 'away';
  }

  private settle(round: number): void {
    const past = new Map(saved.read()).get(this.key) ?? this.past;
    const status = this.own.value?.status;
    if (this.isIn.value) {
      if (!past) this.remember('joined');
      if (status !== 'away') return;
      this.missedRound.value = round;
      void this.join();
    } else if (status === 'left' || past === 'left') this.obstacle.value = 'left';
    // A removed member is not listed, and neither is one who left without points.
    else if (past) this.obstacle.value = 'gone';
    else void this.join();
  }

  private remember(past: Past): void {
    this.past = past;
    const others = (saved.read() ?? []).filter(([key]) => key !== this.key);
    saved.write([...others.slice(1 - REMEMBERED_PARTIES), [this.key, past]]);
  }
}
