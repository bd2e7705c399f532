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

const LEAD_IN_MS: Partial<Record<StandoffEvent['type'], number>> = {
  deal: 700,
  first: 2000,
  load: 2800,
  draw: 250,
  card: 1300,
  faceDown: 450,
  shot: 1850,
  reveal: 1150,
  hit: 800,
  leech: 700,
  out: 1000,
  return: 1400,
  timeout: 500,
  forfeit: 1000,
};

/** What the longer forms of an event add. */
function extraMs(event: StandoffEvent): number {
  switch (event.type) {
    case 'shot':
      return event.live ? 0 : 700;
    case 'card':
      return event.card === 'eject' ? 450 : 0;
    case 'reveal':
      return event.cause === 'shot' && ['vest', 'mirror'].includes(event.card) ? 250 : 0;
    case 'hit':
      return event.held ? 200 : 0;
    default:
      return 0;
  }
}

/** The time that a turn's clock allows for showing these events. No page takes longer. */
export function leadInMs(events: StandoffEvent[]): number {
  return events.reduce((total, event) => total + (LEAD_IN_MS[event.type] ?? 0) + extraMs(event), 0);
}
