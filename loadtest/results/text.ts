import { type Capacity, type Level, LONGEST_P99_MS } from '../capacity.ts';
import { count, countOf, ms, percent } from './format.ts';
import type { PartyFigures, Summary } from './summary.ts';
import type { Percentiles } from './Timings.ts';

const LIMITS: Record<Capacity['limitedBy'], string> = {
  latency: `p99 passed ${LONGEST_P99_MS} ms`,
  errors: 'errors began',
  generator: 'the load test itself was saturated',
  open_files: 'file descriptors would have run out',
};

const SEATING_TARGET_MS = 2000;

function spread({ p50, p90, p99, max }: Percentiles): string {
  return `p50 ${ms(p50)}, p90 ${ms(p90)}, p99 ${ms(p99)}, max ${ms(max)}`;
}

function verdict({ tables, limitedBy }: Capacity): string {
  if (tables === 0) return `The first level did not hold: ${LIMITS[limitedBy]}`;
  const mayHoldMore = limitedBy === 'generator' || limitedBy === 'open_files';
  return `${mayHoldMore ? 'At least ' : ''}${countOf(tables, 'table')} held; above that, ${LIMITS[limitedBy]}`;
}

export function describeLevel({ tables, movesPerSecond, p99, errors, held }: Level): string {
  const figures = `${count(movesPerSecond)} moves/s, p99 ${ms(p99)}, ${countOf(errors, 'error')}`;
  return `${countOf(tables, 'table')}: ${figures}: ${held ? 'held' : 'did not hold'}`;
}

function partyRows({ joinedMs, rounds }: PartyFigures): [string, string | null][] {
  const late = rounds.filter(({ seatedMs }) => seatedMs > SEATING_TARGET_MS).length;
  const seating = `${count(rounds.length - late)} seated within the target of ${ms(SEATING_TARGET_MS)}`;
  return [
    ['Gathering', joinedMs === null ? null : `all joined in ${ms(joinedMs)}`],
    ['Rounds', `${count(rounds.length)} played with the right points, ${seating}`],
    ...rounds.map(({ round, game, tables, seatedMs }): [string, string] => [
      `Round ${round}`,
      `${countOf(tables, 'table')} of ${game}, seated in ${ms(seatedMs)}`,
    ]),
  ];
}

/** The result as labelled lines, for the terminal and for the report. */
export function rowsOf(summary: Summary): [label: string, text: string][] {
  const { generator, server, capacity, realTime, party } = summary;
  const players = party
    ? `a party of ${count(party.members)}`
    : `${countOf(summary.tables, 'table')} of ${summary.game}`;
  const rows: [string, string | null][] = [
    ['Capacity', capacity && verdict(capacity)],
    [
      'Load',
      `${players}, a move every ${count(summary.thinkMs)} ms ${party ? 'at each table' : 'each'}, for ${count(summary.seconds)} s`,
    ],
    ...(party ? partyRows(party) : []),
    ['Moves', `${count(summary.movesPerSecond)} a second; ${count(summary.moves)} in all`],
    ['Latency', summary.moves > 0 ? spread(summary.latencyMs) : null],
    ['Behind', realTime && spread(realTime.behindMs)],
    [
      'Sent',
      realTime &&
        `p50 ${realTime.kilobytesPerSecond.p50} kB/s to a seat, max ${realTime.kilobytesPerSecond.max} kB/s`,
    ],
    ['Join time', summary.joins > 0 ? spread(summary.joinMs) : null],
    [
      'Matches',
      `${count(summary.matchesFinished)} finished, ${count(summary.recordsChecked)} compared with their records; ${countOf(summary.chatLines, 'chat line')}, ${countOf(summary.rejoins, 'rejoin')}`,
    ],
    [
      'Server',
      server &&
        `${percent(server.load)} of a core, ${count(server.cpuPerMoveUs)} µs a move, ${count(server.residentMb)} MB`,
    ],
    [
      'Own load',
      `${percent(generator.load)} in the busiest process; timers ${ms(generator.lagP99Ms)} late at p99`,
    ],
    ['Errors', summary.errors === 0 ? 'none' : count(summary.errors)],
    ...Object.entries(summary.errorsByKind).map(([kind, problem]): [string, string] => [
      '',
      `${count(problem.count)} × ${kind}: ${problem.example}`,
    ]),
  ];
  return rows.filter((row): row is [string, string] => row[1] !== null);
}

export function describe(summary: Summary): string[] {
  const lines = rowsOf(summary).map(([label, text]) => `${label.padEnd(11)}${text}`);
  return [...lines, ...summary.hints.flatMap((hint) => ['', hint])];
}
