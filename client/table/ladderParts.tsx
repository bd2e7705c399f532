// What the cards of a table show when its opponent is a step of a ladder.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CHARACTERS, type Character, ladderStepOf } from '../../common/house.ts';
import { gameEntry } from '../games/index.ts';
import { text } from '../ladder/strings.ts';
import { OpenTableButton } from '../lobby/OpenTableButton.tsx';
import { ladderPath } from '../paths.ts';
import { useAction } from '../ui/useAction.ts';
import { useFocusAfterPause } from './keys.ts';
import { ReadyButton } from './ReadyButton.tsx';
import type { TableProps } from './TableSession.ts';

interface Props extends TableProps {
  character: Character;
}

export function ladderTitle(character: Character): string {
  return text().step(ladderStepOf(character), CHARACTERS.length);
}

export function LadderTeaser({ game, character }: Props): VNode {
  return <p class="quiet">{gameEntry(game).ladder?.()[character].teaser}</p>;
}

export function LadderHabit({ game, character, hasWon }: Props & { hasWon: boolean }): VNode {
  return (
    <p class="ladder-habit">
      <strong>{hasWon ? text().habit : text().hintLabel}</strong>{' '}
      {gameEntry(game).ladder?.()[character].habit}
    </p>
  );
}

/** The foot of the result card: the next opponent after a win, and another try after a loss. */
export function LadderChoices(props: Props & { hasWon: boolean }): VNode {
  const { table, game, character, hasWon } = props;
  const action = useAction();
  const button = useRef<HTMLButtonElement>(null);
  useFocusAfterPause(button);
  const ownStep = ladderStepOf(character);
  const isAtTop = hasWon && ownStep === CHARACTERS.length;
  const isAdvancing = hasWon && !isAtTop;
  const again = hasWon ? text().playAgain : text().tryAgain;
  const canStay = table.seat.value >= 0 && !table.isClosed.value;
  return (
    <div class="card-foot">
      {isAtTop && <p class="start-status">{text().atTheTop}</p>}
      <p class="problem" role="alert">
        {action.problem}
      </p>
      <div class="button-row">
        {canStay && !isAdvancing ? (
          <ReadyButton {...props} label={again} />
        ) : (
          <OpenTableButton
            isMain
            replace
            buttonRef={button}
            action={action}
            request={{ game, ladderStep: ownStep + Number(isAdvancing) }}
          >
            {isAdvancing ? text().nextOpponent : again}
          </OpenTableButton>
        )}
        <a class="button is-large" href={ladderPath(game)}>
          {text().ladder}
        </a>
      </div>
    </div>
  );
}
