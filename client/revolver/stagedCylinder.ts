import type { Round } from '../../common/cylinder.ts';

/** Reads a cylinder such as `LB|LLBB`: live and blank rounds in firing order, the spent ones before the bar. */
export function stagedCylinder(rounds: string): { cylinder: Round[]; chamberIndex: number } {
  return {
    cylinder: [...rounds.replace('|', '')].map((letter) => (letter === 'L' ? 'live' : 'blank')),
    chamberIndex: rounds.indexOf('|'),
  };
}
