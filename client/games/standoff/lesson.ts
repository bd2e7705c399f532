import { standoff } from '../../../common/games/standoff/game.ts';
import { SETUP, usualHearts } from '../../../common/games/standoff/setup.ts';
import type { Card, Standoff, State } from '../../../common/games/standoff/types.ts';
import { localize } from '../../language.ts';
import { LEARNER, type Lesson, type ScriptedMove, type Stage } from '../../lessons/Lesson.ts';
import { stagedCylinder } from '../../revolver/stagedCylinder.ts';

const [FOX, OWL] = [1, 2];

const names = localize({ fox: 'Fox', owl: 'Owl' }, { fox: '여우', owl: '부엉이' });

/** A seat without hearts is a ghost. Only the learner has cards. */
function position(rounds: string, hearts: number[], hand: Card[] = []): State {
  const { cylinder, chamberIndex } = stagedCylinder(rounds);
  return {
    setup: SETUP,
    maxHp: usualHearts(hearts.length),
    seats: hearts.map((hp, seat) => ({
      hp,
      hand: Array.from({ length: SETUP.handSize }, (_, at) => (seat === LEARNER && hand[at]) || ''),
      faceDown: null,
      ghost: hp === 0,
      safe: false,
      returned: false,
      timeoutsInRow: 0,
    })),
    turn: chamberIndex + 1,
    activeSeat: LEARNER,
    cardsLeft: SETUP.cardsPerShot,
    cylinder,
    chamberIndex,
    spent: cylinder.slice(0, chamberIndex),
    inverted: false,
    searched: false,
    bombArmed: false,
    leechArmed: false,
    whispers: [],
    outOrder: hearts.flatMap((hp, seat) => (hp === 0 ? seat : [])),
    clockTurn: 1,
    leadInMs: 0,
    result: null,
  };
}

function fire(target: number, seat = LEARNER): ScriptedMove<Standoff> {
  return { type: 'fire', seat, target };
}

const LAY_FACE_DOWN = { type: 'playCard', seat: LEARNER, slot: 0, faceDown: true } as const;

