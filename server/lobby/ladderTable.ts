import { characterPlayer, ladderCharacter } from '../../common/house.ts';
import { Refusal } from '../../common/refusals.ts';
import type { TableRequest } from '../../common/wire.ts';
import type { ProgressStore } from '../storage/ProgressStore.ts';
import type { TablePlan } from '../storage/tableRow.ts';
import type { ServedGame } from '../table/ServedGame.ts';
import { resetSeat } from '../table/seats.ts';

const badInput = (message: string): Refusal => new Refusal({ code: 'bad_input', message });

/** The plan with the ladder's opponent seated. Throws a `Refusal` unless its host may play that step. */
export async function ladderPlan(
  game: ServedGame,
  plan: TablePlan,
  { ladderStep = 0, visibility, strength, options = {} }: TableRequest,
  store: Pick<ProgressStore, 'ladders'>,
): Promise<TablePlan> {
  const character = ladderCharacter(ladderStep);
  if (!game.ladder || !character) throw badInput('This game has no such step of a ladder.');
  if (visibility === 'public' || strength || Object.keys(options).length > 0)
    throw badInput('A table of the ladder is private, and takes no strength and no options.');
  const own = (await store.ladders(plan.hostId)).find((ladder) => ladder.game === game.name);
  if (ladderStep > (own?.beaten ?? 0) + 1) throw new Refusal('ladder_locked');
  const opponent = resetSeat({ player: characterPlayer(1, character), rating: 0 });
  return {
    ...plan,
    seats: plan.seats.with(1, opponent),
    settings: { ...plan.settings, ladderStep },
  };
}
