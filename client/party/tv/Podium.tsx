import type { VNode } from 'preact';
import type { Party, PartyMember } from '../../../common/party/wire.ts';
import { nameOf } from '../../strings.ts';
import { WithNames } from '../../ui/Name.tsx';
import { type PodiumStep, podiumOf } from '../podium.ts';
import { describeSuperlative } from '../strings.ts';
import { BestPlayer, describeTitle, Skill } from '../tournament/honours.tsx';
import { Caption, EmptyFelt, Member } from './parts.tsx';
import { text } from './strings.ts';

const NAMES_PER_STEP = 2;

function Step({ step: { rank, members, result } }: { step: PodiumStep }): VNode {
  return (
    <li class="tv-step" data-rank={rank} data-shared={members.length > 1}>
      {members.slice(0, NAMES_PER_STEP).map((member) => (
        <p key={member.id}>
          <Member player={member} />
          <Skill member={member} />
        </p>
      ))}
      {members.length > NAMES_PER_STEP && <p>{text().more(members.length - NAMES_PER_STEP)}</p>}
      <div>
        <strong>{rank}</strong>
        {result}
      </div>
    </li>
  );
}

function headline(winners: PartyMember[]): string {
  const [winner] = winners;
  if (!winner) return text().over;
  return winners.length > 1 ? text().sharedTitle(winners.length) : text().champion(nameOf(winner));
}

export function Podium({ party }: { party: Party }): VNode {
  const { members, superlatives } = party;
  const steps = podiumOf(party);
  const winners = steps[0]?.members ?? [];
  return (
    <>
      <EmptyFelt>
        <section class="tv-podium">
          <ol>
            {steps.map((step) => (
              <Step key={step.rank} step={step} />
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
      <Caption earlier={<BestPlayer party={party} />}>
        <WithNames
          text={party.tournament ? describeTitle(winners, party) : headline(winners)}
          players={winners}
        />
      </Caption>
    </>
  );
}
