import type { VNode } from 'preact';
import type { Party } from '../../../common/party/wire.ts';
import { BracketSection, sectionName } from '../tournament/Bracket.tsx';
import {
  type BracketPairing,
  bracketRounds,
  bracketSections,
  hasPlayer,
} from '../tournament/bracketLayout.ts';
import { roundName, terms } from '../tournament/names.ts';
import { PairingCard } from '../tournament/PairingCard.tsx';
import { EmptyFelt, PageNumber } from './parts.tsx';
import { text } from './strings.ts';
import { usePages, usePageTurns } from './usePages.ts';

/** Up to this many pairings get larger cards. */
const FEW = 4;

/** The round's pairings, or the next round's. Corrections come first, and byes last. */
export function PairingList({ party, isNext }: { party: Party; isNext?: boolean }): VNode {
  const { members, round, phase } = party;
  const cards: BracketPairing[] = isNext
    ? party.nextPairings.map((slots) => ({ slots, pairing: null }))
    : party.pairings.map((pairing) => ({ slots: pairing.playerIds, pairing }));
  const corrected = cards.filter(({ pairing }) => pairing?.ending === 'corrected');
  const ofSize = (size: number): BracketPairing[] =>
    cards.filter(({ slots }) => slots.length === size);
  const sorted = [...new Set([...corrected, ...ofSize(2), ...ofSize(1)])];
  const { list, shown, page, pages } = usePages(sorted, `${round} ${phase} ${corrected.length}`);
  const own = phase === 'playing' ? text().pairings : text().results;
  return (
    <section class="tv-pairings">
      <header>
        <h2>{isNext ? text().next(roundName(party, round + 1)) : own}</h2>
        <PageNumber page={page} pages={pages} />
      </header>
      <ol ref={list} data-few={sorted.length <= FEW}>
        {shown.map((card) => (
          <li key={card.slots[0]}>
            <PairingCard members={members} {...card} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The sections that anyone has reached, in turn. One with a correction comes first. */
function PagedBracket({ party }: { party: Party }): VNode {
  const reached = bracketSections(bracketRounds(party), party.round).filter(({ columns }) =>
    hasPlayer(columns[0] ?? []),
  );
  const corrections = party.pairings.filter(({ ending }) => ending === 'corrected');
  const corrected = reached.filter(({ columns }) =>
    columns.flat().some(({ pairing }) => pairing && corrections.includes(pairing)),
  );
  const sections = [...new Set([...corrected, ...reached])];
  const section = sections[usePageTurns(sections.length, String(corrections.length))];
  return (
    <section class="tv-bracket" aria-label={terms().bracket}>
      {section && <BracketSection key={sectionName(section)} party={party} section={section} />}
      {section && sections.length > 1 && <p class="tv-page">{sectionName(section)}</p>}
    </section>
  );
}

/** Who meets whom: a knockout's bracket, or else the round's pairings and, after it, the next round's. */
export function Board({ party }: { party: Party }): VNode {
  const hasNext = party.phase === 'between' && party.nextPairings.length > 0;
  return (
    <EmptyFelt>
      {party.format === 'knockout' ? (
        <PagedBracket party={party} />
      ) : (
        <div class="tv-board" data-lists={hasNext ? 2 : 1}>
          <PairingList key={hasNext} party={party} />
          {hasNext && <PairingList party={party} isNext />}
        </div>
      )}
    </EmptyFelt>
  );
}
