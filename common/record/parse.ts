import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import type { GameVersion } from '../game.ts';
import { findVersion } from '../game.ts';
import { GAME_NAMES, gameNamed } from '../games/index.ts';
import { RecordError } from './RecordError.ts';
import { type MatchRecord, RECORD_FORMAT } from './record.ts';

const IN_ENGLISH = { error: en().localeError };

const hash = z.pipe(
  z.string().check(z.regex(/^[0-9a-f]{64}$/i, 'expected 64 hexadecimal digits')),
  z.transform((hex) => hex.toLowerCase()),
);
const typed = z.looseObject({ type: z.string() });

const TABLE_MOVES = {
  timeout: z.object({}),
  forfeit: z.object({ cause: z.enum(['surrender', 'left', 'dropped']) }),
  abandon: z.object({}),
};

const NO_OPTIONS = z.strictObject({});

const BEAT = z.object({ type: z.literal('beat'), tick: z.int(), moves: z.array(z.unknown()) });

const FAILURE = z.strictObject({ code: z.string(), message: z.string() });

const HEADER = z.object({ format: z.int(), game: z.string(), rulesVersion: z.int() });

const BODY = z.object({
  id: z.string(),
  players: z.array(z.object({ id: z.string(), name: z.string(), bot: z.boolean() })),
  options: z._default(z.unknown(), {}),
  setup: z.unknown(),
  seed: hash,
  nonces: z.array(z.string()),
  startedAt: z.int(),
  seedHash: hash,
  streamKey: hash,
  result: z.object({
    winners: z.array(z.int()),
    ending: z.string(),
  }),
  places: z.optional(z.array(z.int())),
  endedAt: z.int(),
  steps: z.array(z.object({ move: z.nullable(typed), events: z.array(typed) })),
});

function read<T>(format: z.ZodMiniType<T>, value: unknown, where: string[] = []): T {
  const parsed = z.safeParse(format, value, IN_ENGLISH);
  if (parsed.success) return parsed.data;
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  const field = [...where, ...path].join('.') || 'the top level';
  throw new RecordError('format', `This is not a match record. At ${field}: ${message}.`);
}

function versionOf({ format, game, rulesVersion }: z.infer<typeof HEADER>): GameVersion {
  const unknown = (what: string): RecordError =>
    new RecordError('format', `This version of Chambers does not know ${what}. A newer one may.`);
  if (format !== RECORD_FORMAT) throw unknown(`record format ${format}`);
  if (!GAME_NAMES.some((name) => name === game)) throw unknown(`the game ${JSON.stringify(game)}`);
  const version = findVersion(gameNamed(game), rulesVersion);
  if (!version) throw unknown(`version ${rulesVersion} of the rules`);
  return version;
}

function checkMoves({ rules, formats }: GameVersion, seats: number, moves: unknown[]): void {
  const payloads: Record<string, z.ZodMiniType> = { ...formats.moves, ...TABLE_MOVES };
  const known = z.object({ type: z.enum(Object.keys(payloads)) });
  const seated = z.object({ seat: z.int().check(z.gte(0), z.lt(seats)) });

  function checkMove(move: unknown, where: string[]): void {
    const { type } = read(known, move, where);
    read(payloads[type] as z.ZodMiniType, move, where);
    if (type !== 'abandon') read(seated, move, where);
  }

  moves.forEach((move, index) => {
    const where = ['steps', String(index), 'move'];
    if (index === 0) read(z.null(), move, where);
    else if (rules.kind === 'turns') checkMove(move, where);
    else {
      for (const [at, within] of read(BEAT, move, where).moves.entries())
        checkMove(within, [...where, 'moves', String(at)]);
    }
  });
}

/** Checks the shape of a record, so that the rules can safely be run on it. */
export function parseRecord(json: unknown): MatchRecord {
  const failure = z.safeParse(FAILURE, json).data;
  if (failure)
    throw new RecordError(
      'format',
      `This is the server's refusal, not a match record: ${failure.message}`,
    );
  const header = read(HEADER, json);
  const version = versionOf(header);
  const { rules, formats } = version;
  const body = read(BODY, json);
  const options = read(formats.options ?? NO_OPTIONS, body.options, ['options']);
  const setup = read(formats.setup(options), body.setup, ['setup']);
  const seats = body.players.length;
  const anyList = z.array(z.unknown());
  read(anyList.check(z.minLength(rules.seats.min), z.maxLength(rules.seats.max)), body.players, [
    'players',
  ]);
  read(anyList.check(z.length(seats)), body.nonces, ['nonces']);
  checkMoves(
    version,
    seats,
    body.steps.map(({ move }) => move),
  );
  return { ...header, ...body, options, setup } as MatchRecord;
}
