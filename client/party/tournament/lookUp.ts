// Finding members and their pairings in a party.
import type { Party, PartyMember } from '../../../common/party/wire.ts';
import type { Pairing } from '../../../common/tournament/wire.ts';
import { nameOf } from '../../strings.ts';
import { terms } from './names.ts';
import { text } from './pageStrings.ts';

export function memberById({ members }: Party, id: string | undefined): PartyMember | undefined {
  return members.find((member) => member.id === id);
}

/** A removed member stays in the pairings, without a name. */
export function nameById(party: Party, id: string | undefined): string {
  const member = memberById(party, id);
  return member ? nameOf(member) : terms().formerMember;
}

export function pairingOf({ pairings }: Party, id: string): Pairing | undefined {
  return pairings.find(({ playerIds }) => playerIds.includes(id));
}

/** "Mina v Joon". */
export function pairingName(party: Party, { playerIds: [one, other] }: Pairing): string {
  return text().versus(nameById(party, one), nameById(party, other));
}
