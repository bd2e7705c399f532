import type { VNode } from 'preact';
import type { Action } from '../ui/useAction.ts';
import { OpenTableButton } from './OpenTableButton.tsx';
import { text } from './strings.ts';

/** The ways into a game for one. Anyone can watch the first. */
export function SoloButtons({ game, action }: { game: string; action: Action }): VNode {
  return (
    <>
      <OpenTableButton isMain action={action} request={{ game, visibility: 'public' }}>
        {text().playSolo}
      </OpenTableButton>
      <OpenTableButton action={action} request={{ game, visibility: 'private' }}>
        {text().playInPrivate}
      </OpenTableButton>
    </>
  );
}
