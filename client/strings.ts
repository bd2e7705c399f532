import { CHARACTER_NAMES, characterOf, HOUSE_NAME, isHouse } from '../common/house.ts';
import type { Player } from '../common/wire.ts';
import { localize } from './language.ts';

export const text = localize(
  {
    otherLanguage: '한국어',
    close: 'Close',
    announcement: 'From the host',
    cancel: 'Cancel',
    tryAgain: 'Try again',
    backToLobby: 'Back to the lobby',
    noSuchPage: 'There is no such page',
    loadFailed: 'This page could not be loaded',
    nameTitle: 'What should we call you?',
    nameHint: 'No sign-up. Other players see this name.',
    nameLabel: 'Your name',
    nameSubmit: 'Continue',
    play: 'Play',
    rankings: 'Rankings',
    myMatches: 'My matches',
    logIn: 'Log in',
    loggedOut: 'Your log-in here has ended',
    signUp: 'Sign up',
    keepHoldings: 'A guest’s things stay in this browser. Sign up to keep them.',
    hasAccount: 'Has an account',
    findOpponent: 'Find an opponent',
    playAlone: 'Play alone',
    games: 'Games',
    allGames: 'All',
    loading: 'Loading…',
    iconsBy: 'Icons from',
    house: 'The House',
    characters: CHARACTER_NAMES,
    bot: 'bot',
    strengths: { careless: 'careless bot', sensible: 'sensible bot', perfect: 'perfect bot' },
    replay: 'Replay',
    review: 'Review',
  },
  {
    otherLanguage: 'English',
    close: '닫기',
    announcement: '운영자 공지',
    cancel: '취소',
    tryAgain: '다시 시도',
    backToLobby: '로비로 돌아가기',
    noSuchPage: '없는 페이지입니다',
    loadFailed: '페이지를 불러오지 못했습니다',
    nameTitle: '어떻게 불러 드릴까요?',
    nameHint: '가입은 필요 없습니다. 다른 플레이어에게 보이는 이름입니다.',
    nameLabel: '이름',
    nameSubmit: '계속',
    play: '플레이',
    rankings: '랭킹',
    myMatches: '내 전적',
    logIn: '로그인',
    loggedOut: '이 기기의 로그인이 끝났습니다',
    signUp: '가입',
    keepHoldings: '손님의 기록은 이 브라우저에만 남습니다. 가입하고 보관하세요.',
    hasAccount: '계정 있음',
    findOpponent: '상대 찾기',
    playAlone: '혼자 하기',
    games: '게임',
    allGames: '전체',
    loading: '불러오는 중…',
    iconsBy: '아이콘 출처:',
    house: '하우스',
    characters: {
      goose: '거위',
      boar: '멧돼지',
      squirrel: '다람쥐',
      rooster: '수탉',
      mouse: '생쥐',
      raccoon: '너구리',
      cat: '고양이',
      vulture: '독수리',
      cobra: '코브라',
      sphinx: '스핑크스',
    },
    bot: '봇',
    strengths: { careless: '덤벙대는 봇', sensible: '신중한 봇', perfect: '완벽한 봇' },
    replay: '다시 보기',
    review: '복기',
  },
);

/** A player's name, isolated so that right-to-left script cannot reorder the words around it. */
export function nameOf(player: Pick<Player, 'id' | 'name'>): string {
  const character = characterOf(player);
  if (character) return text().characters[character];
  if (isHouse(player)) return player.name.replace(HOUSE_NAME, text().house);
  const isRightToLeft =
    /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
  return isRightToLeft.test(player.name) ? `\u2068${player.name}\u2069` : player.name;
}
