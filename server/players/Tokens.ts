import { createSecretKey, type KeyObject } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { jwtVerify, SignJWT } from 'jose';
import { Refusal } from '../../common/refusals.ts';
import type { Player, Session } from '../../common/wire.ts';

const ALGORITHM = 'HS256';
const LIFETIME = '90 days';

/** A guest is whoever holds their signed token. */
export class Tokens {
  private readonly key: KeyObject;

  constructor(secret: Buffer) {
    this.key = createSecretKey(secret);
  }

  async signIn(player: Player): Promise<Session> {
    const token = await new SignJWT({ name: player.name, bot: player.bot })
      .setProtectedHeader({ alg: ALGORITHM })
      .setSubject(player.id)
      .setIssuedAt()
      .setExpirationTime(LIFETIME)
      .sign(this.key);
    return { token, player };
  }

  async playerOf(request: IncomingMessage): Promise<Player> {
    const token = request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1] ?? '';
    try {
      const { payload } = await jwtVerify<{ sub: string; name: string; bot: boolean }>(
        token,
        this.key,
        {
          algorithms: [ALGORITHM],
        },
      );
      return { id: payload.sub, name: payload.name, bot: payload.bot };
    } catch {
      throw new Refusal('unauthorized');
    }
  }
}
