import './skills.css';
import type { VNode } from 'preact';
import { DUEL } from '../../../common/games/arena/catalog.ts';
import { sizeOf } from '../../../common/games/arena/TurnResolver.ts';
import type { Effect, Skill, Stats } from '../../../common/games/arena/types.ts';
import { Icon } from '../../ui/Icon.tsx';
import { EFFECT_LOOKS, SKILL_ICONS } from './icons.ts';
import { skillName } from './names.ts';
import { text } from './strings.ts';

interface Props {
  skill: Skill;
  stats: Stats;
  /** The duel's own numbers, if there is a duel. The default is the catalog's. */
  poisonTurns?: number;
}

/** Describes a skill's effects. Equal hits are listed once, with their count. */
function describeEffects(
  effect: Effect,
  { skill, stats, poisonTurns = DUEL.poisonTurns }: Props,
): string {
  const repeats =
    effect.type === 'poison'
      ? poisonTurns
      : skill.effects.filter(({ type }) => type === effect.type).length;
  return text().effects[effect.type](`${sizeOf(effect, stats)}${repeats > 1 ? `×${repeats}` : ''}`);
}

/** What a skill's button shows: its name, its cost, and what it does with these stats. */
export function SkillLabel(props: Props): VNode {
  const { id, cost, effects } = props.skill;
  const kinds = effects.filter(
    (effect, index) => effects.findIndex(({ type }) => type === effect.type) === index,
  );
  return (
    <>
      <Icon
        path={SKILL_ICONS[id] ?? ''}
        color={EFFECT_LOOKS[kinds.at(-1)?.type ?? 'damage'].color}
      />
      <strong>{skillName(id)}</strong>
      <small class="skill-cost">{cost > 0 ? `${cost} MP` : text().free}</small>
      <small class="skill-effects">
        {kinds.map((effect) => (
          <span key={effect.type} style={{ color: EFFECT_LOOKS[effect.type].color }}>
            {describeEffects(effect, props)}{' '}
          </span>
        ))}
      </small>
    </>
  );
}
