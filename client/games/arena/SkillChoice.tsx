import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Holdings as Kept } from '../../../common/games/arena/character.ts';
import { type Character, openOffer, statsOf } from '../../../common/games/arena/character.ts';
import type { Holdings } from '../../holdings/useHoldings.ts';
import { playSound } from '../../stage/sound.ts';
import { skillName } from './names.ts';
import { SkillFace } from './SkillFace.tsx';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

export interface CharacterProps {
  character: Character;
  holdings: Holdings<Kept>;
}

/** Shows nothing unless a level has brought a choice, or one has just been made. */
export function SkillChoice({ character, holdings }: CharacterProps): VNode | null {
  const [learnt, setLearnt] = useState('');
  const offer = openOffer(character);

  async function learn(skill: string): Promise<void> {
    if (!(await holdings.act('learn', { skill }, 'learn'))) return;
    playSound(SOUNDS.heal);
    setLearnt(skill);
  }

  if (offer.length === 0 && !learnt) return null;
  if (offer.length === 0) {
    return (
      <p class="skill-choice" role="status">
        {text().learnt(skillName(learnt))}{' '}
        {!character.loadout.includes(learnt) && text().notInLoadout}
      </p>
    );
  }
  return (
    <section class="skill-choice">
      <h3>
        {text().chooseSkill} <small class="quiet">{text().chooseHint}</small>
      </h3>
      <div>
        {offer.map((skill) => (
          <button key={skill.id} type="button" class="button skill" onClick={() => learn(skill.id)}>
            <SkillFace skill={skill} stats={statsOf(character)} />
          </button>
        ))}
      </div>
      <p class="problem" role="alert">
        {holdings.problemAt('learn')}
      </p>
    </section>
  );
}
