import { once } from 'node:events';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { WebSocket } from 'ws';
import { callApi } from './Visitor.ts';

const validators = new Map();

/** Validators for the `$defs` of a game's served schema. Each game's is fetched and compiled once. */
export async function frameValidator(url, game, name) {
  if (!validators.has(game)) {
    const { body } = await callApi(url, `/api/schemas/${game}.json`);
    validators.set(game, new Ajv2020({ allowUnionTypes: true }).addSchema(body, game));
  }
  return validators.get(game).getSchema(`${game}#/$defs/${name}`);
}

/** A player or spectator on the JSON socket and the documented routes. */
export class JsonVisitor {
  frames = [];
  lastId = 0;

  static async signIn(url, name) {
    const { body } = await callApi(url, '/api/guests', { body: { name, bot: true } });
    return Object.assign(new JsonVisitor(), { url, session: body, id: body.player.id });
  }

  get latest() {
    return this.frames.findLast(({ type }) => type === 'state');
  }

  api(path, body, method) {
    return callApi(this.url, path, { token: this.session.token, body, method });
  }

  open(options) {
    return this.enter('/api/tables', { game: 'roulette', ...options });
  }

  join(code = this.code, options = {}) {
    return this.enter(`/api/tables/${code}/join`, options);
  }

  /** Resolves when the first state has come. */
  async enter(route, options) {
    const { status, body } = await this.api(route, { ...options, protocol: 'json' });
    if (status !== 200) throw new Error(`${status} ${body.code}`);
    const { game } = options?.game ? options : (await this.api(`/api/tables/${body.code}`)).body;
    const isValid = await frameValidator(this.url, game, 'ServerFrame');
    const [socket, frames] = [new WebSocket(this.url + body.socket), []];
    const closed = new Promise((resolve) => socket.on('close', resolve));
    Object.assign(this, { admission: body, code: body.code, socket, frames, closed });
    socket.on('message', (data) => {
      frames.push(JSON.parse(data));
      // Nothing catches this, so it fails the run.
      if (!isValid(frames.at(-1)))
        throw new Error(`${data} is not as its schema says: ${JSON.stringify(isValid.errors)}`);
    });
    await once(socket, 'message');
    return this;
  }

  async until(find) {
    const isClosed = this.closed.then((code) => Promise.reject(new Error(`closed with ${code}`)));
    isClosed.catch(() => {});
    while (!find()) await Promise.race([once(this.socket, 'message'), isClosed]);
    return find();
  }

  /** Sends anything, and resolves with the next reply. */
  sendRaw(data) {
    const from = this.frames.length;
    this.socket.send(data);
    return this.until(() => this.frames.slice(from).find(({ type }) => type === 'reply'));
  }

  /** Resolves with `ok`, or with the code of the refusal. */
  async ask(type, payload) {
    const reply = await this.sendRaw(JSON.stringify({ id: ++this.lastId, type, payload }));
    return reply.code ?? 'ok';
  }

  /** Resolves once all that the server has sent so far has arrived. */
  async catchUp() {
    this.socket.ping();
    await once(this.socket, 'pong');
    return this.latest;
  }
}
