import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { Survivor } from '../../server/testing/Survivor.ts';
import { Visitor } from '../../server/testing/Visitor.ts';

const TABLES = 16;
/** The shortest match has more steps than this, so none can end before it is released. */
const HELD_AT_STEP = 4;

/** Bots that play through the proxy. They wait in mid-match, and go on as the fault strikes. */
export class Matches {
  answered = 0;

  constructor(cluster) {
    this.cluster = cluster;
    this.url = cluster.url;
    this.released = new Promise((resolve) => {
      this.release = resolve;
    });
  }

  async start() {
    const seatTwo = async () => {
      const first = await (await Visitor.signIn(this.url, 'First')).open();
      return [first, await (await Visitor.signIn(this.url, 'Second')).join(first.code)];
    };
    const visitors = (await Promise.all(Array.from({ length: TABLES }, seatTwo))).flat();
    this.players = visitors.map((visitor) => new Survivor(this, visitor));
    this.playing = Promise.all(this.players.map((player) => player.play()));
    await expect.poll(() => visitors.every(({ state }) => state.step >= HELD_AT_STEP)).toBe(true);
    return this;
  }

  /** The players whose table is on this server now. */
  on(index) {
    const prefix = `s${index + 1}/`;
    return this.players.filter(({ visitor }) => visitor.reservation.processId.startsWith(prefix));
  }

  /** Resolves at a moment when moves are on their way. */
  untilMovesInFlight() {
    this.release();
    return new Promise((resolve) => {
      this.alarm = { at: this.answered + TABLES, resolve };
    });
  }

  async beforeMove({ visitor }) {
    if (visitor.state.step < HELD_AT_STEP) return;
    await this.released;
    await sleep(this.pauseMs ?? 0);
  }

  noteAnswer() {
    this.answered += 1;
    if (this.answered === this.alarm?.at) this.alarm.resolve();
  }

  /** No answered move is lost, every match ends, and each result is stored once. */
  async check() {
    this.pauseMs = 0;
    this.release();
    await this.playing;
    for (const player of this.players) await player.checkRecord();
    const ids = [...new Set(this.players.map(({ finished }) => finished.matchId))].sort();
    const storedIn = async (table) => {
      const sql = `select match_id from ${table} where match_id in ('${ids.join("', '")}')`;
      return (await this.cluster.postgres.query(sql)).map(({ match_id }) => match_id).sort();
    };
    expect(ids).toHaveLength(TABLES);
    expect(await storedIn('results')).toEqual(ids);
    expect(await storedIn('outcomes')).toEqual(ids.flatMap((id) => [id, id]));
    await Promise.all(this.players.map(({ visitor }) => visitor.leave()));
  }
}
