import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Party, PartyMatch } from '../../../common/party/wire.ts';
import type { Pairing } from '../../../common/tournament/wire.ts';
import { matchPath } from '../../paths.ts';
import { explain } from '../../refusals.ts';
import { me } from '../../session.ts';
import { nameOf, text as shared } from '../../strings.ts';
import { Failed } from '../../ui/States.tsx';
import { useFetched } from '../../useFetched.ts';
import { CorrectButton } from './CorrectButton.tsx';
import { roundName, terms } from './names.ts';
import { PairingCard } from './PairingCard.tsx';
import { text } from './resultStrings.ts';

/** A pairing with more matches than this has its links folded. */
const UNFOLDED_REPLAYS = 5;

interface Props {
  party: Party;
  round: number;
  pairings: Pairing[];
}

function Replays({ matches }: { matches: PartyMatch[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  if (matches.length > UNFOLDED_REPLAYS && !isOpen)
    return (
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {text().allReplays(matches.length)}
      </button>
    );
  return (
    <>
      {matches.map(({ matchId, players }, at) => {
        const names = players.map(({ player }) =>
          player.id ? nameOf(player) : terms().formerMember,
        );
        return (
          <a
            key={matchId}
            class="button"
            href={matchPath(matchId)}
            aria-label={text().replayOf(at + 1, names.join(', '))}
          >
            {at === 0 && shared().replay} {matches.length > 1 && at + 1}
          </a>
        );
      })}
    </>
  );
}

/** By pairing. A match between two removed members names neither, so those come after the last. */
function matchesByPairing(pairings: Pairing[], matches: PartyMatch[]): PartyMatch[][] {
  const pairingOf = new Map(
    pairings.flatMap(({ playerIds }, at) => playerIds.map((id) => [id, at])),
  );
  const lists = Array.from({ length: pairings.length + 1 }, (): PartyMatch[] => []);
  for (const match of matches) {
    const known = match.players.find(({ player }) => pairingOf.has(player.id));
    lists[pairingOf.get(known?.player.id ?? '') ?? pairings.length]?.push(match);
  }
  return lists;
}

function Pairings({
  party,
  round,
  pairings,
  matches = [],
}: Props & { matches?: PartyMatch[] }): VNode {
  return (
    <ul class="played-pairings">
      {matchesByPairing(pairings, matches).map((own, at) => {
        const pairing = pairings[at];
        if (!pairing?.playerIds.length && own.length === 0) return null;
        return (
          <li key={at}>
            {pairing && (
              <PairingCard members={party.members} pairing={pairing} viewerId={me.value?.id} />
            )}
            <div class="replays">
              <Replays matches={own} />
              {pairing && round === party.round && (
                <CorrectButton party={party} pairing={pairing} />
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function WithReplays(props: Props): VNode {
  const fetched = useFetched<{ matches: PartyMatch[] }>(
    `parties/${props.party.code}/matches?round=${props.round}`,
  );
  return (
    <>
      {fetched.kind === 'failed' && (
        <Failed message={explain(fetched.code)} retry={fetched.retry} />
      )}
      <Pairings {...props} matches={fetched.kind === 'loaded' ? fetched.reply.matches : []} />
    </>
  );
}

/** A folded round fetches no replays. Its pairings are in the page all the same, for printing. */
export function PlayedRound(props: Props): VNode {
  const [isOpen, setOpen] = useState(props.round === props.party.round);
  return (
    <section class="played-round" data-open={isOpen}>
      <h3>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {roundName(props.party, props.round)}
        </button>
      </h3>
      {isOpen ? <WithReplays {...props} /> : <Pairings {...props} />}
    </section>
  );
}
