import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { naturalBest } from '../../../../common/games/roulette/bot.ts';
import { moversPosition } from '../../../../common/games/roulette/judge.ts';
import { stateAt } from '../../../../common/games/roulette/puzzle.ts';
import { rouletteRules as rules } from '../../../../common/games/roulette/rules.ts';
import { positionAt, roulettePuzzles } from '../../../../common/games/roulette/solver/puzzles.ts';
import { Random, streamKey } from '../../../../common/random.ts';
import lines from '../../../../server/games/roulette/puzzles.json' with { type: 'json' };
import { rouletteSolver } from '../../../../server/games/roulette/solver.ts';
import { factsOf, inEnglish, inKorean } from './sentences.ts';

const solver = rouletteSolver();
const puzzles = roulettePuzzles(solver);
const random = new Random(streamKey('', ['sentences']));

function sentencesFor(position, action) {
  const { why } = puzzles.solve(position, action);
  const facts = factsOf(why, moversPosition(stateAt(position)));
  return [inEnglish(facts), inKorean(facts)];
}

const VERBS = {
  heal: /^heal/,
  search: /^search/,
  bomb: /^arm/,
  fireSelf: /yourself/,
  fireEnemy: /opponent/,
};
const actionIn = (words) => Object.keys(VERBS).find((action) => VERBS[action].test(words));

/** The actions that a sentence tells the player to take. */
function ordersIn(sentence) {
  const orders =
    /\b(heal|search|arm a bomb|fire at your\w* ?(?:opponent)?)\b(?: (twice|\d times))?(?! for| frees| that)/g;
  return [...sentence.toLowerCase().matchAll(orders)].flatMap(([, verb, often = '1']) =>
    Array(often === 'twice' ? 2 : Number.parseInt(often, 10)).fill(actionIn(verb)),
  );
}

/** Plays a turn by the rules with this round next: these actions, and then the solver's. */
function playTurn(position, round, actions) {
  let state = stateAt(position);
  const next = state.cylinder.indexOf(round, state.chamberIndex);
  state.cylinder = state.cylinder
    .with(next, state.cylinder[state.chamberIndex])
    .with(state.chamberIndex, round);
  for (let at = 0; ; at++) {
    const known = moversPosition(state);
    const action = actions[at] ?? naturalBest(known, solver.chances(known));
    const { items } = state.duelists[0];
    const move = action.startsWith('fire')
      ? { type: 'fire', target: action === 'fireSelf' ? 'self' : 'enemy', seat: 0, turn: 1 }
      : { type: 'useItem', slot: items.indexOf(action), seat: 0, turn: 1 };
    if (rules.refusal(state, move)) throw new Error(`${action} is not allowed`);
    const played = rules.apply(state, move, random);
    state = played.state;
    if (move.type === 'useItem') continue;
    return {
      hp: state.duelists[0].hp,
      enemyHp: state.duelists[1].hp,
      hasTurn: state.activeSeat === 0,
      reloads: played.events.some(({ type }) => type === 'load'),
      shot: played.events[0],
      held: (item) => items.filter((own) => own === item.toLowerCase()).length,
      chance: solver.chances({ ...known, peek: round })[action],
    };
  }
}

/** What each wording claims, of the turn that it advises and of its rival. */
const CLAIMS = [
  [/you win on the spot/i, (own, rival) => own.enemyHp === 0 && rival.enemyHp > 0],
  [/you live on/i, (own, rival) => own.hp > 0 && rival.hp === 0],
  [/you keep the turn/i, (own, rival) => own.hasTurn && !rival.hasTurn && !own.reloads],
  [/you move first after/i, (own, rival) => own.hasTurn && !rival.hasTurn && own.reloads],
  [/have to take the next/, (own, rival) => !own.hasTurn && rival.hasTurn && !own.reloads],
  [/have to move first after/, (own, rival) => !own.hasTurn && rival.hasTurn && own.reloads],
  [
    /left with (1 heart|[2-5] hearts) instead of (\d)/,
    (own, rival, [one], other) => `${own.enemyHp} ${rival.enemyHp}` === `${one} ${other}`,
  ],
  [
    /turn with ([2-5] hearts) instead of (\d)/,
    (own, rival, [one], other) => `${own.hp} ${rival.hp}` === `${one} ${other}`,
  ],
  [/save a (\w+) for/, (own, rival, item) => own.held(item) > rival.held(item)],
  [
    /keep a Bomb that/,
    (own, rival) => own.held('bomb') > rival.held('bomb') && !rival.shot.live && rival.shot.bomb,
  ],
  [
    /keep a Search that/,
    (own, rival) =>
      own.held('search') > rival.held('search') && isDeepStrictEqual(own.shot, rival.shot),
  ],
  [/spent (\w+) frees/, (own, rival, item) => own.held(item) < rival.held(item)],
  [/take the hit/, (own, rival) => own.hp < rival.hp && own.enemyHp > rival.enemyHp],
];

