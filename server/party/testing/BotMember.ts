import { setTimeout as sleep } from 'node:timers/promises';
import { callApi, Visitor } from '../../testing/Visitor.ts';

/** Any shorter, and thirty bots keep a core busy. */
const POLL_MS = 500;

/** A member who plays Roulette through a whole tournament, and through a killed server, on the public routes. */
export class BotMember extends Visitor {
  /** While false, it sits at its table without moving, so that a test can act during a round. */
  isMoving = true;
  isStopped = false;

  static async joining(url, code, name) {
    const { body } = await callApi(url, '/api/guests', { body: { name, bot: true } });
    const bot = new BotMember(url, body);
    await bot.api(`/api/parties/${code}/join`, {});
    bot.done = bot.follow(code);
    return bot;
  }

  async stop() {
    this.isStopped = true;
    await this.done;
  }

  async follow(code) {
    while (!this.isStopped) {
      await this.playRound(code).catch(() => {});
      await sleep(POLL_MS);
    }
  }

  async playRound(code) {
    const { phase, tables } = (await this.api(`/api/parties/${code}`)).body;
    this.isStopped ||= phase === 'over';
    const table = tables.find(({ playerIds, done }) => !done && playerIds.includes(this.id));
    if (!table) return;
    await this.join(table.code);
    while (!this.isStopped && !this.closeCode && !JSON.parse(this.state.series).isOver) {
      const { phase, players } = this.state;
      const move = this.isMoving && this.sensibleMove();
      if (move) await this.ask(move.type, move);
      else if (phase !== 'playing' && !players[this.seat].ready) await this.ask('ready');
      else await sleep(10);
    }
    if (!this.closeCode) await this.drop();
  }
}
