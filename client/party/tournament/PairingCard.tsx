import './bracket.css';
import crown from 'game-icons/crown';
import type { VNode } from 'preact';
import type { PartyMember } from '../../../common/party/wire.ts';
import { winnerOf } from '../../../common/tournament/format.ts';
import type { Pairing } from '../../../common/tournament/wire.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Name } from '../../ui/Name.tsx';
import type { Slot } from './bracketLayout.ts';
import { formatPoints } from './figures.ts';
import { describeEnding, terms } from './names.ts';

interface Props {
  members: PartyMember[];
  /** Null for two who have yet to meet. */
  pairing: Pairing | null;
  slots?: Slot[];
  viewerId?: string;
}

function SlotName({ slot, members }: { slot: Slot; members: PartyMember[] }): VNode {
  const member = members.find(({ id }) => id === slot);
  if (member) return <Name player={member} />;
  if (slot === null) return <span class="for-readers">{terms().undecided}</span>;
  return <span class="one-line quiet">{slot ? terms().formerMember : '–'}</span>;
}

/** Two players, one above the other, with their score, the winner, and how it ended if that is unusual. */
export function PairingCard({ members, pairing, viewerId, ...props }: Props): VNode {
  const [one = '', other = ''] = props.slots ?? pairing?.playerIds ?? [];
  const winnerId = pairing && winnerOf(pairing);
  const isBye = !pairing && [one, other].includes('') && Boolean(one || other);
  const note = pairing ? describeEnding(pairing) : isBye && terms().endings.bye;
  // The note takes its room from the loser's name, or from the empty slot.
  const noteAt = other && (other === winnerId || one === '') ? 0 : 1;
  // The matches' score would contradict a correction, so its points stand there.
  const isCorrected = pairing?.ending === 'corrected';
  const score = isCorrected ? pairing.points : (pairing?.wins ?? []);
  const hasScore = isCorrected || score.some((own) => own > 0);
  const scoreOf = (id: string): string =>
    formatPoints(score[pairing?.playerIds.indexOf(id) ?? 0] ?? 0);
  return (
    <div class="pairing-card" data-ending={pairing?.ending} data-empty={!one && !other}>
      {[one, other].map((slot, at) => (
        <p key={at} data-won={slot === winnerId && Boolean(slot)} data-own={slot === viewerId}>
          {(slot !== '' || !note) && <SlotName slot={slot} members={members} />}
          {note && at === noteAt && <small>{note}</small>}
          {slot && slot === winnerId && (
            <span class="pairing-crown" role="img" aria-label={terms().won}>
              <Icon path={crown} />
            </span>
          )}
          {slot && hasScore && <b>{scoreOf(slot)}</b>}
        </p>
      ))}
    </div>
  );
}
