import type { VNode } from 'preact';
import type { Party } from '../../../common/party/wire.ts';
import { Name } from '../../ui/Name.tsx';
import { columnsOf } from '../tournament/columns.ts';
import { Member, PageNumber } from './parts.tsx';
import { Rank } from './Sidebar.tsx';
import { text } from './strings.ts';
import { usePages } from './usePages.ts';

/** A tournament's standings, with the lesser figures under each name. Before any result, only the names. */
export function Ranking({ party }: { party: Party }): VNode {
  const { members, phase } = party;
  const { list, shown, page, pages } = usePages(members, phase);
  const hasRanks = members.some(({ points }) => points > 0);
  const [result, ...figures] = columnsOf(party);
  const hasFigures = hasRanks && figures.length > 0;
  return (
    <section class="tv-standings tv-ranking" data-ranked={hasRanks}>
      <header>
        <h2>{hasRanks ? text().ranking : text().entrants}</h2>
        <PageNumber page={page} pages={pages} />
        {hasFigures && (
          <p class="tv-figures" aria-hidden="true">
            {figures.map(({ heading }) => (
              <span key={heading}>{heading}</span>
            ))}
          </p>
        )}
      </header>
      <ol ref={list}>
        {shown.map((member) => (
          <li key={member.id} data-status={member.status}>
            {hasRanks ? (
              <>
                <Rank rank={member.rank} />
                <Name player={member} />
                <strong class="tv-total">{result.cell(member)}</strong>
              </>
            ) : (
              <Member player={member} />
            )}
            {hasFigures && (
              <p class="tv-figures">
                {figures.map(({ heading, cell }) => (
                  <span key={heading}>
                    <span class="for-readers">{heading} </span>
                    {cell(member)}
                  </span>
                ))}
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