function isTrue(sentence, position, best) {
  const [, round, count, of] = sentence.match(/round is (live|blank)(?: \((\d) in (\d)\))?/);
  const left = position.live + position.blank;
  const isKnown = position.peek === round || position[round] === left;
  const orders = ordersIn(sentence);
  const own = playTurn(position, round, orders);
  const [, instead] = sentence.match(/(?:% for|while) (\w+ \w+ ?\w* ?\w*)/);
  const rival = playTurn(position, round, [actionIn(instead) ?? orders.at(-1)]);
  const [pattern, holds] = CLAIMS.find(([wording]) => wording.test(sentence));
  const chances = [own.enemyHp > 0 && own.chance, rival.hp > 0 && rival.chance].filter(
    (chance) => chance !== false,
  );
  const percents = sentence.match(/[\d.]+(?=%)/g);
  return (
    orders[0] === best &&
    (count ? !isKnown && `${count} ${of}` === `${position[round]} ${left}` : isKnown) &&
    holds(own, rival, ...sentence.match(pattern).slice(1)) &&
    own.chance > rival.chance &&
    chances.every((chance, at) => Math.abs(100 * chance - percents[at]) < 1)
  );
}

/** A match's mistakes can be in any position, also those in which the obvious action is best. */
const OF_MATCHES = Array.from({ length: 500 }, () => {
  const hand = () =>
    Array.from({ length: random.below(7) }, () => random.pick([...'HSB'])).join('');
  const live = random.below(4);
  const blank = live > 0 ? random.below(4) : 1 + random.below(3);
  return [1 + random.below(5), 1 + random.below(5), hand(), hand(), live, blank, 0, '', 0].join();
});

test('for every answer to every puzzle, playing out the sentence by the rules bears it out', () => {
  const figuresIn = (sentence) =>
    `${sentence
      .replace('twice', '2')
      .match(/[\d.]*\d/g)
      ?.sort()}`;
  const faulty = [];
  for (const line of [...lines.daily, ...lines.endless, ...OF_MATCHES]) {
    const position = positionAt(line);
    const { best, chances } = puzzles.solve(position, 'fireEnemy');
    for (const action of Object.keys(chances)) {
      if (!puzzles.solve(position, action).why) continue;
      const [english, korean] = sentencesFor(position, action);
      if (!isTrue(english, position, best) || figuresIn(english) !== figuresIn(korean))
        faulty.push([line, action, english, korean]);
    }
  }
  expect(faulty.slice(0, 3)).toEqual([]);
});

test('a point that comes later in the turn is told with the moves that lead to it', () => {
  expect(sentencesFor(positionAt('1,3,HHSB,,1,1,0,,2'), 'fireSelf')).toMatchInlineSnapshot(`
    [
      "Heal twice and search. If the round is live (1 in 2), arm a Bomb and fire at your opponent, and you live on with 87% to win, while firing at yourself costs you the duel.",
      "2번 회복하고 탐색하세요. 실탄일 경우(2발 중 1발) 폭탄을 장착하고 상대에게 쏘면 살아남아 승률이 87%이지만, 자신에게 쏘면 이번 차례에 집니다.",
    ]
  `);
  expect(sentencesFor(positionAt('5,2,SB,B,2,2,0,,1'), 'fireEnemy')).toMatchInlineSnapshot(`
    [
      "Fire at your opponent. If the round is blank (2 in 4), you save a Search for later: 100% to win, against 99% for searching first.",
      "상대에게 쏘세요. 공탄일 경우(4발 중 2발) 탐색을 하나 아껴 승률이 100%이고, 먼저 탐색하면 99%입니다.",
    ]
  `);
});
