// The turn of the perfect house: an expectimax search over its own cards and shots. The game is not
// solved, so a position after the turn is only estimated.
import { CHAMBERS } from '../../cylinder.ts';
import { atSeat } from '../../turns.ts';
import { SETUP } from './setup.ts';
import {
  bestBy,
  isBaited,
  isShield,
  liveChance,
  opponentsOf,
  playableCards,
  type Sight,
  type Trust,
} from './sight.ts';
import type { Card, CardMove, PlayerMove, Slot, View } from './types.ts';

const WARY: Trust = { live: 2, blank: 1 / 2, bait: 1.2 };

/** What a card in the hand is worth, in hearts. Like the numbers below, it is an estimate. */
const HELD: Record<Card, number> = {
  heal: 0.6,
  search: 0.2,
  bomb: 0.2,
  leech: 0.25,
  eject: 0.05,
  invert: 0.15,
  steal: 0.15,
  vest: 0.25,
  mirror: 0.3,
};
const UNKNOWN_CARD = 0.25;
/** A full hand misses its next draw. */
const FULL_HAND_COST = 0.2;
/** What being alive is worth, beside hearts and cards. */
const LIFE = 0.5;
/** The live rounds that come at an uncovered player between two of their turns. */
const EXPOSURE = 0.6;
/** How much of that a face-down card saves. A bluff only sends the shot elsewhere. */
const COVER = { vest: 0.85, mirror: 1.1, bluff: 0.55 };
/** How often a face-down card is taken to be a Vest or a Mirror. */
const SHIELD_CHANCE = 0.6;

/** The shooter's own side of the table, at some point of the turn. */
interface Position {
  hp: number;
  hand: Slot[];
  /** The worth of the cards that were stolen or drawn on the way here. */
  gained: number;
  faceDown: Card | null;
  cardsLeft: number;
  /** The rounds that are left, as they were loaded. */
  live: number;
  blank: number;
  inverted: boolean;
  /** The chance that the next round turns out live. */
  chance: number;
  baited: boolean;
  bomb: boolean;
  leech: boolean;
}

/** A player's chance to win is taken to be their share of all the players' strength. */
function strength(hp: number, extra: number): number {
  return hp > 0 ? Math.max(0.1, hp + LIFE + extra) ** 2 : 0;
}

function mix(chance: number, ifSo: () => number, ifNot: () => number): number {
  return (chance > 0 ? chance * ifSo() : 0) + (chance < 1 ? (1 - chance) * ifNot() : 0);
}

function afterRound(at: Position, wasLive: boolean): Position {
  const loadedLive = Number(wasLive !== at.inverted);
  const isLast = at.live + at.blank === 1;
  const live = isLast ? CHAMBERS / 2 : at.live - loadedLive;
  const blank = isLast ? CHAMBERS / 2 : at.blank - (1 - loadedLive);
  const chance = live / (live + blank);
  // Spreading `at` here would double the time of a search.
  const { hp, hand, gained, faceDown, cardsLeft, bomb, leech } = at;
  const [inverted, baited] = [false, false];
  return {
    hp,
    hand,
    gained,
    faceDown,
    cardsLeft,
    live,
    blank,
    inverted,
    chance,
    baited,
    bomb,
    leech,
  };
}

class Lookahead {
  private readonly view: View;
  /** One opponent of each kind, since those who look alike are equally good targets. */
  private readonly targets: number[];
  private readonly opponents: number;
  private readonly opposition: number;
  private readonly cards: CardMove[];

  constructor(private readonly sight: Sight) {
    const opponents = opponentsOf(sight);
    const looks = opponents.map((seat) => {
      const { hp, safe, hasFaceDown } = atSeat(sight.view.seats, seat);
      return `${hp} ${safe} ${hasFaceDown}`;
    });
    this.view = sight.view;
    this.targets = opponents.filter((_, at) => looks.indexOf(atSeat(looks, at)) === at);
    this.opponents = opponents.length;
    this.opposition = opponents.reduce((sum, seat) => sum + this.strengthOf(seat, 0), 0);
    const plays = playableCards(sight);
    const robbed = bestBy(opponents, (seat) => atSeat(this.view.seats, seat).cards);
    this.cards = plays.filter(({ target = robbed }) => target === robbed);
  }

  bestMove(): PlayerMove {
    const { view, seat, secret } = this.sight;
    const now: Position = {
      hp: atSeat(view.seats, seat).hp,
      hand: secret.hand,
      gained: 0,
      faceDown: secret.faceDown,
      cardsLeft: view.cardsLeft,
      live: view.liveLeft,
      blank: view.blankLeft,
      inverted: view.inverted,
      chance: liveChance(this.sight, WARY),
      baited: isBaited(view),
      bomb: view.bombArmed,
      leech: view.leechArmed,
    };
    const shots = [...this.targets, seat].map((target) => ({
      type: 'fire' as const,
      seat,
      turn: view.turn,
      target,
    }));
    return bestBy<CardMove | (typeof shots)[number]>([...shots, ...this.cards], (move) => {
      if (move.type === 'playCard') return this.afterCard(now, move);
      return move.target === seat ? this.atSelf(now) : this.atOthers(now, [move.target]);
    });
  }

