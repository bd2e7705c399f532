import { useEffect } from 'preact/hooks';
import { isHouse } from '../../common/house.ts';
import type { Advice } from '../../common/review.ts';
import { gameEntry } from '../games/index.ts';
import { codeOf } from '../refusals.ts';
import { characterAt } from './seating.ts';
import type { TableProps } from './TableSession.ts';

export function hasCoach({ table, frame, game }: TableProps): boolean {
  const seat = table.seat.value;
  return (
    gameEntry(game).hasReview === true &&
    seat >= 0 &&
    !frame.state.party &&
    !characterAt(frame.state) &&
    frame.state.players.every((player, at) => at === seat || isHouse(player))
  );
}

/** Asks for the coach's advice at each step of the viewer's turn. */
export function useCoach(props: TableProps): void {
  const { table, frame } = props;
  const isWanted = table.isCoachOn.value && table.isMyTurn.value && hasCoach(props);
  const { step } = frame.state;

  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    table.connection.request<Advice & { step: number }>('coach').then(
      (advice) => {
        // Advice on a step that is not shown yet would give it away.
        if (isCurrent && advice.step === step) table.advice.value = advice;
      },
      (error) => {
        // The page offers the coach only in games that have one, so `no_coach` is caused by the
        // options.
        if (!isCurrent || codeOf(error) !== 'no_coach') return;
        table.switchCoach();
        table.refuse('unsolved');
      },
    );
    return () => {
      isCurrent = false;
      table.advice.value = null;
    };
  }, [table, isWanted, step]);
}
