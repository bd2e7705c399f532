import { expect, test } from 'vitest';
import { Playback } from './Playback.ts';

function setUp() {
  const world = { time: 0, hidden: false, animated: [], logged: [], finish: () => {} };
  const playback = new Playback({
    now: () => world.time,
    isHidden: () => world.hidden,
    onPlayed: (event) => world.logged.push(event),
  });
  playback.scene = {
    play: (event) =>
      new Promise((resolve) => {
        world.animated.push(event);
        world.finish = resolve;
      }),
    skip: () => world.finish(),
  };
  const push = (state, ...events) => playback.push({ state, events, at: world.time });
  const shown = () => playback.shown.value.state;
  push('start');
  return { world, playback, push, shown };
}

const settle = () => new Promise((resolve) => setImmediate(resolve));

test('a state is shown, and an event logged, only after its animation', async () => {
  const { world, push, shown } = setUp();
  push('hit', 'shot', 'load');
  push('spectator came');
  expect([shown(), world.animated, world.logged]).toEqual(['start', ['shot'], []]);

  world.finish();
  await settle();
  expect([shown(), world.logged]).toEqual(['start', ['shot']]);

  world.finish();
  await settle();
  expect([shown(), world.logged]).toEqual(['spectator came', ['shot', 'load']]);
});

test('hurrying shows the present and keeps the log whole; later frames animate again', async () => {
  const { world, playback, push, shown } = setUp();
  push('one', 'a');
  push('two', 'b');
  playback.hurry();
  await settle();
  expect([shown(), world.animated, world.logged]).toEqual(['two', ['a'], ['a', 'b']]);
  push('three', 'c');
  expect([shown(), world.animated]).toEqual(['two', ['a', 'c']]);
});

test('a hidden tab animates nothing', () => {
  const { world, push, shown } = setUp();
  world.hidden = true;
  push('one', 'a');
  expect([shown(), world.animated, world.logged]).toEqual(['one', [], ['a']]);
});

test('a long backlog is dropped', async () => {
  const { world, push, shown } = setUp();
  push('one', 'a');
  push('two', 'b');
  world.time = 8000;
  push('three', 'c');
  world.finish();
  await settle();
  expect([shown(), world.animated]).toEqual(['three', ['a']]);
});