  private strengthOf(seat: number, damage: number): number {
    const { hp, cards, safe } = atSeat(this.view.seats, seat);
    return strength(Math.max(hp - damage, Number(safe)), cards * UNKNOWN_CARD);
  }

  private value(at: Position): number {
    const cards = at.cardsLeft > 0 ? this.cards.map((move) => this.afterCard(at, move)) : [];
    return Math.max(this.atOthers(at, this.targets), this.atSelf(at), ...cards);
  }

  /** 0 for a card that this line of play has used, or made useless. */
  private afterCard(before: Position, { slot, faceDown }: CardMove): number {
    const card = before.hand[slot];
    if (!card) return 0;
    const at = { ...before, hand: before.hand.with(slot, ''), cardsLeft: before.cardsLeft - 1 };
    if (faceDown) return at.faceDown ? 0 : this.value({ ...at, faceDown: card });
    const byRound = (then: (isLive: boolean) => Position): number =>
      mix(
        at.chance,
        () => this.value(then(true)),
        () => this.value(then(false)),
      );
    switch (card) {
      case 'heal':
        return this.value({ ...at, hp: Math.min(at.hp + 1, this.view.maxHp) });
      case 'search':
        return byRound((isLive) => ({ ...at, chance: Number(isLive) }));
      case 'eject':
        return byRound((isLive) => afterRound(at, isLive));
      case 'invert':
        return this.value({ ...at, inverted: !at.inverted, chance: 1 - at.chance, baited: false });
      case 'steal':
        return this.value({ ...at, gained: at.gained + UNKNOWN_CARD * (1 + 1 / this.opponents) });
      default:
        return this.value({ ...at, [card]: true });
    }
  }

  /** The worth of the cards and of the danger that the shooter is left with when the turn passes. */
  private extra({ hand, gained, faceDown, chance }: Position): number {
    const held = hand.reduce((sum, card) => sum + (card ? HELD[card] : 0), gained);
    const danger = EXPOSURE + (chance - 0.5) / this.opponents;
    const bluff = this.opponents > 1 && this.view.deck.some(isShield) ? COVER.bluff : 0;
    const cover =
      faceDown === 'vest' || faceDown === 'mirror' ? COVER[faceDown] : faceDown && bluff;
    return held - (hand.includes('') ? 0 : FULL_HAND_COST) - danger * (1 - (cover ?? 0));
  }

  private share(hp: number, extra: number, oppositionChange = 0): number {
    const own = strength(hp, extra);
    return own && own / (own + this.opposition + oppositionChange);
  }

  private atSelf(at: Position): number {
    const hpIfLive = at.hp - (at.bomb ? SETUP.bombDamage : 1);
    const returning = at.baited ? strength(1, 0) : 0;
    return mix(
      at.chance,
      () => this.share(hpIfLive, this.extra(afterRound(at, true)), returning),
      () => {
        // The turn is kept. The search follows it for one more shot, without cards.
        const gained = at.gained + (at.hand.includes('') ? this.drawWorth : 0);
        const next = { ...afterRound(at, false), gained, bomb: false, leech: false };
        return this.atOthers(next, this.targets);
      },
    );
  }

  private get drawWorth(): number {
    return this.view.deck.length > 0 ? UNKNOWN_CARD : 0;
  }

  /** The value of the best shot at one of these targets. */
  private atOthers(at: Position, targets: number[]): number {
    return mix(
      at.chance,
      () => {
        const extra = this.extra(afterRound(at, true));
        return Math.max(...targets.map((target) => this.afterLiveRound(at, target, extra)));
      },
      () => this.share(at.hp, this.extra(afterRound(at, false))),
    );
  }

  private afterLiveRound(at: Position, target: number, extra: number): number {
    const { seats, deck, maxHp } = this.view;
    const damage = at.bomb ? SETUP.bombDamage : 1;
    const change = this.strengthOf(target, damage) - this.strengthOf(target, 0);
    const hp = at.leech && change < 0 ? Math.min(at.hp + 1, maxHp) : at.hp;
    const ifHit = this.share(hp, extra, change);
    if (!atSeat(seats, target).hasFaceDown) return ifHit;
    const shields = deck.filter(isShield);
    return shields.reduce((value, card) => {
      const ifShielded = this.share(card === 'mirror' ? at.hp - damage : at.hp, extra);
      return value + (SHIELD_CHANCE / shields.length) * (ifShielded - ifHit);
    }, ifHit);
  }
}

export function perfect(sight: Sight): PlayerMove {
  return new Lookahead(sight).bestMove();
}
