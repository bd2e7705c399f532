import { roulette } from '../../../common/games/roulette/game.ts';
import { freshDuelist, SETUP } from '../../../common/games/roulette/setup.ts';
import type { Aim, Item, Roulette, State } from '../../../common/games/roulette/types.ts';
import { housePlayer } from '../../../common/house.ts';
import { localize } from '../../language.ts';
import { LEARNER, type Lesson, type ScriptedMove, type Stage } from '../../lessons/Lesson.ts';
import { stagedCylinder } from '../../revolver/stagedCylinder.ts';

const HOUSE = 1;

/** The learner is to move, and only they have items. */
function position(
  rounds: string,
  hearts: [own: number, house: number],
  items: Item[] = [],
  aim: Aim = 'self',
): State {
  const { cylinder, chamberIndex } = stagedCylinder(rounds);
  const fresh = { ...freshDuelist(SETUP), timeoutsInRow: 0 };
  return {
    setup: SETUP,
    duelists: [
      { ...fresh, hp: hearts[0], aim, items: fresh.items.map((_, slot) => items[slot] ?? '') },
      { ...fresh, hp: hearts[1], aim: 'enemy' },
    ],
    cylinder,
    chamberIndex,
    searched: false,
    aimsThisTurn: 0,
    turn: chamberIndex + 1,
    activeSeat: LEARNER,
    result: null,
  };
}

function fire(target: Aim, seat = LEARNER): ScriptedMove<Roulette> {
  return { type: 'fire', seat, target };
}

function useSlot(slot: number): ScriptedMove<Roulette> {
  return { type: 'useItem', seat: LEARNER, slot };
}

