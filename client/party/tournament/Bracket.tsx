import './bracket.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Party } from '../../../common/party/wire.ts';
import { bracketRounds, bracketSections, hasPlayer, type Section } from './bracketLayout.ts';
import { roundName, terms } from './names.ts';
import { PairingCard } from './PairingCard.tsx';

interface Props {
  party: Party;
  viewerId?: string;
}

/** "Part 2 of 4", or for the section that leads to the final, "Last 16". */
export function sectionName({ part, parts, columns }: Section): string {
  return parts > 1 ? terms().part(part, parts) : terms().lastOf(2 * (columns[0]?.length ?? 0));
}

/** Up to four rounds side by side, with lines from each two pairings to the one that they lead to. */
export function BracketSection({ party, viewerId, section }: Props & { section: Section }): VNode {
  return (
    <div class="bracket-section">
      {section.columns.map((column, at) => {
        const name = roundName(party, section.firstRound + at);
        return (
          <div key={at} class="bracket-round" data-reached={hasPlayer(column)}>
            <strong aria-hidden="true">{name}</strong>
            <ol aria-label={name}>
              {column.map((one, row) => (
                <li key={row}>
                  <PairingCard members={party.members} viewerId={viewerId} {...one} />
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}

/** A knockout's bracket. A large one is shown a section at a time, at first the viewer's or the latest. */
export function Bracket({ party, viewerId }: Props): VNode {
  const sections = bracketSections(bracketRounds(party));
  const latestWith = (id?: string): number =>
    sections.findLastIndex(({ columns }) => hasPlayer(columns[0] ?? [], id));
  const usual = [latestWith(viewerId), latestWith()].find((at) => at >= 0) ?? 0;
  const [chosen, choose] = useState<number>();
  const shown = chosen !== undefined && chosen < sections.length ? chosen : usual;
  const section = sections[shown] as Section;
  const scroller = useRef<HTMLElement>(null);

  // A phone has room for two rounds, so it starts at the viewer's last one.
  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    const last = (selector: string): HTMLElement | undefined =>
      [...box.querySelectorAll<HTMLElement>(selector)].at(-1)?.closest('.bracket-round') ??
      undefined;
    const round = last('[data-own="true"]') ?? last('[data-reached="true"]');
    box.scrollLeft = round ? round.offsetLeft + round.offsetWidth - box.clientWidth : 0;
  }, [shown, party.round]);

  return (
    <div class="bracket">
      {sections.length > 1 && (
        <select
          aria-label={terms().bracketPart}
          value={shown}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {sections.map((one, at) => (
            <option key={at} value={at}>
              {sectionName(one)}
            </option>
          ))}
        </select>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={scroller} class="bracket-scroll" tabIndex={0} aria-label={terms().bracket}>
        <BracketSection party={party} viewerId={viewerId} section={section} />
      </section>
    </div>
  );
}
