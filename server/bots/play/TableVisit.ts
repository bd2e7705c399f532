import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReplyFrame, StateFrame } from '../../../common/frames.ts';
import { isRefusal, Refusal } from '../../../common/refusals.ts';
import { CLOSE_CODES, type JsonAdmission } from '../../../common/wire.ts';
import { type Program, ProgramFault } from '../Program.ts';
import type { ServerApi } from './ServerApi.ts';
import { TableLink } from './TableLink.ts';

const RETRY_MS = 300;
const SLOW_ANSWER_MS = 10_000;
/** A program that names a refused move this often for one position is not asked about it again. */
const TRIES = 3;
/** These say nothing about the move, which is asked for again. */
const PASSING = ['rate_limited', 'storage_unavailable', 'table_moved', 'server_error'];

const FATAL_CLOSES: Record<number, 'open_elsewhere' | 'removed' | 'unauthorized'> = {
  [CLOSE_CODES.replaced]: 'open_elsewhere',
  [CLOSE_CODES.removed]: 'removed',
  [CLOSE_CODES.loggedOut]: 'unauthorized',
};

export interface BotContext {
  api: ServerApi;
  program: Program;
  /** For what the bot's owner asked for, and for remarks on the way. */
  tell(line: string): void;
  note(line: string): void;
  signal: AbortSignal;
}

/** A real-time state changes without a step, and is a new position each time. */
function positionOf({ state, legal }: StateFrame): string {
  return `${state.matchId} ${state.step} ${legal?.length} ${state.clockMs > 0 || JSON.stringify(state)}`;
}

function resultOf({ state, seat }: StateFrame, others: string): string {
  const { winners, ending, players, matchId } = state;
  const hasWon = winners.includes(seat);
  const outcome = hasWon ? 'Won' : winners.length === 0 && players.length > 1 ? 'Drew' : 'Lost';
  return `${outcome}${others && ` against ${others}`} (${ending}), match ${matchId}`;
}

/** Plays a program at one table, through dropped links and restarted servers. */
export class TableVisit {
  /** The matches that it has played to their end. */
  finished = 0;
  private link!: TableLink;
  /** The last match that is accounted for, or that had ended before the bot came. */
  private endedId: string | undefined;
  /** Their names are kept, since they may leave as the match ends. */
  private opponents = '';
  private asked = { position: '', tries: 0 };

  constructor(
    private readonly context: BotContext,
    private readonly matches: number,
  ) {}

  /** Resolves when the matches are played, or the table has no more to offer. */
  async run(first: JsonAdmission): Promise<void> {
    const { api, signal, note } = this.context;
    const leave = (): void => void this.link.close(CLOSE_CODES.leaving);
    for (let admission: JsonAdmission | null = first; admission; ) {
      this.link = new TableLink(api.url, admission);
      signal.addEventListener('abort', leave);
      const isDone = await this.play().finally(() => signal.removeEventListener('abort', leave));
      const code = this.link.closeCode ?? 0;
      if (isDone || signal.aborted) await this.link.close(CLOSE_CODES.leaving);
      signal.throwIfAborted();
      if (isDone || code === CLOSE_CODES.tableClosed || code === CLOSE_CODES.noShow) return;
      if (FATAL_CLOSES[code]) throw new Refusal(FATAL_CLOSES[code]);
      note(`The link to table ${first.code} closed with ${code}. Joining again.`);
      await sleep(RETRY_MS * (1 + Math.random()), null, { signal });
      this.asked.position = '';
      admission = await api
        .call<JsonAdmission>(`tables/${first.code}/join`, { protocol: 'json' }, signal)
        .catch((error) =>
          isRefusal(error, 'no_such_table', 'table_full') ? null : Promise.reject(error),
        );
    }
  }

  /** Resolves with false if the link closed first. */
  private async play(): Promise<boolean> {
    const { link } = this;
    for (let seen: TableLink['latest'] = null; ; ) {
      await link.until(() => link.latest !== seen);
      seen = link.latest;
      if (!seen || link.closeCode !== null) return false;
      if (this.isDoneAt(seen.frame)) return true;
      const reply = await this.act(seen.frame, seen.line);
      if (!reply || reply.ok) continue;
      if (PASSING.includes(reply.code)) {
        this.asked.position = '';
        await sleep(RETRY_MS);
      }
      // A refusal brings no new state.
      if (PASSING.includes(reply.code) || seen.frame.state.phase === 'playing') seen = null;
    }
  }

  private isDoneAt(frame: StateFrame): boolean {
    const { phase, matchId, party, series, quick, players } = frame.state;
    if (frame.seat < 0) return true;
    this.endedId ??= phase === 'playing' ? '' : matchId;
    const names = players.flatMap(({ name }, seat) => (seat === frame.seat ? [] : name || []));
    if (phase !== 'over' || !this.opponents) this.opponents = names.join(', ');
    if (phase === 'over' && matchId !== this.endedId) {
      this.endedId = matchId;
      this.finished += 1;
      this.context.tell(resultOf(frame, this.opponents));
    }
    if (series) return series.isOver;
    if (phase === 'playing') return false;
    const isLastMatch = party !== '' || (quick && players.some(({ id }) => !id));
    return this.finished >= this.matches || (phase === 'over' && isLastMatch);
  }

  /** Gets ready or moves, if either is due. */
  private async act(frame: StateFrame, line: string): Promise<ReplyFrame | null> {
    const { state, seat, toMove } = frame;
    if (state.phase !== 'playing')
      return state.players[seat]?.ready
        ? null
        : this.link.request({ type: 'ready', payload: { nonce: randomUUID() } });
    const position = positionOf(frame);
    if (position !== this.asked.position) this.asked = { position, tries: TRIES };
    if (!toMove || this.asked.tries-- <= 0) return null;
    const reply = await this.move(line);
    if (!reply || reply.ok) this.asked.tries = 0;
    const isCurrent = positionOf(this.link.latest?.frame ?? frame) === position;
    if (reply && !reply.ok && isCurrent && !PASSING.includes(reply.code))
      this.context.note(`The bot’s move was refused (${reply.code}): ${reply.message}`);
    return reply;
  }

  /** Null for a pass. An answer that is no request counts as a refused one. */
  private async move(line: string): Promise<ReplyFrame | null> {
    const { program, note } = this.context;
    const slow = setTimeout(
      () => note('The bot has given no line yet. Does it flush its output?'),
      SLOW_ANSWER_MS,
    );
    try {
      const request = await program.ask(line).finally(() => clearTimeout(slow));
      return request && (await this.link.request(request));
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      // A dead program ends the whole command.
      if (error.kind !== 'illegal') return null;
      return {
        type: 'reply',
        id: null,
        ok: false,
        code: 'bad_input',
        message: `It ${error.message}`,
      };
    }
  }
}
