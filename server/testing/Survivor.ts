import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { verifyRecord } from '../../common/record/verify.ts';
import { callApi } from './Visitor.ts';

const PASSING_FAULTS = ['table_moved', 'storage_unavailable'];
/** A browser page drops a silent connection after about this long. */
const SILENCE_MS = 4000;

/**
 * Plays one match, joins again whenever its link ends, and remembers all that it was told.
 * `supervisor` has the `url`, hears of each answer, and may hold a move back with `beforeMove`.
 */
export class Survivor {
  answeredMoves = [];
  events = {};
  secrets = [];

  constructor(supervisor, visitor) {
    Object.assign(this, { supervisor, visitor, seedHash: visitor.state.nextSeedHash });
  }

  async play() {
    while (!this.finished) {
      try {
        await this.playWhileConnected();
      } catch (error) {
        // The rules must never refuse a bot that has just read the state.
        if (error.reason && !PASSING_FAULTS.includes(error.reason.code)) throw error;
        await this.rejoin();
      }
    }
  }

  /** Every answered move, and every step that was shown, is in the stored record. */
  async checkRecord() {
    const { visitor, finished, answeredMoves, events, secrets, seedHash } = this;
    const seat = finished.players.findIndex(({ id }) => id === visitor.id);
    const { body } = await callApi(this.supervisor.url, `/api/matches/${finished.matchId}`);
    const record = verifyRecord(body, { seedHash, nonce: visitor.id, seat, events, secrets });
    expect(record.result).toEqual({ winners: finished.winners, ending: 'knockout' });
    expect(answeredMoves.map(({ step }) => ({ step, move: record.steps[step - 1]?.move }))).toEqual(
      answeredMoves,
    );
  }

  async rejoin() {
    void this.visitor.room.leave(false);
    for (;;) {
      this.visitor.url = this.supervisor.url;
      try {
        return await this.inTime(this.visitor.join(), 2 * SILENCE_MS);
      } catch (error) {
        if (/^4\d\d /.test(error.message)) throw error;
        await sleep(100);
      }
    }
  }

  inTime(work, ms = SILENCE_MS) {
    const late = sleep(ms, null, { ref: false }).then(() => Promise.reject(new Error('silent')));
    return Promise.race([work, late]);
  }

  async playWhileConnected() {
    const { visitor, supervisor } = this;
    const { room } = visitor;
    const ask = (type, payload) => {
      if (!room.connection.isOpen) throw new Error('not connected');
      return this.inTime(room.request(type, payload));
    };
    room.onStateChange(() => visitor.room === room && this.remember());
    let wake = () => {};
    room.onStateChange(() => wake());
    room.onLeave(() => wake());
    // A Search result follows the state after a rejoin.
    await ask('chatHistory');

    for (this.remember(); visitor.state.phase !== 'over'; ) {
      if (supervisor.beforeMove && visitor.sensibleMove()) await supervisor.beforeMove(this);
      const { phase, players, step } = visitor.state;
      const move = visitor.sensibleMove();
      if (phase === 'waiting' && !players[visitor.seat].ready) {
        await ask('ready', { nonce: visitor.id });
      } else if (move) {
        await ask(move.type, move);
        this.answeredMoves.push({ step: step + 1, move });
        supervisor.noteAnswer(this);
      } else if (room.connection.isOpen) {
        const woken = new Promise((resolve) => {
          wake = resolve;
        });
        await this.inTime(woken, 1000).catch(() => this.inTime(visitor.catchUp()));
      } else {
        throw new Error('not connected');
      }
    }
    this.finished = visitor.state;
  }

  remember() {
    const { step, events } = this.visitor.state;
    if (step === 0) return;
    // A step's events must never differ from those that were first shown for it.
    this.events[step] ??= JSON.parse(events);
    for (const { type, ...peek } of this.visitor.received('peek')) this.secrets.push(peek);
  }
}
