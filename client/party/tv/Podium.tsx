import type { VNode } from 'preact';
import type { Party, PartyMember } from '../../../common/party/wire.ts';
import { nameOf } from '../../strings.ts';
import { WithNames } from '../../ui/Name.tsx';
import { describeSuperlative } from '../strings.ts';
import { Caption, EmptyFelt, Member } from './parts.tsx';
import { text } from './strings.ts';

const RANKS = [1, 2, 3];
const NAMES_PER_STEP = 2;

function Step({ members }: { members: PartyMember[] }): VNode | null {
  const [first] = members;
  if (!first) return null;
  return (
    <li class="tv-step" data-rank={first.rank} data-shared={members.length > 1}>
      {members.slice(0, NAMES_PER_STEP).map((member) => (
        <p key={member.id}>
          <Member player={member} />
        </p>
      ))}
      {members.length > NAMES_PER_STEP && <p>{text().more(members.length - NAMES_PER_STEP)}</p>}
      <div>
        <strong>{first.rank}</strong>
        {text().total(first.points)}
      </div>
    </li>
  );
}

function headline(winners: PartyMember[]): string {
  const [winner] = winners;
  if (!winner) return text().over;
  return winners.length > 1 ? text().sharedTitle(winners.length) : text().champion(nameOf(winner));
}

export function Podium({ party: { members, superlatives } }: { party: Party }): VNode {
  const onRank = (rank: number): PartyMember[] =>
    members.filter((member) => member.rank === rank && member.matches > 0);
  return (
    <>
      <EmptyFelt>
        <section class="tv-podium">
          <ol>
            {RANKS.map((rank) => (
              <Step key={rank} members={onRank(rank)} />
            ))}
          </ol>
          <ul class="tv-superlatives">
            {superlatives.map((superlative) => {
              const member = members.find(({ id }) => id === superlative.playerId);
              if (!member) return null;
              const { title, sentence } = describeSuperlative(superlative, nameOf(member));
              return (
                <li key={superlative.kind}>
                  <strong>{title}</strong>
                  <WithNames text={sentence} players={[member]} />
                </li>
              );
            })}
          </ul>
        </section>
      </EmptyFelt>
      <Caption>
        <WithNames text={headline(onRank(1))} players={onRank(1).slice(0, 1)} />
      </Caption>
    </>
  );
}
