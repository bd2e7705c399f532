import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isHouse } from '../../common/house.ts';
import { me } from '../session.ts';
import { nameOf } from '../strings.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { CloseButton } from '../ui/Dialog.tsx';
import type { Speaker } from './muted.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';

/** Lets a private table's host remove a player or a spectator. They cannot come back, so it asks first. */
export function RemoveButton({
  table,
  frame,
  person,
}: TableProps & { person: Speaker }): VNode | null {
  const [isAsking, setAsking] = useState(false);
  const { visibility, hostId, phase } = frame.state;
  const isHosting = visibility === 'private' && hostId === me.value?.id && phase !== 'playing';
  if (!isHosting || !person.id || person.id === hostId || isHouse(person)) return null;
  const name = nameOf(person);
  return (
    <>
      <CloseButton label={text().remove(name)} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={text().removeTitle(name)}
          hint={text().removeHint}
          action={text().showOut}
          onConfirm={() => table.ask('remove', { playerId: person.id })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
