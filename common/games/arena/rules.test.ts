import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { recordOf } from '../../record/record.ts';
import { verifyRecord } from '../../record/verify.ts';
import { firstStep, nextStep } from '../../replay.ts';
import {
  BALANCED_LEVELS,
  botDuels,
  isWonByFirst,
  PAIRINGS,
  percentOf,
  stockDuels,
  turnsIn,
} from './balance.ts';
import { ARENA_BOTS, onlyAttacks } from './bot.ts';
import { BASIC_ATTACK, JOB_STATS, SKILL_OFFERS } from './catalog.ts';
import { freshCharacter } from './character.ts';
import { randomCharacter } from './randomCharacters.ts';
import { arenaRules as rules } from './rules.ts';
import { setupOf } from './setup.ts';
import { JOBS } from './types.ts';

const seedOf = (number) => number.toString(16).padStart(64, '0');
const only = (id, cost, fixed, shares = {}) => ({
  id,
  cost,
  effects: [{ type: id, fixed, shares }],
});
const SKILLS = [
  BASIC_ATTACK,
  only('damage', 5, 10, { atk: 150, spd: 100 }),
  only('heal', 5, 5, { hp: 10 }),
  only('guard', 5, 30),
  only('poison', 5, 7),
  only('stun', 5, 1),
];

/** Two fighters with 100 HP, 20 ATK and 20 MP, whose blows do not vary. Seat 0 is the faster. */
function opening({ speeds = [10, 5], seed = 0, isFull = true, variancePercent = 0 } = {}) {
  const setup = setupOf(Array(2).fill(freshCharacter('warrior', 'ember')), isFull);
  const fighters = setup.fighters.map((fighter, seat) => ({
    ...fighter,
    stats: { hp: 100, atk: 20, mp: 20, spd: speeds[seat] },
    skills: SKILLS,
  }));
  return firstStep(rules, {
    setup: { ...setup, fighters, variancePercent },
    seed: seedOf(seed),
    nonces: [],
  });
}

function moveIn({ activeSeat: seat, turn }, name) {
  if (name === 'timeout') return { type: 'timeout', seat };
  if (name === 'surrender') return { type: 'forfeit', seat, cause: 'surrender' };
  return { type: 'useSkill', seat, turn, skill: name };
}

const after = (names, from = opening()) =>
  names.split(' ').reduce((step, name) => nextStep(rules, step, moveIn(step.state, name)), from);
const sidesAfter = (names) => after(names).state.sides;

test('damage is a fixed part and shares of the caster’s stats, and costs its MP', () => {
  expect(sidesAfter('damage')).toMatchObject([{ mp: 15 }, { hp: 100 - (10 + 30 + 10) }]);
});

test('damage varies by a tenth either way', () => {
  const blows = Array.from({ length: 200 }, (_, seed) => {
    return 100 - after('damage', opening({ seed, variancePercent: 10 })).state.sides[1].hp;
  });
  expect([Math.min(...blows), Math.max(...blows)]).toEqual([45, 55]);
});

test('healing stops at full HP', () => {
  expect([sidesAfter('attack heal')[1].hp, sidesAfter('attack heal guard heal')[1].hp]).toEqual([
    95, 100,
  ]);
});

test('a guard takes damage until it breaks', () => {
  expect(sidesAfter('guard attack')[0]).toMatchObject({ hp: 100, guard: 10 });
  expect(sidesAfter('guard attack attack attack')[0]).toMatchObject({ hp: 90, guard: 0 });
});

test('poison hurts at the start of three turns, through a guard, and can end the duel', () => {
  expect(sidesAfter('poison guard guard')[1]).toMatchObject({ hp: 86, guard: 30, poisonTurns: 1 });
  expect(sidesAfter('poison guard guard guard guard guard guard')[1]).toMatchObject({
    hp: 79,
    poison: 0,
  });
  const { state, events } = after('damage attack attack attack attack attack poison attack guard');
  expect([state.result, events.at(-2).type]).toEqual([
    { winners: [0], ending: 'knockout', places: [1, 2] },
    'poisoned',
  ]);
});

test('a stun takes one turn away, and never two in a row', () => {
  expect(after('stun').state).toMatchObject({ activeSeat: 0, sides: [{}, { dazed: true }] });
  expect(after('stun stun').state.activeSeat).toBe(1);
  expect(after('stun attack attack stun').state.activeSeat).toBe(0);
});

test('a skill that cannot be paid for, or was not brought, is refused', () => {
  const { state } = after('guard guard guard guard guard guard guard guard');
  const codes = ['guard', 'cleave', 'attack'].map(
    (name) => rules.refusal(state, moveIn(state, name))?.code,
  );
  expect(codes).toEqual(['no_mp', 'no_such_skill', undefined]);
});

test('the faster fighter starts, and a coin breaks a tie', () => {
  const firsts = (speeds) =>
    new Set(
      Array.from({ length: 20 }, (_, seed) => JSON.stringify(opening({ speeds, seed }).events)),
    );
  expect(firsts([5, 6])).toEqual(new Set(['[{"type":"faster","seat":1}]']));
  expect(firsts([5, 5])).toEqual(new Set([0, 1].map((seat) => `[{"type":"toss","seat":${seat}}]`)));
});

