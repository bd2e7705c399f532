import type { Player } from '../../common/wire.ts';
import { nameOf } from '../strings.ts';
import { text } from './strings.ts';

/** Null until the shooter has aimed. */
export function describeAim(shooter?: Player, target?: Player): string | null {
  if (!shooter || !target) return null;
  const name = nameOf(shooter);
  return shooter === target ? text().aimsAtSelf(name) : text().aimsAt(name, nameOf(target));
}
