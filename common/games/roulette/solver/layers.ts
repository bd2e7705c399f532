// A layer holds the mover's winning chance at the start of a turn, for every pair of hands and of
// HP, with a given number of live and blank rounds left. The layer with no rounds left holds the
// chances before a loading.
import { SETUP } from '../setup.ts';
import { ITEMS } from '../types.ts';
import { HAND_COUNT, NO_HAND, withItem, withoutItem } from './hands.ts';

const { maxHp, chambers, bombDamage, itemsPerDeal } = SETUP;

export const LAYER_SIZE = (HAND_COUNT * maxHp) ** 2;

export type Layer = Float32Array;
/** By live rounds, then by blank ones. */
export type Layers = Layer[][];

export function indexOf(hand: number, enemyHand: number, hp: number, enemyHp: number): number {
  return ((hand * HAND_COUNT + enemyHand) * maxHp + hp - 1) * maxHp + enemyHp - 1;
}

/** The chance of the player who has just fired and passes the turn on. */
export function afterPassing(
  next: Layer,
  hand: number,
  enemyHand: number,
  hp: number,
  enemyHp: number,
): number {
  if (hp <= 0) return 0;
  if (enemyHp <= 0) return 1;
  return 1 - (next[indexOf(enemyHand, hand, enemyHp, hp)] as number);
}

/** The chances within a turn, for each thing that the mover may know of the next chamber. */
function knowledge(): { unknown: Layer; live: Layer; blank: Layer } {
  const layer = (): Layer => new Float32Array(LAYER_SIZE);
  return { unknown: layer(), live: layer(), blank: layer() };
}

type Knowledge = ReturnType<typeof knowledge>;

/**
 * Fills `own` for one state of the Bomb. If a Bomb can still be armed, `armed` holds the solved
 * chances after arming it.
 */
function solveTurn(
  own: Knowledge,
  armed: Knowledge | null,
  liveChance: number,
  afterLive: Layer,
  afterBlank: Layer,
): void {
  const { unknown, live, blank } = own;
  const damage = armed ? 1 : bombDamage;
  const blankChance = 1 - liveChance;
  let at = 0;
  for (let hand = 0; hand < HAND_COUNT; hand++) {
    const [healed, searched, bombed] = ITEMS.map((item) => withoutItem(hand, item)) as [
      number,
      number,
      number,
    ];
    for (let enemyHand = 0; enemyHand < HAND_COUNT; enemyHand++) {
      for (let hp = 1; hp <= maxHp; hp++) {
        for (let enemyHp = 1; enemyHp <= maxHp; enemyHp++, at++) {
          const selfLive = afterPassing(afterLive, hand, enemyHand, hp - damage, enemyHp);
          const enemyLive = afterPassing(afterLive, hand, enemyHand, hp, enemyHp - damage);
          const selfBlank = afterBlank[at] as number;
          const enemyBlank = afterPassing(afterBlank, hand, enemyHand, hp, enemyHp);
          let ifLive = Math.max(selfLive, enemyLive);
          let ifBlank = Math.max(selfBlank, enemyBlank);
          let ifUnknown = Math.max(
            liveChance * selfLive + blankChance * selfBlank,
            liveChance * enemyLive + blankChance * enemyBlank,
          );

          if (healed !== NO_HAND && hp < maxHp) {
            const next = indexOf(healed, enemyHand, hp + 1, enemyHp);
            ifLive = Math.max(ifLive, live[next] as number);
            ifBlank = Math.max(ifBlank, blank[next] as number);
            ifUnknown = Math.max(ifUnknown, unknown[next] as number);
          }
          if (bombed !== NO_HAND && armed) {
            const next = indexOf(bombed, enemyHand, hp, enemyHp);
            ifLive = Math.max(ifLive, armed.live[next] as number);
            ifBlank = Math.max(ifBlank, armed.blank[next] as number);
            ifUnknown = Math.max(ifUnknown, armed.unknown[next] as number);
          }
          if (searched !== NO_HAND) {
            const next = indexOf(searched, enemyHand, hp, enemyHp);
            ifUnknown = Math.max(
              ifUnknown,
              liveChance * (live[next] as number) + blankChance * (blank[next] as number),
            );
          }
          live[at] = ifLive;
          blank[at] = ifBlank;
          unknown[at] = ifUnknown;
        }
      }
    }
  }
}

/** Works back from the next loading to every count of rounds that a cylinder can hold. */
export function solveCylinder(beforeLoading: Layer): Layers {
  const layers: Layers = Array.from({ length: chambers }, () => []);
  const [armed, plain] = [knowledge(), knowledge()];
  layers.forEach((row, live) => {
    for (let blank = 0; blank < chambers && live + blank <= chambers; blank++) {
      if (live + blank === 0) {
        row.push(beforeLoading);
        continue;
      }
      // If no round of one kind is left, its probability is 0, so any layer can be used for that
      // outcome.
      const next = [
        layers[live - 1]?.[blank] ?? beforeLoading,
        row[blank - 1] ?? beforeLoading,
      ] as const;
      const liveChance = live / (live + blank);
      solveTurn(armed, null, liveChance, ...next);
      solveTurn(plain, armed, liveChance, ...next);
      row.push(plain.unknown.slice());
    }
  });
  return layers;
}

/** The chances before one more item is dealt to each player. */
function beforeOneItem(after: Layer): Layer {
  const before = new Float64Array(LAYER_SIZE);
  const block = maxHp ** 2;
  for (let at = 0; at < LAYER_SIZE; at += block) {
    const [hand, enemyHand] = [Math.floor(at / block / HAND_COUNT), (at / block) % HAND_COUNT];
    for (const item of ITEMS) {
      for (const enemyItem of ITEMS) {
        const dealt = indexOf(withItem(hand, item), withItem(enemyHand, enemyItem), 1, 1);
        for (let hps = 0; hps < block; hps++) {
          before[at + hps] =
            (before[at + hps] as number) + (after[dealt + hps] as number) / ITEMS.length ** 2;
        }
      }
    }
  }
  return Float32Array.from(before);
}

function waysToChoose(total: number, chosen: number): number {
  return chosen === 0 ? 1 : (waysToChoose(total - 1, chosen - 1) * total) / chosen;
}

/** One round of value iteration: the chances before a loading, given those before the next. */
export function iterate(beforeNextLoading: Layer): Layer {
  const layers = solveCylinder(beforeNextLoading);
  const loadings = Array.from({ length: chambers - 1 }, (_, index) => ({
    layer: layers[index + 1]?.[chambers - index - 1] as Layer,
    chance: waysToChoose(chambers, index + 1) / (2 ** chambers - 2),
  }));
  let values = beforeNextLoading.map((_, at) =>
    loadings.reduce((sum, { layer, chance }) => sum + chance * (layer[at] as number), 0),
  );
  for (let dealt = 0; dealt < itemsPerDeal; dealt++)
    values = beforeOneItem(values) as typeof values;
  return values;
}
