import type { TournamentInfo } from '../../../common/tournament/wire.ts';
import type { PartyProps } from '../PartySession.ts';

/** The props that each part of a tournament's page gets. */
export interface TournamentProps extends PartyProps {
  tournament: TournamentInfo;
}

/** Only for a party that is known to be a tournament. */
export function tournamentProps({ session, party }: PartyProps): TournamentProps {
  return { session, party, tournament: party.tournament as TournamentInfo };
}
