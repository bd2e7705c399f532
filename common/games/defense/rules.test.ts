import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordOf } from '../../record/record.ts';
import { verifyRecord } from '../../record/verify.ts';
import { firstStep, tryBeat } from '../../replay.ts';
import { botRun, STARTER_SETUP, seedOf, squadSetup } from './balance.ts';
import { MONSTERS, RUN_NUMBERS, STAGES, TOWERS } from './catalog.ts';
import { lengthOf, pointAt } from './field.ts';
import { defenseRules as rules, rulesFor } from './rules.ts';
import { VERSIONS } from './versions.ts';

const KINDS = TOWERS.map(({ kind }) => kind);
const opening = (setup, seed = 0) => firstStep(rules, { setup, seed: seedOf(seed), nonces: [''] });
const after = (step, ticks, ...moves) =>
  tryBeat(
    rules,
    step,
    ticks,
    moves.map((move) => ({ ...move, seat: 0 })),
  ).step;
const build = (kind, x, y) => ({ type: 'build', kind, x, y });
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** One stage on a straight road along y = 360, with these towers beside it. */
function trial(groups, builds, hpPercent = 10_000) {
  const stages = [{ hpPercent, groups: groups.map(([monster, count]) => ({ monster, count })) }];
  const step = opening({ ...squadSetup(KINDS, 0), stages, startGold: 1000 });
  const path = [-40, 1200].map((x) => ({ x, y: 360 }));
  return after({ ...step, state: { ...step.state, path } }, 0, ...builds, {
    type: 'skipBreak',
    stage: 1,
  });
}

/** By monster, the HP that each has lost at the first tick at which any has. */
function firstHit(groups, kind) {
  let step = trial(groups, [build(kind, 500, 290)]);
  const losses = () => step.state.monsters.map(({ hp, maxHp }) => maxHp - hp);
  while (!losses().some(Boolean)) step = after(step, 1);
  return { step, losses: losses().filter(Boolean) };
}

const spec = (kind) => [...TOWERS, ...MONSTERS].find((one) => one.kind === kind);

test('armour blunts a hit, but not a mage’s; a shell and a bolt reach several', () => {
  const lossesBy = (kind, monster, count = 1) => firstHit([[monster, count]], kind).losses;
  expect(lossesBy('archer', 'knight')).toEqual([spec('archer').damage - spec('knight').armour]);
  expect(lossesBy('repeater', 'knight')).toEqual([spec('repeater').damage / 5]);
  expect(lossesBy('mage', 'knight')).toEqual([spec('mage').damage]);
  expect(lossesBy('archer', 'rat', 12)).toHaveLength(1);
  expect(lossesBy('cannon', 'rat', 12)).toHaveLength(5);
  expect(lossesBy('storm', 'rat', 12)).toHaveLength(4);
});

test('frost slows, and poison both hurts and stops a troll’s healing', () => {
  const inASecond = (monster, kind, read) => {
    const { step } = firstHit([[monster, 1]], kind);
    const later = after(after(step, 0, { type: 'sell', tower: 1 }), 60);
    return read(rules.view(later.state).monsters[0]) - read(rules.view(step.state).monsters[0]);
  };
  const slowed = (spec('slime').speed * (100 - spec('frost').slowPercent)) / 100;
  expect(inASecond('slime', 'frost', ({ distance }) => distance) - slowed).toSatisfy(
    (off) => Math.abs(off) < 1,
  );
  expect(inASecond('troll', 'mage', ({ hp }) => hp)).toBe(spec('mage').damage);
  expect(inASecond('troll', 'venom', ({ hp }) => hp)).toBeCloseTo(-spec('venom').poison, -1);
});

test('a slowed knight keeps its armour in version 1, and loses it in version 2', () => {
  const { step } = firstHit([['knight', 1]], 'frost');
  const hpOf = ({ monsters }) => monsters[0].hp;
  const secondHits = VERSIONS.map(rulesFor).map(({ advance }) => {
    let { state } = step;
    while (hpOf(state) === hpOf(step.state)) state = advance(state, 1).state;
    return hpOf(step.state) - hpOf(state);
  });
  expect(secondHits).toEqual([Math.ceil(spec('frost').damage / 5), spec('frost').damage]);
});

test('a tower stays on the monster that entered its range first, even when another overtakes it', () => {
  let step = trial(
    [
      ['knight', 1],
      ['wolf', 1],
    ],
    [build('repeater', 170, 290)],
  );
  const targets = [];
  let isOvertaken = false;
  for (let tick = 0; tick < 300; tick++) {
    step = after(step, 1);
    const [{ firedOn, inRange }] = step.state.towers;
    const [knight, wolf] = step.state.monsters;
    isOvertaken ||= inRange.length === 2 && wolf.subunits > knight.subunits;
    if (firedOn && inRange.includes(knight.id)) targets.push(firedOn === knight.id);
  }
  expect([isOvertaken, new Set(targets)]).toEqual([true, new Set([true])]);
});

test('a monster at the house deals its attack and pays nothing; a win adds HP and gold', () => {
  const { state } = after(
    trial(
      [
        ['troll', 1],
        ['slime', 1],
      ],
      [],
    ),
    5000,
  );
  const gold = 1000 + RUN_NUMBERS.goldPerStage;
  expect(state).toMatchObject({
    result: { winners: [0], ending: 'held' },
    houseHp: 2,
    gold,
    score: RUN_NUMBERS.scorePerStage + 2 * RUN_NUMBERS.scorePerHouseHp + gold,
  });
});

test('a paused run stands still, and a repeated upgrade is charged once', () => {
  const upgrade = { type: 'upgrade', seat: 0, tower: 1, level: 1 };
  const paused = after(trial([['slime', 1]], [build('archer', 500, 290)]), 10, { type: 'pause' });
  const { step, refusals } = tryBeat(rules, paused, 100, [upgrade, upgrade]);
  expect([step.state.tick, step.state.gold, refusals[1].code]).toEqual([10, 910, 'stale_level']);
});

