import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import { KeyedQueue } from '../base/KeyedQueue.ts';

export interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MiB and three passes. Each hash stores its own cost, so this can be raised at any time. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.r * (cost.N + cost.p + 2) };
  return new Promise((resolve, reject) => {
    // The same password arrives in different Unicode forms from different keyboards.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

function lengthOf(password: string): number {
  return [...password.normalize('NFKC')].length;
}

/** Trims the spaces that pasting and phone keyboards add, unless the password is then too short. */
function tidied(password: string): string {
  const trimmed = password.replaceAll('\u200b', '').trim();
  return lengthOf(trimmed) < SIZES.shortestPassword ? password : trimmed;
}

export function checkNewPassword(password: string): void {
  const length = lengthOf(tidied(password));
  if (length < SIZES.shortestPassword || length > SIZES.longestPassword)
    throw new Refusal('bad_password');
}

export function saltOf(hash: string): string {
  return hash.split('$')[4] ?? '';
}

/** Hashes one password at a time, so that matches keep a CPU core. Addresses are served in turn. */
export class Passwords {
  private readonly all = pLimit(1);
  private readonly byAddress = new KeyedQueue();
  private waiting = 0;
  private readonly prefix: string;

  constructor(private readonly cost: Cost = COST) {
    this.prefix = `scrypt$${cost.N}$${cost.r}$${cost.p}$`;
  }

  isOutdated(hash: string): boolean {
    return !hash.startsWith(this.prefix);
  }

  async hash(password: string, address: string): Promise<string> {
    const salt = randomBytes(16);
    const key = await this.inTurn(address, () => derive(tidied(password), salt, this.cost));
    return `${this.prefix}${salt.toString('base64url')}$${key.toString('base64url')}`;
  }

  async matches(password: string, hash: string, address: string): Promise<boolean> {
    const [, N, r, p, salt = '', key = ''] = hash.split('$');
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    // An older hash may have been made from the untrimmed password.
    for (const form of new Set([tidied(password), password])) {
      const derived = await this.inTurn(address, () =>
        derive(form, Buffer.from(salt, 'base64url'), cost),
      );
      if (timingSafeEqual(derived, Buffer.from(key, 'base64url'))) return true;
    }
    return false;
  }

  private inTurn(address: string, work: () => Promise<Buffer>): Promise<Buffer> {
    if (this.byAddress.lengthOf(address) >= SIZES.waitingHashesPerAddress)
      throw new Refusal('rate_limited');
    if (this.waiting >= SIZES.waitingHashes) throw new Refusal('server_busy');
    this.waiting += 1;
    return this.byAddress.run(address, () => this.all(work)).finally(() => this.waiting--);
  }
}
