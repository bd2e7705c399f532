import type { VNode } from 'preact';
import type { Condition, Effect } from '../../../common/games/arena/types.ts';
import { SeatBadge } from '../../table/SeatBadge.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { describeBadge } from './about.ts';
import type { DuelModel } from './DuelModel.ts';
import { EFFECT_LOOKS } from './icons.ts';
import { Meter } from './Meter.tsx';
import { text } from './strings.ts';

function Statuses({ side }: { side: Condition }): VNode {
  const { effects, dazed } = text();
  const statuses: [Effect['type'], string | false][] = [
    ['guard', side.guard > 0 && effects.guard(String(side.guard))],
    ['poison', side.poisonTurns > 0 && effects.poison(`${side.poison}×${side.poisonTurns}`)],
    ['stun', side.dazed && dazed],
  ];
  return (
    <ul class="statuses">
      {statuses.map(
        ([type, words]) =>
          words && (
            <li key={type} style={{ color: EFFECT_LOOKS[type].color }}>
              <Icon path={EFFECT_LOOKS[type].path} /> {words}
            </li>
          ),
      )}
    </ul>
  );
}

/** One fighter's name, bars and statuses, and the box in which the scene draws them. */
export function FighterPanel({ duel, seat }: { duel: DuelModel; seat: number }): VNode {
  const { table } = duel;
  const setup = duel.setup.value;
  const fighter = setup?.fighters[seat];
  const side = duel.sides.value[seat] as Condition;
  return (
    <section class={`fighter-panel ${seat === table.nearSeat.value ? 'is-near' : 'is-far'}`}>
      <div class="vitals">
        <SeatBadge
          table={table}
          frame={duel.frame.value}
          seat={seat}
          turnMs={(duel.mover.value === seat && setup?.turnMs) || null}
        >
          {fighter && <small class="calling">{describeBadge(fighter)}</small>}
        </SeatBadge>
        {fighter && <Meter kind="hp" label="HP" value={side.hp} most={fighter.stats.hp} />}
        {fighter && <Meter kind="mp" label="MP" value={side.mp} most={fighter.stats.mp} />}
      </div>
      {fighter && <Statuses side={side} />}
      <div class="footing" data-anchor={`fighter-${seat}`} aria-hidden="true">
        {duel.floatingTexts.value
          .filter((pop) => pop.seat === seat)
          .map(({ id, text: words, color }) => (
            <strong key={id} class="pop" style={{ color }}>
              {words}
            </strong>
          ))}
      </div>
    </section>
  );
}
