import { localize } from '../../../language.ts';

export const text = localize(
  {
    draw: 'Draw a tower',
    drawAgain: 'Draw again',
    drawHint: (scorePerGem: number) =>
      `A run earns a gem for every ${scorePerGem} points. Each tower shows its odds below. Nothing costs real money.`,
    drawing: 'Drawing…',
    newTower: 'A new tower!',
    isDuplicate: 'A duplicate, to transcend with.',
    isSpare: (gems: number) => `A duplicate to spare. At the top rank it sells for ${gems} gems.`,
    squad: (count: number, size: number) => `Your squad: ${count} of ${size}`,
    emptySlot: 'Free',
    takeOut: 'Take out of the squad',
    collection: 'Collection',
    odds: (percent: number) => `${percent}% of draws`,
    notOwned: 'Not drawn yet',
    rank: (rank: number, ranks: number) => `Transcended ${rank} of ${ranks} times`,
    transcend: (has: number, needs: number) => `Transcend ${has}/${needs}`,
    transcendHint: (damage: number, range: number) =>
      `Merging duplicates transcends a tower. Each rank adds ${damage}% damage and ${range}% range.`,
    sellHint: (gems: number) => `At the top rank, each duplicate sells for ${gems} gems.`,
    sell: (count: number) => `Sell ${count}`,
    sellInFull: (count: number, gems: number) =>
      `Sell ${count} ${count === 1 ? 'duplicate' : 'duplicates'} for ${gems} gems`,
    topRank: 'Top rank',
    inSquad: 'In the squad',
    addToSquad: 'Add to squad',
  },
  {
    draw: '타워 뽑기',
    drawAgain: '한 번 더',
    drawHint: (scorePerGem) =>
      `${scorePerGem}점마다 보석 하나를 받습니다. 확률은 아래 타워마다 적혀 있습니다. 실제 돈은 들지 않습니다.`,
    drawing: '뽑는 중…',
    newTower: '새 타워입니다!',
    isDuplicate: '중복 타워입니다. 초월에 쓸 수 있습니다.',
    isSpare: (gems) => `남는 중복 타워입니다. 최고 단계에서 보석 ${gems}개에 팔 수 있습니다.`,
    squad: (count, size) => `내 편성: ${count}/${size}`,
    emptySlot: '빈칸',
    takeOut: '편성에서 빼기',
    collection: '도감',
    odds: (percent) => `뽑힐 확률 ${percent}%`,
    notOwned: '아직 뽑지 못함',
    rank: (rank, ranks) => `초월 ${rank}/${ranks}단계`,
    transcend: (has, needs) => `초월 ${has}/${needs}`,
    transcendHint: (damage, range) =>
      `중복 타워를 합치면 초월합니다. 단계마다 피해가 ${damage}%, 사거리가 ${range}% 늘어납니다.`,
    sellHint: (gems) => `최고 단계에서는 중복 타워를 하나에 보석 ${gems}개로 팔 수 있습니다.`,
    sell: (count) => `${count}개 판매`,
    sellInFull: (count, gems) => `중복 타워 ${count}개 판매: 보석 ${gems}개`,
    topRank: '최고 단계',
    inSquad: '편성됨',
    addToSquad: '편성하기',
  },
);
