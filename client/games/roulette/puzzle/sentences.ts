// Puts the facts of a puzzle's solution into words. It needs no browser, so that a test can hold it against the rules.
import type { Round } from '../../../../common/cylinder.ts';
import {
  type Action,
  liveChanceIn,
  type Position,
} from '../../../../common/games/roulette/position.ts';
import type { Point, Why } from '../../../../common/games/roulette/puzzle.ts';
import { percentsApart } from '../../../percent.ts';

/** An action, and how often in a row it is taken. Only Heal can be repeated. */
type Step = [action: Action, times: number];

interface Facts {
  /** What to do before anything more is known. */
  plan: Step[];
  /** What to do once a Search has found `round`. */
  rest: Step[];
  round: Round;
  /** How many of the rounds left are of that kind, and how many are left. Null if the next one is known. */
  odds: [number, number] | null;
  isLastRound: boolean;
  point: Point;
  waste: 'bomb' | 'search' | null;
  rival: Action;
  /** Whether the rival is the shot that the best action only prepares. */
  isSameShot: boolean;
  chance: string;
  rivalChance: string;
}

function stepsOf(actions: Action[]): Step[] {
  const steps: Step[] = [];
  for (const action of actions) {
    const last = steps.at(-1);
    if (last?.[0] === action) last[1] += 1;
    else steps.push([action, 1]);
  }
  return steps;
}

/** What the rival does with the item that the best action saves, if it is plainly in vain. */
function wasteIn({ point, round, line, rivalLine }: Why): Facts['waste'] {
  if (point.type !== 'savesItem') return null;
  if (point.item === 'bomb') return round === 'blank' ? 'bomb' : null;
  return `${rivalLine.filter((action) => action !== 'search')}` === `${line}` ? 'search' : null;
}

export function factsOf(why: Why, position: Position): Facts {
  const { line, round, point, rival } = why;
  const left = position.live + position.blank;
  const isKnown = Number.isInteger(liveChanceIn(position));
  const planned = (!isKnown && line.indexOf('search') + 1) || line.length;
  const [chance = '', rivalChance = ''] = percentsApart([why.chance, why.rivalChance]);
  return {
    plan: stepsOf(line.slice(0, planned)),
    rest: stepsOf(line.slice(planned)),
    round,
    odds: isKnown ? null : [position[round], left],
    isLastRound: left === 1,
    point,
    waste: wasteIn(why),
    rival,
    isSameShot: rival === line.at(-1),
    chance,
    rivalChance,
  };
}

const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const hearts = (count: number): string => `${count} ${count === 1 ? 'heart' : 'hearts'}`;

const ORDERS: Record<Action, string> = {
  heal: 'heal',
  search: 'search',
  bomb: 'arm a Bomb',
  fireSelf: 'fire at yourself',
  fireEnemy: 'fire at your opponent',
};

const RIVALS: Record<Action, string> = {
  heal: 'healing first',
  search: 'searching first',
  bomb: 'arming a Bomb first',
  fireSelf: 'firing at yourself',
  fireEnemy: 'firing at your opponent',
};

const WASTES = {
  bomb: 'you keep a Bomb that would have been wasted',
  search: 'you keep a Search that would not have changed your shot',
};

function orders(steps: Step[]): string {
  const each = steps.map(([action, times]) => {
    const often = times === 2 ? 'twice' : `${times} times`;
    return times > 1 ? `${ORDERS[action]} ${often}` : ORDERS[action];
  });
  return new Intl.ListFormat('en-GB').format(each);
}

function outcome(facts: Facts): string {
  const { point, waste, isLastRound, chance, rivalChance } = facts;
  const instead = facts.isSameShot ? 'firing right away' : RIVALS[facts.rival];
  const chances = `${chance} to win, against ${rivalChance} for ${instead}`;
  switch (point.type) {
    case 'winsAtOnce':
      return `you win on the spot, while ${instead} leaves you at ${rivalChance}`;
    case 'survives':
      return `you live on with ${chance} to win, while ${instead} costs you the duel`;
    case 'keepsTurn':
      return `you ${isLastRound ? 'move first after the reload' : 'keep the turn'}: ${chances}`;
    case 'passesTurn':
      return `they have to ${isLastRound ? 'move first after the reload' : 'take the next shot'}: ${chances}`;
    case 'hitsHarder':
      return `they are left with ${hearts(point.hearts)} instead of ${point.rivalHearts}, which gives you ${chances}`;
    case 'moreHearts':
      return `you end the turn with ${hearts(point.hearts)} instead of ${point.rivalHearts}, which gives you ${chances}`;
    case 'savesItem':
      return `${waste ? WASTES[waste] : `you save a ${capitalized(point.item)} for later`}: ${chances}`;
    case 'freesSlot':
      return `the spent ${capitalized(point.item)} frees a slot for the next deal: ${chances}`;
    case 'takesHit':
      return `you take the hit yourself, which oddly pays: ${chances}`;
  }
}

