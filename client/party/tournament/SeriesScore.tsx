import type { VNode } from 'preact';
import type { Party } from '../../../common/party/wire.ts';
import type { Series } from '../../../common/tournament/series.ts';
import { me } from '../../session.ts';
import { nameById } from './lookUp.ts';
import { terms } from './names.ts';
import { text } from './pageStrings.ts';

interface Props {
  party: Party;
  /** From the state that has been played, so that it spoils nothing. */
  series: Series;
  playerIds: string[];
}

/** "You 1 : 0 Joon · Best of 3". */
export function SeriesScore({ party, series, playerIds }: Props): VNode {
  const ownId = me.value?.id ?? '';
  const [one = '', other = ''] = playerIds;
  const name = (id: string): VNode => (
    <span class="one-line" translate={id === ownId}>
      {id === ownId ? text().you : nameById(party, id)}
    </span>
  );
  return (
    <p class="series-score">
      {name(one)}{' '}
      <b>
        {series.wins[one] ?? 0} : {series.wins[other] ?? 0}
      </b>{' '}
      {name(other)} <small class="quiet">{terms().bestOf(series.bestOf)}</small>
    </p>
  );
}
