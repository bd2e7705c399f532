import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../../common/games/defense/field.ts';
import type { TowerStats } from '../../../common/games/defense/types.ts';
import { text } from './strings.ts';

/** With `better`, each number that would change shows what it would become. */
export function Stats({ stats, better }: { stats: TowerStats; better?: TowerStats }): VNode {
  const { labels } = text();
  const rows = (['damage', 'poison', 'range'] as const).filter((name) => stats[name] > 0);
  return (
    <dl class="tower-stats">
      {rows.map((name) => (
        <div key={name}>
          <dt>{labels[name]}</dt>
          <dd>
            {stats[name]}
            {better && <span> → {better[name]}</span>}
          </dd>
        </div>
      ))}
      {stats.slowPercent > 0 && (
        <div>
          <dt>{labels.slow}</dt>
          <dd>{stats.slowPercent}%</dd>
        </div>
      )}
      <div>
        <dt>{labels.rate}</dt>
        <dd>{(TICKS_PER_SECOND / stats.cooldownTicks).toFixed(1)}</dd>
      </div>
    </dl>
  );
}
