import { bytesToHex } from '@noble/hashes/utils.js';
import { rulesOf } from '../games/index.ts';
import { isHouse } from '../house.ts';
import { hashSeed, streamKey } from '../random.ts';
import { Refusal } from '../refusals.ts';
import { firstStep, nextStep, type Step } from '../replay.ts';
import type { Played, Rules } from '../rules.ts';
import { parseRecord } from './parse.ts';
import { RecordError } from './RecordError.ts';
import type { MatchRecord } from './record.ts';
import { sameJson } from './sameJson.ts';

/** What one viewer saw of a match while it was being played. */
export interface SeenMatch {
  seedHash: string;
  /** The viewer's own nonce, if they were a player and sent it from here. */
  nonce: string | null;
  /** The table's options as they were shown when the match started. */
  options?: object;
  /** -1 for a spectator. */
  seat: number;
  /** The seats that the table showed as the house's. */
  houseSeats?: number[];
  /** A nonce and the seed hash that it was sent for, if the viewer missed some states after that. */
  pledge?: { seedHash: string; nonce: string };
  /** By step number. A viewer who came late or dropped has gaps. */
  events: Record<number, unknown>;
  secrets: unknown[];
}

function checkCommitments(record: MatchRecord): void {
  if (hashSeed(record.seed) !== record.seedHash) {
    throw new RecordError('seed', 'The seed does not give the seed hash: one of them was changed.');
  }
  if (bytesToHex(streamKey(record.seed, record.nonces)) !== record.streamKey) {
    throw new RecordError(
      'nonces',
      'The seed and the nonces do not give the stream key: a nonce or the key was changed.',
    );
  }
}

/** Refuses a nonce for the house, which the server could pick after seeing all the others. */
function checkHouseNonces({ players, nonces }: MatchRecord, seenHouseSeats: number[] = []): void {
  if (
    players.some(
      (player, seat) => (isHouse(player) || seenHouseSeats.includes(seat)) && nonces[seat] !== '',
    )
  ) {
    throw new RecordError(
      'houseNonce',
      'The house has a nonce, with which the server could have chosen the draws.',
    );
  }
}

function checkEvents(step: Step, recorded: unknown[]): void {
  const length = Math.max(step.events.length, recorded.length);
  for (let index = 0; index < length; index++) {
    if (sameJson(step.events[index], recorded[index])) continue;
    const [due, found] = [step.events[index], recorded[index]].map(
      (event) => JSON.stringify(event) ?? 'nothing',
    );
    const message = `Step ${step.number} records ${found}, but the seed, nonces and moves give ${due}.`;
    throw new RecordError('events', message, step.number);
  }
}

function stepAfter(rules: Rules, step: Step, move: Played): Step {
  try {
    return nextStep(rules, step, move);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const number = step.number + 1;
    const message = `Step ${number} is a move that the rules refuse: ${error.message}`;
    throw new RecordError('move', message, number);
  }
}

function checkSteps(rules: Rules, record: MatchRecord): Step[] {
  let step = firstStep(rules, record);
  const steps = record.steps.map(({ move, events }) => {
    if (move) step = stepAfter(rules, step, move);
    checkEvents(step, events);
    return step;
  });

  const result = rules.result(step.state);
  if (!result) throw new RecordError('result', 'The steps stop before the match is over.');
  const recorded = { ...record.result, places: record.places ?? result.places };
  if (!sameJson(result, recorded)) {
    const [due, found] = [result, recorded].map((value) => JSON.stringify(value));
    throw new RecordError(
      'result',
      `The result is recorded as ${found}, but the moves give ${due}.`,
    );
  }
  return steps;
}

function checkAgainstSeen(rules: Rules, record: MatchRecord, steps: Step[], seen: SeenMatch): void {
  const { pledge } = seen;
  const promised = pledge && record.nonces.includes(pledge.nonce) ? pledge.seedHash : seen.seedHash;
  if (seen.seedHash !== record.seedHash || promised !== record.seedHash) {
    throw new RecordError('seenHash', 'The seed is not the one that the server committed to.');
  }
  if (seen.options && !sameJson(seen.options, record.options)) {
    throw new RecordError('seenOptions', 'The options are not those that the table showed.');
  }
  if (seen.nonce !== null && seen.nonce !== record.nonces[seen.seat]) {
    throw new RecordError('seenNonce', "This player's nonce did not go into the shuffle.");
  }
  for (const [number, events] of Object.entries(seen.events)) {
    if (sameJson(steps[Number(number) - 1]?.events, events)) continue;
    throw new RecordError(
      'seenEvents',
      `Step ${number} is not what was shown at the table.`,
      Number(number),
    );
  }
  const truths = steps.map(({ state }) => rules.secret?.(state, seen.seat));
  if (!seen.secrets.every((secret) => truths.some((truth) => sameJson(truth, secret)))) {
    throw new RecordError('seenSecret', 'This player was told a secret that was not true.');
  }
}

/** Plays a record again from its seed. Throws a `RecordError` if it contradicts itself, or what was seen. */
export function verifyRecord(json: unknown, seen?: SeenMatch): MatchRecord {
  const record = parseRecord(json);
  const rules = rulesOf(record);
  checkCommitments(record);
  checkHouseNonces(record, seen?.houseSeats);
  const steps = checkSteps(rules, record);
  if (seen) checkAgainstSeen(rules, record, steps, seen);
  return record;
}
