import { createHmac, randomUUID, subtle, type webcrypto } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import {
  BANNED_HEADER,
  type Player,
  RENEWED_TOKEN_HEADER,
  type Session,
} from '../../common/wire.ts';
import type { Clock } from '../base/clock.ts';
import type { Login } from '../base/login.ts';
import type { PlayerStore, StoredLogin } from '../storage/PlayerStore.ts';
import { tokenIn } from './tokenIn.ts';

const ALGORITHM = 'HS256';
export const LOGIN_LIFETIME_MS = 90 * DAY_MS;
const RENEW_AFTER_MS = DAY_MS;
const DEVICE_LIFETIME_MS = 365 * DAY_MS;
const REMEMBERED_TOKENS = 2000;

type Audience = 'login' | 'device';
type Claims = Required<Pick<JWTPayload, 'sub' | 'jti' | 'iat' | 'exp' | 'aud'>>;

interface Dependencies {
  players: PlayerStore;
  clock: Clock;
}

/** A log-in is a stored row and a JWT that names it, so it can both expire and be ended. */
export class Logins {
  /** Imported once, which `jose` would otherwise do for each token. */
  private readonly key: Promise<webcrypto.CryptoKey>;
  /** Tokens whose signature is known to be good. Their log-in is still looked up each time. */
  private readonly signed = new LRUCache<string, Claims>({ max: REMEMBERED_TOKENS });

  constructor(
    private readonly secret: Buffer,
    private readonly deps: Dependencies,
  ) {
    this.key = subtle.importKey('raw', secret, { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
      'verify',
    ]);
  }

  newLogin(playerId: string): StoredLogin {
    return { id: randomUUID(), playerId, expiresAt: this.deps.clock.date() + LOGIN_LIFETIME_MS };
  }

  async begin(player: Player): Promise<Session> {
    const login = this.newLogin(player.id);
    await this.deps.players.addLogin(login);
    return this.sessionOf({ player, loginId: login.id });
  }

  async sessionOf({ player, loginId }: Login): Promise<Session> {
    const token = await this.sign('login', player.id, loginId, LOGIN_LIFETIME_MS);
    if (!player.account) return { token, player };
    return {
      token,
      player,
      device: await this.sign('device', player.id, randomUUID(), DEVICE_LIFETIME_MS),
    };
  }

  /** Throws `unauthorized` without a valid token, and renews one that is getting old. */
  async required(
    request: IncomingMessage,
    response: ServerResponse,
    { evenIfBanned = false } = {},
  ): Promise<Login> {
    const { players, clock } = this.deps;
    const claims = await this.read('login', tokenIn(request));
    const known = claims && (await players.byLogin(claims.jti));
    if (!claims || !known) throw new Refusal('unauthorized');

    const { player } = known;
    const loginId = claims.jti;
    if (clock.date() - claims.iat * 1000 >= RENEW_AFTER_MS) {
      await players.renewLogin({
        id: loginId,
        playerId: player.id,
        expiresAt: clock.date() + LOGIN_LIFETIME_MS,
      });
      response.setHeader(
        RENEWED_TOKEN_HEADER,
        await this.sign('login', player.id, loginId, LOGIN_LIFETIME_MS),
      );
    }
    // The ban is checked after the renewal, so that a guest's log-in does not expire during a long
    // ban.
    if (known.isBanned) response.setHeader(BANNED_HEADER, '1');
    if (known.isBanned && !evenIfBanned) throw new Refusal('banned');
    return { player, loginId };
  }

  /** Null without a token. An invalid token is still refused, so that the client learns of it. */
  async optional(
    request: IncomingMessage,
    response: ServerResponse,
    { evenIfBanned = true } = {},
  ): Promise<Login | null> {
    if (tokenIn(request) === undefined) return null;
    return this.required(request, response, { evenIfBanned });
  }

  /** The id of a device on which this player has logged in before, if the token shows one. */
  async knownDevice(playerId: string, token: string | undefined): Promise<string | null> {
    const claims = await this.read('device', token);
    return claims?.sub === playerId ? claims.jti : null;
  }

  /** A signing key for another purpose, which is the same on every server. */
  keyFor(purpose: string): Buffer {
    return createHmac('sha256', this.secret).update(purpose).digest();
  }

  private async sign(aud: Audience, sub: string, jti: string, lifetimeMs: number): Promise<string> {
    const iat = Math.floor(this.deps.clock.date() / 1000);
    const claims = { aud, sub, jti, iat, exp: iat + lifetimeMs / 1000 };
    const token = await new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM })
      .sign(await this.key);
    this.signed.set(token, claims);
    return token;
  }

  private async read(audience: Audience, token = ''): Promise<Claims | null> {
    const now = this.deps.clock.date();
    const known = this.signed.get(token);
    if (known) return known.aud === audience && now < known.exp * 1000 ? known : null;
    const options = { algorithms: [ALGORITHM], audience, currentDate: new Date(now) };
    const verified = await jwtVerify<Claims>(token, await this.key, options).catch(() => null);
    if (verified) this.signed.set(token, verified.payload);
    return verified?.payload ?? null;
  }
}
