// The figures in docs/defense.md. Run it with `npm run balance`.
import {
  botRun,
  idleRun,
  STARTER_SETUP,
  squadSetup,
  TOP_RANK,
  worthOf,
} from '../common/games/defense/balance.ts';
import { MONSTERS, STAGES, TOWERS } from '../common/games/defense/catalog.ts';
import type { State } from '../common/games/defense/types.ts';

const RUNS = Number(process.argv[2] ?? 280);
const TRIAL_SEEDS = Math.ceil(RUNS / 28);
const KINDS = TOWERS.map(({ kind }) => kind);

function printRow(cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function squadsOf(kinds: string[], size: number): string[][] {
  if (size === 0) return [[]];
  return kinds.flatMap((kind, index) =>
    squadsOf(kinds.slice(index + 1), size - 1).map((rest) => [kind, ...rest]),
  );
}

const meanScore = (ends: State[]): number =>
  Math.round(ends.reduce((sum, end) => sum + end.score, 0) / ends.length);

function printEnds(player: string, run: (seed: number) => State): State[] {
  const ends = Array.from({ length: RUNS }, (_, seed) => run(seed));
  const share = (holds: (end: State) => boolean): string =>
    `${Math.round((100 * ends.filter(holds).length) / RUNS)}%`;
  const fallen = STAGES.map((_, index) =>
    share((end) => end.houseHp === 0 && end.stage === index + 1),
  );
  printRow([player, ...fallen, share((end) => end.houseHp > 0), meanScore(ends)]);
  return ends;
}

const squads = squadsOf(KINDS, 5);
const everySquad = (rank: number) => (seed: number) =>
  botRun(squadSetup(squads[seed % squads.length] ?? [], rank), seed).state;

printRow(['Falls in stage', ...STAGES.map((_, index) => index + 1), 'Wins', 'Mean score']);
printEnds('Building nothing', idleRun);
printEnds('The starters', (seed) => botRun(STARTER_SETUP, seed).state);
const mixed = printEnds('Any five', everySquad(0));
printEnds('Any five, transcended', everySquad(TOP_RANK));

console.log();
printRow(['Tower', ...MONSTERS.map(({ kind }) => kind), 'Mean score of its squads']);
for (const kind of KINDS) {
  const own = mixed.filter(({ setup }) => setup.squad.some((spec) => spec.kind === kind));
  printRow([
    kind,
    ...MONSTERS.map((monster) => worthOf(kind, monster.kind, TRIAL_SEEDS)),
    meanScore(own),
  ]);
}
