import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isHouse } from '../../common/house.ts';
import { nameOf } from '../strings.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { CloseButton } from '../ui/Dialog.tsx';
import type { Speaker } from './muted.ts';
import { isForGroups, isHost } from './seating.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';

/**
 * Lets a group's host remove a bot, and a private table's host a player or a spectator. A person
 * cannot come back, so it asks first.
 */
export function RemoveButton({ person, ...props }: TableProps & { person: Speaker }): VNode | null {
  const { table, frame, game } = props;
  const [isAsking, setAsking] = useState(false);
  const { visibility, hostId, phase } = frame.state;
  const isRemovable = isHouse(person) ? isForGroups(game) : visibility === 'private';
  if (!isHost(props) || phase === 'playing' || !isRemovable || !person.id || person.id === hostId)
    return null;
  const name = nameOf(person);
  const remove = (): Promise<boolean> => table.ask('remove', { playerId: person.id });
  if (isHouse(person)) return <CloseButton label={text().remove(name)} onClick={remove} />;
  return (
    <>
      <CloseButton label={text().remove(name)} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={text().removeTitle(name)}
          hint={text().removeHint}
          action={text().showOut}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
