import { expect } from 'vitest';
import { LEARNER } from '../Lesson.ts';
import { LessonRunner } from '../LessonRunner.ts';

export function runnerAt(lesson, index, hooks = {}) {
  const players = [{ id: 'learner', name: 'Mina' }, ...lesson.opponents()];
  const runner = new LessonRunner(lesson, players, {
    pause: async () => {},
    onFinished() {},
    ...hooks,
  });
  runner.goTo(index);
  return runner;
}

/** Asks for a move as a felt does, and waits until all that follows it has been shown. */
export async function ask({ table }, { type, seat: _, ...payload }) {
  const isAccepted = await table.ask(type, { ...payload, turn: table.state.turn });
  await new Promise(setImmediate);
  return isAccepted;
}

/**
 * Plays a stage. Every scripted move has to be legal, and every other legal move has to get the hint
 * and change nothing. Returns the state before each step and after the last, and all events.
 */
export async function playStage(lesson, index) {
  const { rules } = lesson.game;
  const events = [];
  const runner = runnerAt(lesson, index, { onPlayed: (event) => events.push(event) });
  const { table } = runner;
  const play = table.play.bind(table);
  const refusals = [];
  table.play = (move) => {
    refusals.push(rules.refusal(table.state, move));
    return play(move);
  };

  const states = [table.state];
  for (const step of lesson.stages[index].steps) {
    const before = table.state;
    const others = rules
      .legalMoves(before, LEARNER)
      .filter((move) => Object.entries(step.move).some(([field, value]) => move[field] !== value));
    expect(others).not.toEqual([]);
    for (const other of others) {
      expect(await ask(runner, other)).toBe(false);
      expect(table.refused.value.text).toBe(step.text().hint);
      expect(table.state).toBe(before);
    }
    expect(await ask(runner, step.move)).toBe(true);
    states.push(table.state);
  }
  expect(refusals.filter(Boolean)).toEqual([]);
  expect(runner.step.value).toBeUndefined();
  return { states, events, views: states.map(rules.view) };
}
