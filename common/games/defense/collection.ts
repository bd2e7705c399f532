// What a player keeps between runs.
import type { Random } from '../../random.ts';
import { Refusal, reasonIn } from '../../refusals.ts';
import { COLLECTION, MONSTERS, RUN_NUMBERS, STAGES, TOWERS } from './catalog.ts';
import { boosted } from './towers.ts';
import type { Setup, TowerSpec } from './types.ts';

export const COLLECTION_REFUSALS = {
  no_gems: 'You do not have enough gems.',
  not_owned: 'You do not own that tower.',
  no_duplicates: 'You do not have enough duplicates of that tower.',
  max_rank: 'That tower cannot transcend any further.',
  not_top_rank: 'Only the duplicates of a tower at the top rank can be sold.',
  bad_squad: `A squad needs one tower, and holds up to ${COLLECTION.squadSize} different ones.`,
} as const;

export const TOP_RANK = COLLECTION.duplicatesForRank.length;

export interface OwnedTower {
  kind: string;
  /** How many times the tower has transcended. */
  rank: number;
  duplicates: number;
}

export interface Collection {
  gems: number;
  towers: OwnedTower[];
  squad: string[];
}

function refuse(code: keyof typeof COLLECTION_REFUSALS): never {
  throw new Refusal(reasonIn(COLLECTION_REFUSALS, code));
}

export function freshCollection(): Collection {
  const { startGems, starters } = COLLECTION;
  const towers = starters.map((kind) => ({ kind, rank: 0, duplicates: 0 }));
  return { gems: startGems, towers, squad: [...starters] };
}

export function ownedOf({ towers }: Collection, kind: string): OwnedTower | undefined {
  return towers.find((tower) => tower.kind === kind);
}

function withTower(collection: Collection, changed: OwnedTower): Collection {
  const towers = collection.towers.map((tower) => (tower.kind === changed.kind ? changed : tower));
  return { ...collection, towers };
}

export function atRank(kind: string, rank: number, towers = TOWERS): TowerSpec {
  const spec = towers.find((tower) => tower.kind === kind) as TowerSpec;
  const { damagePercentPerRank, rangePercentPerRank } = COLLECTION;
  return boosted(spec, rank * damagePercentPerRank, rank * rangePercentPerRank);
}

export function setupFor(collection: Collection, towers = TOWERS): Setup {
  const squad = collection.squad.map((kind) =>
    atRank(kind, ownedOf(collection, kind)?.rank ?? 0, towers),
  );
  return { ...RUN_NUMBERS, squad, monsters: MONSTERS, stages: STAGES };
}

export interface Drawn {
  kind: string;
  /** Whether the player owned one already. */
  duplicate: boolean;
}

/** A new tower joins the squad if that has room. */
export function draw(before: Collection, random: Random): { holdings: Collection; gained: Drawn } {
  const { drawPrice, odds, squadSize } = COLLECTION;
  if (before.gems < drawPrice) refuse('no_gems');
  const kind = random.pick(
    Object.entries(odds).flatMap(([name, share]) => Array<string>(share).fill(name)),
  );
  const paid = { ...before, gems: before.gems - drawPrice };
  const owned = ownedOf(paid, kind);
  const holdings = owned
    ? withTower(paid, { ...owned, duplicates: owned.duplicates + 1 })
    : {
        ...paid,
        towers: [...paid.towers, { kind, rank: 0, duplicates: 0 }],
        squad: [...paid.squad, kind].slice(0, squadSize),
      };
  return { holdings, gained: { kind, duplicate: owned !== undefined } };
}

export function transcend(collection: Collection, kind: string): Collection {
  const { rank, duplicates } = ownedOf(collection, kind) ?? refuse('not_owned');
  const needed = COLLECTION.duplicatesForRank[rank] ?? refuse('max_rank');
  if (duplicates < needed) refuse('no_duplicates');
  return withTower(collection, { kind, rank: rank + 1, duplicates: duplicates - needed });
}

/** Sells all duplicates of a top-rank tower, which has no other use for them. */
export function sellDuplicates(collection: Collection, kind: string): Collection {
  const { rank, duplicates } = ownedOf(collection, kind) ?? refuse('not_owned');
  if (rank < TOP_RANK) refuse('not_top_rank');
  if (duplicates === 0) refuse('no_duplicates');
  const gems = collection.gems + duplicates * COLLECTION.gemsPerDuplicate;
  return withTower({ ...collection, gems }, { kind, rank, duplicates: 0 });
}

export function setSquad(collection: Collection, squad: string[]): Collection {
  const { length } = squad;
  if (length === 0 || length > COLLECTION.squadSize || new Set(squad).size < length)
    refuse('bad_squad');
  if (!squad.every((kind) => ownedOf(collection, kind))) refuse('not_owned');
  return { ...collection, squad };
}
