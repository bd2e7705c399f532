import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const WORD_BYTES = 4;
const WORDS_PER_BLOCK = 8;
const WORD_RANGE = 2 ** 32;

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

/** The commitment that is published before a match: SHA-256 of the seed's 32 bytes. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** Each nonce is prefixed with its length, so that no two lists of nonces give the same bytes. */
export function streamKey(seed: string, nonces: string[]): Uint8Array {
  const framed = nonces.map(utf8ToBytes).flatMap((nonce) => [bigEndian(nonce.length), nonce]);
  return sha256(concatBytes(hexToBytes(seed), ...framed));
}

/** The stream of a match's draws: SHA-256 in counter mode, read as 32-bit words. */
export class Random {
  private block: DataView | undefined;

  constructor(
    private readonly key: Uint8Array,
    /** Words drawn so far. With the key, this is the stream's whole state. */
    public drawn: number = 0,
  ) {}

  /** A whole number from 0 to `count` - 1, each equally likely. */
  below(count: number): number {
    const unbiasedRange = WORD_RANGE - (WORD_RANGE % count);
    let word = this.nextWord();
    while (word >= unbiasedRange) word = this.nextWord();
    return word % count;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }

  private nextWord(): number {
    const offset = this.drawn % WORDS_PER_BLOCK;
    if (offset === 0 || !this.block) {
      const counter = Math.floor(this.drawn / WORDS_PER_BLOCK);
      this.block = new DataView(sha256(concatBytes(this.key, bigEndian(counter))).buffer);
    }
    this.drawn += 1;
    return this.block.getUint32(offset * WORD_BYTES);
  }
}
