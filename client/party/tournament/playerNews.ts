// What a tournament tells one of its players, in words.
import type { Party, PartyMember } from '../../../common/party/wire.ts';
import { winnerOf } from '../../../common/tournament/format.ts';
import type { Pairing } from '../../../common/tournament/wire.ts';
import { text as partyText } from '../pageStrings.ts';
import { countPoints } from '../strings.ts';
import { nameById, pairingOf } from './lookUp.ts';
import { terms } from './names.ts';
import { text } from './pageStrings.ts';

/** A rank says nothing before the first results, or among those still in a knockout. There the seed stands in. */
export function describeRank(party: Party, member: PartyMember): string {
  const { format, round, phase, members } = party;
  const hasResults = round > 1 || phase !== 'playing';
  if (format === 'knockout' ? !member.isOut && phase !== 'over' : !hasResults)
    return member.seed ? terms().seed(member.seed) : '';
  const rank = text().rankOf(member.rank, members.length);
  return format === 'knockout' ? rank : `${rank} · ${countPoints()(member.points)}`;
}

function describeOutcome(party: Party, pairing: Pairing, id: string): string {
  const { playerIds, ending, points, wins } = pairing;
  const own = playerIds.indexOf(id);
  const opponent = nameById(party, playerIds[1 - own]);
  if (!ending) return text().against(opponent);
  if (ending === 'bye') return text().bye;
  const winnerId = winnerOf(pairing);
  if (ending === 'walkover')
    return (winnerId === id ? text().wonByWalkover : text().lostByWalkover)(opponent);

  const isLevel = wins[0] === wins[1];
  const isAsPlayed = ending !== 'corrected';
  const hasScore = isAsPlayed && !isLevel && party.tournament?.bestOf !== 1;
  const decided = winnerId === id ? 'won' : 'lost';
  const undecided = points[own] ? 'drawn' : 'void';
  const outcome = text().outcomes[winnerId ? decided : undecided];
  const sentences = [
    ending !== 'played' && text().causes[ending],
    winnerId && isLevel && isAsPlayed && text().higherSeed,
    outcome(opponent, hasScore ? `${wins[own]}–${wins[1 - own]}` : ''),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** How their pairing of the latest round went. Empty if they had none. */
export function describeRound(party: Party, { id }: PartyMember): string {
  const pairing = pairingOf(party, id);
  const isUnopposedAbsence = pairing?.playerIds.length === 1 && pairing.ending !== 'bye';
  if (isUnopposedAbsence) return text().missedBye;
  return pairing ? describeOutcome(party, pairing, id) : '';
}

/** In a knockout, those who can still come out of the pairing beside this one. */
function rivalsInBracket({ pairings }: Party, own: Pairing): string[] {
  const beside = pairings[pairings.indexOf(own) ^ 1];
  if (!beside?.ending) return beside?.playerIds ?? [];
  return beside.playerIds.filter((id) => id === winnerOf(beside));
}

/** Their next opponent, as far as that is known, or why they have none. */
export function describeNext(party: Party, member: PartyMember): string {
  const { format, round, phase, tournament, nextPairings } = party;
  const { id, isOut, seed, status } = member;
  const own = pairingOf(party, id);
  if (phase === 'over') return '';
  if (isOut && !seed) return text().notEntered;
  if (isOut || (format === 'knockout' && own?.ending && winnerOf(own) !== id))
    return text().youAreOut;
  if (status === 'sittingOut') return partyText().youSitOut;
  if (round === tournament?.rounds) return own ? '' : text().notEntered;

  const next = nextPairings.find((playerIds) => playerIds.includes(id));
  const inBracket = format === 'knockout' && own ? rivalsInBracket(party, own) : undefined;
  const rivals = next?.filter((one) => one !== id) ?? inBracket;
  if (!rivals) return own && phase === 'playing' ? text().nextUnknown : partyText().youPlayNext;
  const [one, other] = rivals.map((rival) => nameById(party, rival));
  if (one === undefined) return text().nextBye;
  return text().nextOpponent(other === undefined ? one : text().eitherOf(one, other));
}