test('a timeout attacks, and a second in a row forfeits', () => {
  expect(sidesAfter('timeout')[1].hp).toBe(80);
  expect(after('timeout guard guard guard timeout').state.result).toBeNull();
  expect(after('timeout guard timeout').state.result).toEqual({
    winners: [1],
    ending: 'timeout',
    places: [2, 1],
  });
});

test('whoever gives up earns nothing, and a short duel for small stakes pays nobody', () => {
  const prizes = (names, isFull) =>
    after(names, opening({ isFull }))
      .events.at(-1)
      .prizes.map(({ xp, gold }) => `${xp} ${gold}`);
  const rounds = (count) => 'attack attack '.repeat(count);
  expect(prizes('damage attack damage', true)).toEqual(['100 50', '20 10']);
  expect(prizes('damage attack damage', false)).toEqual(['50 25', '10 5']);
  expect(prizes('surrender', true)).toEqual(['0 0', '100 50']);
  expect(prizes(`${rounds(2)}attack surrender`, false)).toEqual(['0 0', '0 0']);
  expect(prizes(`${rounds(3)}surrender`, false)).toEqual(['0 0', '50 25']);
});

function anyDuel(seed, level) {
  const random = new Random(new Uint8Array(32), seed * 64);
  const anyone = () =>
    randomCharacter(
      random.pick(JOBS),
      level,
      { weapon: random.below(4), armour: random.below(4) },
      random,
    );
  return { setup: setupOf([anyone(), anyone()], true), seed: seedOf(seed), nonces: ['', ''] };
}

/** Takes each wished skill that can be paid for, over and over, and otherwise attacks. */
function playOut(opened, wishes) {
  const steps = [firstStep(rules, opened)];
  const moves = [];
  for (let step = steps[0]; !step.state.result && steps.length < 200; step = steps.at(-1)) {
    const { skills } = opened.setup.fighters[step.state.activeSeat];
    const wished = moveIn(
      step.state,
      skills[wishes[moves.length % wishes.length] % skills.length].id,
    );
    moves.push(rules.refusal(step.state, wished) ? moveIn(step.state, 'attack') : wished);
    steps.push(nextStep(rules, step, moves.at(-1)));
  }
  return { steps, moves };
}

test('HP and MP stay in range, MP never comes back, and every duel ends', () => {
  const wishes = fc.array(fc.nat(4), { minLength: 1, maxLength: 12 });
  const check = (seed, level, wished) => {
    const opened = anyDuel(seed, level);
    const { steps } = playOut(opened, wished);
    const isSound = ({ state }, index) =>
      state.sides.every(({ hp, mp, guard }, seat) => {
        const { stats } = opened.setup.fighters[seat];
        const mostMp = steps[index - 1]?.state.sides[seat].mp ?? stats.mp;
        return hp >= 0 && hp <= stats.hp && mp >= 0 && mp <= mostMp && guard >= 0;
      });
    return steps.every(isSound) && steps.at(-1).state.result?.ending === 'knockout';
  };
  const level = fc.integer({ min: 1, max: 15 });
  fc.assert(fc.property(fc.nat(100_000), level, wishes, check), { seed: 10, numRuns: 500 });
});

test('a recorded duel replays after the catalog’s numbers have changed', () => {
  const opened = anyDuel(1, 12);
  const { steps, moves } = playOut(opened, [1, 2, 3, 4, 0]);
  const players = ['a', 'b'].map((id) => ({ id, name: id, bot: false }));
  const start = { ...opened, id: 'm', game: 'arena', rulesVersion: 1, players, startedAt: 0 };
  const file = JSON.stringify(
    recordOf(start, moves, { result: steps.at(-1).state.result, endedAt: 0 }),
  );

  const skills = Object.values(SKILL_OFFERS).flatMap((offers) =>
    offers.flatMap((offer) => offer.skills),
  );
  const scale = (by) => {
    for (const skill of skills) skill.cost *= by;
    for (const { base } of Object.values(JOB_STATS)) base.atk *= by;
  };
  scale(2);
  try {
    expect(anyDuel(1, 12).setup).not.toEqual(JSON.parse(file).setup);
    expect(verifyRecord(JSON.parse(file)).steps).toHaveLength(steps.length);
  } finally {
    scale(0.5);
  }
});

test.each(PAIRINGS)('the stock %s and the stock %s are an even match', (...jobs) => {
  const share = percentOf(stockDuels(jobs, ARENA_BOTS.sensible, 500), isWonByFirst);
  expect(Math.abs(share - 50)).toBeLessThanOrEqual(5);
});

test.each(BALANCED_LEVELS)('the catalog meets its balance goals at level %i', (level) => {
  const bot = ARENA_BOTS.sensible;
  const pairings = PAIRINGS.map((jobs) =>
    botDuels(
      level,
      jobs.map((job) => ({ job, bot })),
      400,
    ),
  );
  for (const ends of pairings)
    expect(percentOf(ends, isWonByFirst)).toSatisfy((share) => share >= 40 && share <= 60);
  expect(
    percentOf(pairings.flat(), (end) => turnsIn(end) >= 8 && turnsIn(end) <= 20),
  ).toBeGreaterThan(75);
  expect(
    percentOf(botDuels(level, [{ bot }, { bot: onlyAttacks }], 100), isWonByFirst),
  ).toBeGreaterThan(85);
});