export function inEnglish(facts: Facts): string {
  const { plan, rest, round, odds } = facts;
  if (!odds)
    return `The next round is ${round}, so ${orders(plan)}. ${capitalized(outcome(facts))}.`;
  const first = rest.length > 0 && plan.length === 1 ? ' first' : '';
  const then = rest.length > 0 ? `${orders(rest)}, and ` : '';
  return `${capitalized(orders(plan))}${first}. If the round is ${round} (${odds[0]} in ${odds[1]}), ${then}${outcome(facts)}.`;
}

/** Each of these nouns ends in a consonant, and so takes the same particles. */
const NOUNS = { live: '실탄', blank: '공탄', heal: '회복', search: '탐색', bomb: '폭탄' };

/** The stems to which 고, 면 and 세요 are added. */
const STEMS: Record<Action, string> = {
  heal: '회복하',
  search: '탐색하',
  bomb: '폭탄을 장착하',
  fireSelf: '자신에게 쏘',
  fireEnemy: '상대에게 쏘',
};

function stemOf(steps: Step[]): string {
  return steps
    .map(([action, times]) => `${times > 1 ? `${times}번 ` : ''}${STEMS[action]}`)
    .join('고 ');
}

const KOREAN_WASTES: typeof WASTES = {
  bomb: '헛되이 쓸 뻔한 폭탄을 아껴',
  search: '써 봐야 달라질 것 없는 탐색을 아껴',
};

function koreanOutcome(facts: Facts): string {
  const { point, waste, isLastRound, rival, chance, rivalChance } = facts;
  const other = `${rival.startsWith('fire') ? '' : '먼저 '}${STEMS[rival]}면`;
  const instead = facts.isSameShot ? '그냥 쏘면' : other;
  const chances = `승률이 ${chance}이고, ${instead} ${rivalChance}입니다`;
  switch (point.type) {
    case 'winsAtOnce':
      return `그 자리에서 이기지만, ${instead} 승률이 ${rivalChance}입니다`;
    case 'survives':
      return `살아남아 승률이 ${chance}이지만, ${instead} 이번 차례에 집니다`;
    case 'keepsTurn':
      return `${isLastRound ? '재장전 뒤에도 내가 먼저 두게 되어' : '내 차례가 이어져'} ${chances}`;
    case 'passesTurn':
      return `${isLastRound ? '재장전 뒤 첫 차례를' : '다음 차례를'} 상대에게 넘겨 ${chances}`;
    case 'hitsHarder':
      return `상대 하트가 ${point.rivalHearts}개가 아닌 ${point.hearts}개만 남아 ${chances}`;
    case 'moreHearts':
      return `내 하트가 ${point.rivalHearts}개가 아닌 ${point.hearts}개가 되어 ${chances}`;
    case 'savesItem':
      return `${waste ? KOREAN_WASTES[waste] : `${NOUNS[point.item]}을 하나 아껴`} ${chances}`;
    case 'freesSlot':
      return `${NOUNS[point.item]}을 쓴 칸이 비어 새 아이템을 받을 수 있으니 ${chances}`;
    case 'takesHit':
      return `내가 맞는 쪽이 오히려 나아 ${chances}`;
  }
}

export function inKorean(facts: Facts): string {
  const { plan, rest, round, odds } = facts;
  const outcome = koreanOutcome(facts);
  if (!odds) return `다음 탄은 ${NOUNS[round]}이니 ${stemOf(plan)}세요. 그러면 ${outcome}.`;
  const first = rest.length > 0 && plan.length === 1 ? '먼저 ' : '';
  const then = rest.length > 0 ? ` ${stemOf(rest)}면` : '';
  return `${first}${stemOf(plan)}세요. ${NOUNS[round]}일 경우(${odds[1]}발 중 ${odds[0]}발)${then} ${outcome}.`;
}
