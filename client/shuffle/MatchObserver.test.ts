import { expect, test } from 'vitest';
import { MatchObserver } from './MatchObserver.ts';

function waiting(ready = false) {
  const players = [
    { id: 'mina', ready },
    { id: 'house-1', ready: true },
  ];
  return {
    phase: 'waiting',
    matchId: '',
    nextSeedHash: 'promised',
    players,
    options: '{}',
    step: 0,
    events: '[]',
  };
}

const playing = (seedHash) => ({
  ...waiting(),
  phase: 'playing',
  matchId: 'match',
  seedHash,
  nextSeedHash: 'later',
  step: 1,
});

/** Gets ready, and then sees these states. `true` marks the first state of a new link. */
function observe(...sights) {
  const observer = new MatchObserver('K7QM4X');
  observer.see(waiting(), 0, true);
  const nonce = observer.pledge();
  expect(observer.pledge()).toBe(nonce);
  for (const [state, isFirst = false] of sights) observer.see(state, 0, isFirst);
  return { nonce, observation: observer.observationOf('match') };
}

test('a seed that is swapped in plain sight is held to the first promise', () => {
  const { nonce, observation } = observe(
    [{ ...waiting(true), nextSeedHash: 'swapped' }],
    [playing('swapped')],
  );
  expect(observation).toMatchObject({
    seedHash: 'promised',
    nonce,
    houseSeats: [1],
    hashSeen: 'before',
  });
});

test('a seed that is swapped behind a dropped link is held to the pledge', () => {
  const { nonce, observation } = observe([waiting(true)], [playing('swapped'), true]);
  expect(observation).toMatchObject({
    pledge: { seedHash: 'promised', nonce },
    hashSeen: 'during',
  });
});

test('an accepted nonce is expected across a dropped link', () => {
  const { nonce, observation } = observe(
    [waiting(true)],
    [waiting(true), true],
    [playing('promised')],
  );
  expect(observation.nonce).toBe(nonce);
});

test('a nonce that may never have arrived is not expected', () => {
  const { observation } = observe([waiting(true), true], [waiting(true)], [playing('promised')]);
  expect(observation).toMatchObject({ seedHash: 'promised', nonce: null });
});

test('options that change after the player got ready are not the ones agreed to', () => {
  const swapped = { ...waiting(true), options: '{"hearts":1}' };
  const { observation } = observe([waiting(true)], [swapped], [playing('promised')]);
  expect(observation.options).toEqual({});
});
