import '../table/table.css';
import './party.css';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { parseCode } from '../../common/codes.ts';
import { tablePath } from '../paths.ts';
import { me } from '../session.ts';
import { text as shared } from '../strings.ts';
import { text as tableText } from '../table/strings.ts';
import { MissingCode } from '../ui/MissingCode.tsx';
import { BackToLobby, LoadFailed, NoticePage } from '../ui/NoticePage.tsx';
import { PartyDialogs } from './PartyDialogs.tsx';
import { PartyDoor } from './PartyDoor.tsx';
import { PartyHome } from './PartyHome.tsx';
import { PartyOver } from './PartyOver.tsx';
import { type PartyProps, PartySession } from './PartySession.ts';
import { PartyTable } from './PartyTable.tsx';
import { text } from './pageStrings.ts';
import { TournamentHome } from './tournament/TournamentHome.tsx';

/** The table that the viewer follows. While it cannot be shown, the party's home says why. */
function Inside(props: PartyProps): VNode {
  const table = props.session.follower.table.value;
  const Home = props.party.tournament ? TournamentHome : PartyHome;
  if (!table) return <Home {...props} />;
  const { kind } = table.connection.status.value;
  const game = table.game.value;
  const frame = table.playback.shown.value;
  if (game === 'failed') return <LoadFailed />;
  const isShut = (kind === 'replaced' || kind === 'refused') && !table.isClosed.value;
  if (isShut || (!frame && kind === 'reconnecting')) return <Home {...props} />;
  if (game === 'loading' || !frame) return <NoticePage isBusy title={tableText().joining} />;
  const shown = { table, frame, game: game.name, client: game.client };
  return <PartyTable key={table.code} {...props} shown={shown} />;
}

function Visit({ code }: { code: string }): VNode {
  const session = useMemo(() => new PartySession(code), [code]);
  useEffect(() => session.start(), [session]);
  const status = session.feed.status.value;
  const party = session.follower.party.value;

  if (status === 'missing') {
    return (
      <MissingCode
        title={text().noParty}
        hint={text().noPartyHint}
        otherRoute={`tables/${code}`}
        otherPath={tablePath(code)}
      />
    );
  }
  if (!party)
    return (
      <NoticePage
        isBusy
        title={status === 'offline' ? tableText().reconnecting : shared().loading}
      />
    );
  const props = { session, party };
  if (party.phase === 'over' && !session.follower.table.value) return <PartyOver party={party} />;
  if (!session.membership.isIn.value) return <PartyDoor {...props} />;
  return (
    <>
      <Inside {...props} />
      <PartyDialogs {...props} />
    </>
  );
}

export function PartyPage(): VNode {
  const code = parseCode(useRoute().params.code ?? '');
  if (code) return <Visit key={`${code} ${me.value?.id}`} code={code} />;
  return (
    <NoticePage title={text().noParty}>
      <p class="quiet">{text().noPartyHint}</p>
      <BackToLobby />
    </NoticePage>
  );
}
