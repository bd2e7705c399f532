import './ladder.css';
import type { VNode } from 'preact';
import { CHARACTERS, characterPlayer } from '../../common/house.ts';
import { Avatar } from '../ui/Avatar.tsx';

/** A ladder in one row. It only illustrates a count that stands beside it in words. */
export function LadderFaces({ beaten }: { beaten: number }): VNode {
  return (
    <div class="ladder-faces" aria-hidden="true">
      {CHARACTERS.map((character, at) => (
        <span key={character} data-state={at < beaten ? 'beaten' : at > beaten ? 'locked' : 'next'}>
          <Avatar player={characterPlayer(1, character)} />
        </span>
      ))}
    </div>
  );
}
