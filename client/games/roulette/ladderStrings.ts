import { localize } from '../../language.ts';

/** Each habit is coded in `common/games/roulette/ladder.ts`. */
export const ladderText = localize(
  {
    goose: {
      teaser: 'Brave, and wrong about which end of the gun is which.',
      habit:
        'While you hold any item, it gets flustered and fires every uncertain round at itself. Keep one.',
    },
    mouse: {
      teaser: 'Something on your side of the table makes it tremble.',
      habit:
        'While you hold a Bomb, it is too scared to use any item. Keep one until it ends the match.',
    },
    boar: {
      teaser: 'Thick-skinned, and slow to notice a wound.',
      habit:
        'It heals only on its last heart. Hold your Bomb back when it has three, and finish it from two.',
    },
    rooster: {
      teaser: 'It cannot resist an audience.',
      habit:
        'While you hold a Search, it shows off and fires every uncertain round at itself. Keep one.',
    },
    cat: {
      teaser: 'It likes to play with its food.',
      habit:
        'While you have two hearts or fewer, it uses no Search and no Bomb. On two hearts, do not heal.',
    },
    squirrel: {
      teaser: 'It hates to have less put away than you.',
      habit: 'While you hold a Bomb, it hoards its own. Keep one until it ends the match.',
    },
    vulture: {
      teaser: 'It waits until you are past help.',
      habit: 'While you hold a Heal, it uses no Bomb. Keep one until your last heart.',
    },
    cobra: {
      teaser: 'It never loses a staring contest, or looks away from one.',
      habit: 'While you hold a Search, it is spellbound and uses no item. Keep one.',
    },
    raccoon: {
      teaser: 'It tries only when there is something to steal.',
      habit:
        'While your slots are empty, it uses no item. Spend all of yours before you pass the gun.',
    },
    sphinx: {
      teaser: 'It has worked out every duel that can be played.',
      habit: 'It has no habit: every move is the best one. Match it, and you win half the time.',
    },
  },
  {
    goose: {
      teaser: '용감하지만, 총구가 어느 쪽인지 헷갈립니다.',
      habit:
        '내게 아이템이 하나라도 있으면 허둥대다 불확실한 탄을 모두 자신에게 쏩니다. 하나를 남겨 두세요.',
    },
    mouse: {
      teaser: '내 쪽에 놓인 무언가를 보면 벌벌 떱니다.',
      habit: '내게 폭탄이 있으면 겁에 질려 아이템을 못 씁니다. 끝낼 때까지 하나를 남겨 두세요.',
    },
    boar: {
      teaser: '가죽이 두꺼워 다친 줄을 늦게 압니다.',
      habit: '하트가 하나 남아야 회복합니다. 셋일 때는 폭탄을 아끼고, 둘일 때 폭탄으로 끝내세요.',
    },
    rooster: {
      teaser: '누가 보고 있으면 가만있지를 못합니다.',
      habit:
        '내게 탐색이 있으면 으스대느라 불확실한 탄을 모두 자신에게 쏩니다. 하나를 남겨 두세요.',
    },
    cat: {
      teaser: '먹잇감을 가지고 놀기를 좋아합니다.',
      habit: '내 하트가 둘 이하이면 탐색도 폭탄도 쓰지 않습니다. 둘일 때는 회복하지 마세요.',
    },
    squirrel: {
      teaser: '남보다 덜 모아 두고는 못 삽니다.',
      habit: '내게 폭탄이 있으면 자기 폭탄을 모아 두기만 합니다. 끝낼 때까지 하나를 남겨 두세요.',
    },
    vulture: {
      teaser: '손쓸 수 없게 될 때까지 기다립니다.',
      habit: '내게 회복이 있으면 폭탄을 쓰지 않습니다. 마지막 하트까지 하나를 남겨 두세요.',
    },
    cobra: {
      teaser: '눈싸움이 붙으면 다른 곳을 보지 못합니다.',
      habit: '내게 탐색이 있으면 넋을 잃고 아이템을 쓰지 않습니다. 하나를 남겨 두세요.',
    },
    raccoon: {
      teaser: '훔칠 것이 있어야 힘을 냅니다.',
      habit: '내 칸이 모두 비어 있으면 아이템을 쓰지 않습니다. 총을 넘기기 전에 다 써 버리세요.',
    },
    sphinx: {
      teaser: '있을 수 있는 모든 대결을 이미 풀어 두었습니다.',
      habit: '파고들 버릇 없이 언제나 최선의 수를 둡니다. 똑같이 두면 절반은 이깁니다.',
    },
  },
);
