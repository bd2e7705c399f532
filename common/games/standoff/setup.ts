import { CHAMBERS } from '../../cylinder.ts';
import { CARDS, type Options, type Setup, type StandoffEvent } from './types.ts';

export const SETUP: Setup = {
  deck: [...CARDS],
  ghosts: true,
  chambers: CHAMBERS,
  handSize: 4,
  firstCards: 2,
  cardsPerShot: 2,
  bombDamage: 2,
  timeoutsToForfeit: 2,
  turnMs: 20_000,
};

export const HEARTS = { min: 1, max: 6 };

export const PRESETS = {
  standard: {},
  quick: { hearts: 1 },
  plain: { cards: [] },
} satisfies Record<string, Options>;

/** Fewer hearts at a larger table keep a match short. */
export function usualHearts(seats: number): number {
  if (seats <= 2) return 4;
  return seats <= 4 ? 3 : 2;
}

export function withOptions(
  setup: Setup,
  { hearts, cards = setup.deck, ghosts = setup.ghosts }: Options,
): Setup {
  const deck = CARDS.filter((card) => cards.includes(card));
  return { ...setup, ...(hearts && { hearts }), deck, ghosts };
}

const ANIMATION_MS: Partial<Record<StandoffEvent['type'], number>> = {
  deal: 700,
  first: 2000,
  load: 2800,
  draw: 250,
  card: 1200,
  faceDown: 500,
  shot: 2100,
  reveal: 1200,
  hit: 700,
  leech: 600,
  out: 1000,
  return: 1400,
  timeout: 500,
  forfeit: 700,
};

/** About how long a page takes to show these events. */
export function animationMs(events: StandoffEvent[]): number {
  return events.reduce((total, { type }) => total + (ANIMATION_MS[type] ?? 0), 0);
}
