import { isUtf8 } from 'node:buffer';
import { Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';

/** The upper bits of a frame's first byte are flags. */
const CODE_BITS = 0x1f;
const WITH_TYPE: number[] = [Protocol.ROOM_DATA, Protocol.ROOM_DATA_BYTES, Protocol.ROOM_REQUEST];
const SHORT_STRING = 0xa0;
const STRING_8 = 0xd9;

/**
 * Whether a frame's message type is a number or up to 255 bytes of UTF-8. For any other string,
 * Colyseus prints straight to the console and bypasses our logger.
 */
export function hasReadableType(frame: Buffer): boolean {
  const code = (frame[0] ?? 0) & CODE_BITS;
  if (!WITH_TYPE.includes(code)) return true;
  const cursor = { offset: 1 };
  if (code === Protocol.ROOM_REQUEST) decode.number(frame, cursor);
  if (!decode.stringCheck(frame, cursor)) return true;

  const prefix = frame.readUInt8(cursor.offset++);
  if (prefix > STRING_8) return false;
  const length = prefix === STRING_8 ? frame.readUInt8(cursor.offset++) : prefix - SHORT_STRING;
  return isUtf8(frame.subarray(cursor.offset, cursor.offset + length));
}
