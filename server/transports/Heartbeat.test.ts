import { EventEmitter } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { WAITS } from '../../common/limits.ts';
import { Heartbeat } from './Heartbeat.ts';

afterEach(() => vi.useRealTimers());

function peerThat(onPing) {
  const peer = Object.assign(new EventEmitter(), { silentRounds: 0 });
  peer.ping = vi.fn(() => onPing(peer));
  peer.terminate = vi.fn(() => peer.emit('close'));
  return peer;
}

test('only a silent peer is pinged, and only one that stays silent is dropped', () => {
  vi.useFakeTimers();
  const heartbeat = new Heartbeat();
  const hear = (peer) => Object.assign(peer, { silentRounds: 0 });
  const [talker, sleeper, dead] = [peerThat(hear), peerThat(hear), peerThat(() => {})];
  for (const peer of [talker, sleeper, dead]) heartbeat.add(peer);

  const pass = (ms) => {
    for (let passed = 0; passed < ms; passed += 1000) {
      vi.advanceTimersByTime(1000);
      hear(talker);
    }
  };
  pass(2 * WAITS.heartbeatMs);
  expect(dead.terminate).not.toHaveBeenCalled();
  pass(WAITS.heartbeatMs);
  expect(dead.terminate).toHaveBeenCalled();
  pass(5 * WAITS.heartbeatMs);
  heartbeat.stop();

  const counts = ({ ping, terminate }) => [ping.mock.calls.length, terminate.mock.calls.length];
  expect([talker, sleeper, dead].map(counts)).toEqual([
    [0, 0],
    [4, 0],
    [1, 1],
  ]);
});
