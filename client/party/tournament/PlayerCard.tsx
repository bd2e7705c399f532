import type { VNode } from 'preact';
import type { Party } from '../../../common/party/wire.ts';
import { me } from '../../session.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { WithNames } from '../../ui/Name.tsx';
import { memberById } from './lookUp.ts';
import { describeNext, describeRank, describeRound } from './playerNews.ts';

/** The viewer's rank, their latest result and their next opponent. A host who only organises has none. */
export function PlayerCard({ party }: { party: Party }): VNode | null {
  const own = memberById(party, me.value?.id);
  if (!own) return null;
  return (
    <section class="panel player-card" role="status">
      <Avatar player={own} />
      <div>
        <strong>{describeRank(party, own)}</strong>
        <WithNames text={describeRound(party, own)} players={party.members} />
        <b>
          <WithNames text={describeNext(party, own)} players={party.members} />
        </b>
      </div>
    </section>
  );
}
