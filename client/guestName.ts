import { ANIMALS, type Animal, COLORS } from '../common/avatars.ts';
import { localize } from './language.ts';
import { codeOf } from './refusals.ts';
import { me, setProfile } from './session.ts';

const words = localize<{ moods: string[]; animals: Record<Animal, string> }>(
  {
    moods: ['Bold', 'Calm', 'Lucky', 'Sly', 'Swift', 'Quiet', 'Merry', 'Steady', 'Keen', 'Dapper'],
    animals: {
      owl: 'Owl',
      bear: 'Bear',
      eagle: 'Eagle',
      fox: 'Fox',
      frog: 'Frog',
      octopus: 'Octopus',
      rabbit: 'Rabbit',
      raven: 'Raven',
      stag: 'Stag',
      tiger: 'Tiger',
      wolf: 'Wolf',
    },
  },
  {
    moods: [
      '대담한',
      '침착한',
      '운 좋은',
      '영리한',
      '날쌘',
      '조용한',
      '유쾌한',
      '듬직한',
      '예리한',
      '멋진',
    ],
    animals: {
      owl: '올빼미',
      bear: '곰',
      eagle: '독수리',
      fox: '여우',
      frog: '개구리',
      octopus: '문어',
      rabbit: '토끼',
      raven: '까마귀',
      stag: '사슴',
      tiger: '호랑이',
      wolf: '늑대',
    },
  },
);

function pick<T>(choices: readonly T[]): T {
  return choices[Math.floor(Math.random() * choices.length)] as T;
}

export function animalName(animal: Animal): string {
  return words().animals[animal];
}

export function inventGuest(): { name: string; avatar: string } {
  const animal = pick(ANIMALS);
  return {
    name: `${pick(words().moods)} ${animalName(animal)}`,
    avatar: `${animal}-${pick(COLORS)}`,
  };
}

/** Makes a visitor a guest without asking them anything. */
export async function ensureGuest(): Promise<void> {
  if (me.value) return;
  const guest = inventGuest();
  await setProfile(guest).catch((error) => {
    if (codeOf(error) !== 'name_taken') throw error;
    return setProfile({ ...guest, name: `${guest.name} ${100 + Math.floor(Math.random() * 900)}` });
  });
}