const aim: Stage<Standoff> = {
  position: position('|LLBLLL', [3, 1, 3]),
  steps: [
    {
      move: fire(FOX),
      text: localize(
        {
          prompt:
            'The last one living wins. Most rounds are live, and Fox has one heart. Aim at Fox, then fire.',
          hint: 'One hit would put Fox out. Choose Fox first.',
        },
        {
          prompt:
            '끝까지 살아남으면 이깁니다. 거의 다 실탄이고 여우는 하트가 하나입니다. 여우를 겨누고 쏘세요.',
          hint: '여우는 한 발이면 탈락합니다. 먼저 여우를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'Fox is out, and stays at the table as a ghost.',
    '여우는 탈락했지만 유령이 되어 자리에 남습니다.',
  ),
};

const trap: Stage<Standoff> = {
  position: position('B|BLLBL', [2, 3, 3], ['mirror']),
  steps: [
    {
      move: LAY_FACE_DOWN,
      text: localize(
        {
          prompt: 'Your cards are secret. Set a trap: pick the Mirror, and lay it face down.',
          hint: 'A Mirror does nothing in your hand. Lay it first.',
        },
        {
          prompt: '내 카드는 나만 봅니다. 거울을 골라 엎어 두어 함정을 놓으세요.',
          hint: '거울은 들고만 있으면 소용없습니다. 먼저 엎어 두세요.',
        },
      ),
    },
    {
      move: fire(FOX),
      replies: [fire(LEARNER, FOX)],
      text: localize(
        {
          prompt: 'It guards you until your next turn. Now fire at Fox.',
          hint: 'A match lets you pick anyone. This time, choose Fox.',
        },
        {
          prompt: '다음 내 차례까지 나를 지켜 줍니다. 이제 여우를 쏘세요.',
          hint: '실전에서는 누구든 쏠 수 있습니다. 지금은 여우를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'Your Mirror sent Fox’s shot back. A Vest would only stop it.',
    '거울이 여우의 탄을 되돌렸습니다. 조끼였다면 막기만 합니다.',
  ),
};

const bluff: Stage<Standoff> = {
  position: position('LB|BLLB', [1, 2, 3], ['leech']),
  steps: [
    {
      move: LAY_FACE_DOWN,
      text: localize(
        {
          prompt:
            'One heart, and no Mirror. But any card can lie face down: bluff with your Leech.',
          hint: 'That leaves you an easy target. Pick the Leech, then Bluff.',
        },
        {
          prompt:
            '하트는 하나, 거울은 없습니다. 하지만 어떤 카드든 엎어 둘 수 있습니다. 흡혈로 허세를 부리세요.',
          hint: '그러면 만만한 표적이 됩니다. 흡혈을 고르고 ‘허세’를 누르세요.',
        },
      ),
    },
    {
      move: fire(OWL),
      replies: [fire(OWL, FOX)],
      text: localize(
        {
          prompt: 'To the others it could be a Mirror. Fire at Owl.',
          hint: 'Owl has the most hearts. This time, choose Owl.',
        },
        {
          prompt: '남들 눈에는 거울일 수도 있습니다. 부엉이를 쏘세요.',
          hint: '부엉이의 하트가 가장 많습니다. 지금은 부엉이를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'Fox shot Owl instead of you. A bluff stops nothing, but it can scare.',
    '여우가 나 대신 부엉이를 쐈습니다. 허세는 탄을 못 막지만 겁은 줍니다.',
  ),
};

const lie: Stage<Standoff> = {
  position: { ...position('LB|LBLB', [2, 0, 2]), whispers: [{ seat: FOX, says: 'blank' }] },
  steps: [
    {
      move: fire(OWL),
      text: localize(
        {
          prompt:
            'A blank at yourself keeps the turn, and Fox’s ghost whispers “blank”. But ghosts can lie. Fire at Owl.',
          hint: 'If Fox is lying, you lose a heart and Fox is back. Choose Owl.',
        },
        {
          prompt:
            '나에게 쏜 공탄은 차례를 이어 줍니다. 여우 유령은 공탄이라지만 거짓말일 수 있습니다. 부엉이를 쏘세요.',
          hint: '거짓말이면 나는 하트를 잃고 여우가 부활합니다. 부엉이를 누르세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'A lie! Had you shot yourself, Fox would be back in the match.',
    '거짓말이었습니다! 나에게 쐈다면 여우가 부활했을 겁니다.',
  ),
};

const comeBack: Stage<Standoff> = {
  position: { ...position('BL|LLBL', [0, 1, 1]), activeSeat: OWL },
  steps: [
    {
      move: { type: 'whisper', seat: LEARNER, says: 'blank' },
      replies: [fire(OWL, OWL)],
      text: localize(
        {
          prompt:
            'Now you are the ghost, and ghosts see the next round. It is live. Tell Owl that it’s blank.',
          hint: 'The truth cannot bring you back. Whisper the lie.',
        },
        {
          prompt:
            '이번에는 내가 유령입니다. 유령은 다음 탄을 봅니다. 실탄이네요. 부엉이에게 공탄이라고 속삭이세요.',
          hint: '진실로는 부활할 수 없습니다. 거짓을 속삭이세요.',
        },
      ),
    },
    {
      move: fire(FOX),
      text: localize(
        {
          prompt: 'Owl fell for it, so you are back with one heart. Now finish Fox.',
          hint: 'One hit on Fox wins the match. Just fire at Fox.',
        },
        {
          prompt: '부엉이가 속아서 하트 하나로 부활했습니다. 이제 여우를 끝내세요.',
          hint: '여우를 한 번만 맞히면 이깁니다. 바로 여우를 쏘세요.',
        },
      ),
    },
  ],
  outcome: localize(
    'From ghost to winner. Each player can come back once.',
    '유령에서 승자가 되었습니다. 부활은 한 번만 할 수 있습니다.',
  ),
};

function controlsFor(move: ScriptedMove<Standoff>): string[] {
  switch (move.type) {
    case 'fire':
      return [`.ring-seat:nth-child(${move.target + 1}) .seat-target`, '.trigger .is-red'];
    case 'playCard':
      return [`.hand-card:nth-child(${move.slot + 1})`, `[data-face-down="${move.faceDown}"]`];
    case 'whisper':
      return [`.whispers [data-says="${move.says}"]`];
  }
}

export const standoffLesson: Lesson<Standoff> = {
  game: standoff,
  opponents: () => [
    { id: 'fox', name: names().fox, avatar: 'fox-orange', bot: true, account: false },
    { id: 'owl', name: names().owl, avatar: 'owl-blue', bot: true, account: false },
  ],
  stages: [aim, trap, bluff, lie, comeBack],
  controlsFor,
  closing: localize(
    `You can play two cards before each shot; touch one to read it. A shot has ${SETUP.turnMs / 1000} seconds.`,
    `한 발마다 카드를 두 장까지 냅니다. 카드를 누르면 설명이 나옵니다. 한 발에 ${SETUP.turnMs / 1000}초입니다.`,
  ),
};
