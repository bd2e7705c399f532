import { batch, signal } from '@preact/signals';
import type { Party } from '../../../common/party/wire.ts';
import { PartyFeed } from '../PartyFeed.ts';
import { RoundModel } from './RoundModel.ts';
import { withoutSpoilers } from './withoutSpoilers.ts';

const UPDATE_MS = 200;
/** A round's points stay this long, even if the next round has started. */
const POINTS_MS = 5000;

/** The party as the room may know it. It runs behind the server until a round's endings have been shown. */
export class TvModel {
  readonly feed: PartyFeed;
  readonly party = signal<Party | null>(null);
  /** Only while a round is on show. */
  readonly round = signal<RoundModel | null>(null);
  /** The time until a tournament's next round, as of `at`. */
  readonly countdown = signal<{ ms: number; at: number } | null>(null);
  /** The last that was heard of the round on show. */
  private ofRound: Party | null = null;
  private pointsUntil = 0;

  constructor(code: string) {
    this.feed = new PartyFeed(code);
  }

  /** Follows the party until the returned function is called. */
  follow(): () => void {
    const update = (): void => batch(() => this.update());
    const timer = setInterval(update, UPDATE_MS);
    const hear = (live: Party | null): void => {
      const ms = live?.nextRoundInMs ?? null;
      // The last results may still be on show when the next round starts.
      if (live?.phase === 'between')
        this.countdown.value = ms === null ? null : { ms, at: performance.now() };
      update();
    };
    const stops = [this.feed.follow(), this.feed.party.subscribe(hear)];
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
      this.round.value?.close();
    };
  }

  private update(): void {
    const live = this.feed.party.value;
    if (!live) return;
    const round = this.round.value;
    if (round) this.followRound(round, live);
    else if (performance.now() >= this.pointsUntil) this.show(live);
  }

  private show(live: Party): void {
    const shown = this.party.value;
    // A round that has ended during a lost link may have ended a moment ago.
    const isUnseen = shown !== null && shown.round !== live.round;
    if (!live.game || (live.phase !== 'playing' && !isUnseen)) {
      this.party.value = live;
      return;
    }
    const round = new RoundModel(live, live.game);
    this.round.value = round;
    this.party.value = { ...live, phase: 'playing', members: (shown ?? live).members };
    this.followRound(round, live);
  }

  private followRound(round: RoundModel, live: Party): void {
    const shown = this.party.value as Party;
    const isCurrent = live.round === shown.round;
    const isNews = isCurrent && live !== this.ofRound;
    if (isNews) this.ofRound = live;
    const heard = this.ofRound as Party;
    const hasMissedEnd = !isCurrent && heard.phase === 'playing';
    if (!hasMissedEnd) {
      const revealed = round.revealed.value;
      round.update(heard);
      if (isNews || revealed !== round.revealed.value)
        this.party.value = withoutSpoilers(heard, shown, round.revealed.value);
      if (heard.phase === 'playing' || !round.hasShown(heard.tables)) return;
      this.party.value = heard;
      const hasPoints = heard.members.some(({ gained }) => gained !== null);
      if (hasPoints) this.pointsUntil = performance.now() + POINTS_MS;
    } else if (round.featured.value?.isAnimating) return;
    round.close();
    this.round.value = null;
    if (hasMissedEnd) this.show(live);
  }
}
