import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Holdings as ArenaInventory } from '../../../common/games/arena/character.ts';
import { type Character, openOffer } from '../../../common/games/arena/character.ts';
import type { Skill, Stats } from '../../../common/games/arena/types.ts';
import type { Holdings } from '../../inventory/useInventory.ts';
import { playSound } from '../../stage/sound.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { skillName } from './names.ts';
import { SkillLabel } from './SkillLabel.tsx';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

export interface CharacterProps {
  character: Character;
  holdings: Holdings<ArenaInventory>;
}

interface Props {
  holdings: Holdings<ArenaInventory>;
  stats: Stats;
  /** The offer to show until the character has been fetched. */
  expected?: Skill[];
}

/** The skills that a level has brought. It keeps its size after the choice, so that nothing below it moves. */
export function SkillChoice({ holdings, stats, expected = [] }: Props): VNode | null {
  const [asked, setAsked] = useState<string | null>(null);
  const { character } = holdings.value;
  const open = character ? openOffer(character) : [];
  const lastOffer = useRef(expected);
  if (open.length > 0) lastOffer.current = open;
  const offer = lastOffer.current;
  const learnt = offer.find(({ id }) => character?.skills.includes(id))?.id;
  const problem = learnt ? '' : holdings.problemAt('learn');

  async function learn(skill: string): Promise<void> {
    if (await holdings.act('learn', { skill }, 'learn')) playSound(SOUNDS.heal);
  }

  if (offer.length === 0) return null;
  return (
    <section class="skill-choice">
      <h3 data-hidden={Boolean(learnt || problem)}>
        {text().chooseSkill} <small class="quiet">{text().chooseHint}</small>
      </h3>
      <p class="problem" role="alert">
        {problem}
      </p>
      <div data-hidden={Boolean(learnt)}>
        {offer.map((skill) => (
          <button
            key={skill.id}
            type="button"
            class="button skill"
            onClick={() => setAsked(skill.id)}
          >
            <SkillLabel skill={skill} stats={stats} />
          </button>
        ))}
      </div>
      <p class="learnt" role="status">
        {learnt && text().learnt(skillName(learnt))}{' '}
        {learnt && !character?.loadout.includes(learnt) && text().notInLoadout}
      </p>
      {asked && (
        <Confirm
          title={text().learnTitle(skillName(asked))}
          hint={text().learnHint}
          action={text().learn}
          onConfirm={() => learn(asked)}
          onClose={() => setAsked(null)}
        />
      )}
    </section>
  );
}