const counts: Stage<Roulette> = {
  position: position('|LLBLLL', [5, 5]),
  steps: [
    {
      move: fire('enemy'),
      text: localize(
        {
          prompt:
            'Five rounds are live and one is blank, in a secret order. Aim at your opponent, then fire.',
          hint: 'This round is probably live. Choose Opponent first.',
        },
        {
          prompt: '실탄 다섯 발과 공탄 한 발이 있고, 순서는 비밀입니다. 상대를 겨누고 쏘세요.',
          hint: '실탄일 가능성이 큽니다. 먼저 ‘상대에게’를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'A live round costs a heart. Take all five to win.',
    '실탄은 하트를 하나 깎습니다. 다섯 개를 다 깎으면 이깁니다.',
  ),
};

const blankAtYourself: Stage<Roulette> = {
  position: position('LBBL|BB', [4, 4], [], 'enemy'),
  steps: [
    {
      move: fire('self'),
      text: localize(
        {
          prompt: 'Watch the counts: no live round is left. So fire at yourself.',
          hint: 'A shot at your opponent always ends your turn. Choose Myself.',
        },
        {
          prompt: '남은 탄 수를 보세요. 실탄이 없습니다. 나에게 쏘세요.',
          hint: '상대에게 쏘면 언제나 차례가 끝납니다. ‘나에게’를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'A blank at yourself keeps the turn. Any other shot ends it.',
    '나에게 쏜 공탄은 차례를 이어 줍니다. 그 밖에는 차례가 넘어갑니다.',
  ),
};

const search: Stage<Roulette> = {
  position: position('LB|LBBL', [3, 3], ['search']),
  steps: [
    {
      move: useSlot(0),
      text: localize(
        {
          prompt: 'Two live, two blank. Don’t guess: use your Search.',
          hint: 'That would be a guess. Use the Search first.',
        },
        {
          prompt: '실탄 둘, 공탄 둘입니다. 찍지 말고 탐색을 쓰세요.',
          hint: '지금 쏘면 운에 맡기게 됩니다. 먼저 탐색을 쓰세요.',
        },
      ),
    },
    {
      move: fire('enemy'),
      text: localize(
        {
          prompt: 'Only you know that the next round is live. Fire at your opponent.',
          hint: 'That would cost you a heart. Choose Opponent.',
        },
        {
          prompt: '다음 탄이 실탄이라는 것은 나만 압니다. 상대에게 쏘세요.',
          hint: '그러면 내 하트를 잃습니다. ‘상대에게’를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'A sure hit. Items never end your turn.',
    '명중입니다. 아이템은 써도 차례가 끝나지 않습니다.',
  ),
};

const heal: Stage<Roulette> = {
  position: position('BBB|LLL', [1, 3], ['heal']),
  steps: [
    {
      move: useSlot(0),
      text: localize(
        {
          prompt: 'Only live rounds are left, and you have one heart. Use your Heal.',
          hint: 'With one heart, the next hit on you is the end. Heal first.',
        },
        {
          prompt: '실탄만 남았는데 내 하트는 하나뿐입니다. 회복을 쓰세요.',
          hint: '하트가 하나면 한 발에 끝납니다. 먼저 회복을 쓰세요.',
        },
      ),
    },
    {
      move: fire('enemy'),
      replies: [fire('enemy', HOUSE)],
      text: localize(
        {
          prompt: 'Two hearts. Now fire at your opponent.',
          hint: 'Every round is live. Choose Opponent.',
        },
        {
          prompt: '하트가 둘이 되었습니다. 이제 상대에게 쏘세요.',
          hint: '모두 실탄입니다. ‘상대에게’를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'The House hit back, but the Heal saved you.',
    '반격을 맞았지만 회복 덕분에 살아남았습니다.',
  ),
};

const bomb: Stage<Roulette> = {
  position: position('BLBB|LL', [3, 3], ['bomb']),
  steps: [
    {
      move: useSlot(0),
      text: localize(
        {
          prompt: 'A Bomb doubles your next shot. Both rounds are live, so arm it now.',
          hint: 'A sure hit is the time for a Bomb. Arm it first.',
        },
        {
          prompt: '폭탄은 다음 한 발을 두 배로 만듭니다. 두 발 다 실탄이니 지금 쓰세요.',
          hint: '명중이 확실할 때가 기회입니다. 먼저 폭탄을 쓰세요.',
        },
      ),
    },
    {
      move: fire('enemy'),
      text: localize(
        { prompt: 'Fire at your opponent.', hint: 'The Bomb would hurt you too. Choose Opponent.' },
        { prompt: '상대에게 쏘세요.', hint: '폭탄은 나에게도 터집니다. ‘상대에게’를 누르세요.' },
      ),
    },
  ],
  outcome: localize(
    'Two hearts at once. A blank would have wasted the Bomb.',
    '한 번에 하트 두 개입니다. 공탄이었다면 폭탄만 날렸을 겁니다.',
  ),
};

const win: Stage<Roulette> = {
  position: position('LBLL|BL', [1, 2], ['bomb', 'search'], 'enemy'),
  steps: [
    {
      move: useSlot(1),
      text: localize(
        {
          prompt: 'You are behind, but you can win this turn. First find out what comes next.',
          hint: 'You don’t know this round yet. Search first.',
        },
        {
          prompt: '지고 있지만 이번 차례에 이길 수 있습니다. 먼저 다음 탄을 알아내세요.',
          hint: '아직 다음 탄을 모릅니다. 먼저 탐색을 쓰세요.',
        },
      ),
    },
    {
      move: fire('self'),
      text: localize(
        {
          prompt: 'A blank. Get rid of it, and keep the turn.',
          hint: 'Save the Bomb, and fire this blank at yourself.',
        },
        {
          prompt: '공탄입니다. 차례를 넘기지 않고 없애 보세요.',
          hint: '폭탄은 아껴 두고, 이 공탄은 나에게 쏘세요.',
        },
      ),
    },
    {
      move: useSlot(0),
      text: localize(
        {
          prompt: 'The last round must be live, and The House has two hearts. Make it count.',
          hint: 'A plain shot takes only one heart. Arm the Bomb.',
        },
        {
          prompt: '마지막 탄은 실탄이고 상대의 하트는 둘입니다. 한 발로 끝낼 준비를 하세요.',
          hint: '그냥 쏘면 하트를 하나만 깎습니다. 폭탄을 쓰세요.',
        },
      ),
    },
    {
      move: fire('enemy'),
      text: localize(
        { prompt: 'Finish it.', hint: 'You are still aiming at yourself. Choose Opponent.' },
        { prompt: '끝내세요.', hint: '아직 나를 겨누고 있습니다. ‘상대에게’를 누르세요.' },
      ),
    },
  ],
  outcome: localize('You win, and you needed no luck.', '이겼습니다. 운은 필요 없었습니다.'),
};

export const rouletteLesson: Lesson<Roulette> = {
  game: roulette,
  opponents: () => [housePlayer(HOUSE, 'careless')],
  stages: [counts, blankAtYourself, search, heal, bomb, win],
  freeMoves: ['aim'],
  controlsFor: (move) =>
    move.type === 'useItem'
      ? [`[data-anchor="slot-${move.seat}-${move.slot}"] button`]
      : [`.aim[data-target="${move.target}"]`, '.fire'],
  closing: localize(
    `Every six shots bring a reload and new items. A turn lasts ${SETUP.turnMs / 1000} seconds.`,
    `여섯 발을 다 쏘면 다시 장전하고 아이템을 받습니다. 한 차례는 ${SETUP.turnMs / 1000}초입니다.`,
  ),
};