const anyMove = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('build'),
      kind: fc.constantFrom(...KINDS, 'catapult'),
      x: fc.noBias(fc.integer({ min: -50, max: 1330 })),
      y: fc.noBias(fc.integer({ min: -50, max: 770 })),
    }),
  },
  fc.record({ type: fc.constantFrom('upgrade', 'upgrade', 'sell'), pick: fc.nat() }),
  fc.record({ type: fc.constant('skipBreak') }),
);

/** Plays tick by tick, and shows `see` each state with the one before it. */
function forAnyRun(see) {
  const run = fc.tuple(
    fc.nat(1000),
    fc.subarray(KINDS, { minLength: 1, maxLength: 5 }),
    fc.array(fc.tuple(fc.noBias(fc.nat(120)), anyMove), { minLength: 60, maxLength: 90 }),
  );
  const play = ([seed, squad, moves]) => {
    let step = opening({ ...squadSetup(squad, 1), startGold: 900, houseHp: 30 }, seed);
    const take = (ticks, ...wanted) => {
      const next = after(step, ticks, ...wanted);
      see(step.state, next.state, next.number > step.number ? next.events : []);
      step = next;
    };
    for (const [ticks, move] of moves) {
      for (let tick = 0; tick < ticks; tick++) take(1);
      const { towers, stage } = step.state;
      const { id = 0, level = 1 } = towers[(move.pick ?? 0) % towers.length] ?? {};
      take(0, { ...move, tower: id, level, stage });
    }
  };
  fc.assert(fc.property(run, play), { seed: 9, numRuns: 30 });
}

test('gold is accounted for to the coin, no monster pays twice, and selling never profits', () => {
  const seen = { kills: 0, sales: 0, clears: 0 };
  const faults = [];
  let paidFor = new Set();
  let spentOn = new Map();
  forAnyRun((before, state, events) => {
    if (before.lastId === 0) [paidFor, spentOn] = [new Set(), new Map()];
    const breaches = events.filter(({ type }) => type === 'breach').length;
    const gone = before.monsters.filter(({ id }) => !state.monsters.some((one) => one.id === id));
    // Those that were furthest along are the ones that reached the house.
    const killed = gone.sort((one, other) => other.subunits - one.subunits).slice(breaches);
    let due = 0;
    for (const { id, spec: monster } of killed) {
      if (paidFor.has(id)) faults.push(`monster ${id} paid twice`);
      paidFor.add(id);
      due += monster.gold + Math.floor(before.stage / RUN_NUMBERS.stagesPerBonus);
      seen.kills += 1;
    }
    for (const { type, tower, kind, stage } of events) {
      const cost = { build: spec(kind)?.price, upgrade: spec(kind)?.price * 0.8 }[type] ?? 0;
      const refund = type === 'sell' ? Math.floor(spentOn.get(tower) / 2) : 0;
      spentOn.set(tower, (spentOn.get(tower) ?? 0) + cost);
      due += refund - cost + (type === 'cleared' ? stage * RUN_NUMBERS.goldPerStage : 0);
      if (type === 'sell' && state.gold - before.gold >= spentOn.get(tower)) faults.push('profit');
      seen.sales += Number(type === 'sell');
      seen.clears += Number(type === 'cleared');
    }
    if (state.gold - before.gold !== due || state.gold < 0) faults.push(`gold at ${state.tick}`);
  });
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});

test('nothing is built on the path, the house or another tower, or from outside the squad', () => {
  let built = 0;
  forAnyRun((before, { towers, path, setup }) => {
    if (towers.length <= before.towers.length) return;
    const tower = towers.at(-1);
    const road = Array.from({ length: lengthOf(path) }, (_, distance) => pointAt(path, distance));
    expect(Math.min(...road.map((point) => gap(point, tower)))).toBeGreaterThan(28 + 30);
    expect(gap(path.at(-1), tower)).toBeGreaterThan(60 + 30);
    expect(Math.min(...before.towers.map((other) => gap(other, tower)))).toBeGreaterThan(60);
    expect(Math.min(tower.x, tower.y, 1280 - tower.x, 720 - tower.y)).toBeGreaterThanOrEqual(30);
    expect(setup.squad.map(({ kind }) => kind)).toContain(tower.kind);
    built += 1;
  });
  expect(built).toBeGreaterThan(100);
});

test('a run replays from its setup, seed and moves, also after the catalog has changed', () => {
  const { state, beats } = botRun(STARTER_SETUP, 3);
  const players = [{ id: 'a', name: 'a', bot: false }];
  const start = { id: 'm', game: 'defense', rulesVersion: rules.version, players, startedAt: 0 };
  const opened = { ...start, setup: STARTER_SETUP, seed: seedOf(3), nonces: [''] };
  const file = JSON.stringify(recordOf(opened, beats, { result: state.result, endedAt: 0 }));

  const numbers = [RUN_NUMBERS, ...TOWERS, ...MONSTERS, ...STAGES];
  const originals = numbers.map((one) => ({ ...one }));
  try {
    for (const one of numbers)
      for (const name of Object.keys(one)) if (typeof one[name] === 'number') one[name] *= 2;
    expect(botRun(squadSetup(['archer', 'cannon', 'frost'], 0), 3).state.score).not.toBe(
      state.score,
    );
    const { steps } = verifyRecord(JSON.parse(file));
    expect(steps.at(-1).events.at(-1)).toMatchObject({ type: 'end', score: state.score });
  } finally {
    for (const [index, one] of numbers.entries()) Object.assign(one, originals[index]);
  }
});
