import { stockCharacter } from '../../../common/games/arena/randomCharacters.ts';
import { JOBS } from '../../../common/games/arena/types.ts';
import type { Stock } from '../../table/GameClient.ts';
import { svgAddress } from '../../ui/svgAddress.ts';
import { about } from './about.ts';
import { text } from './character/strings.ts';
import { portraitSvg } from './fighterSvg.ts';

/** The fighters that a party's members pick from: one of each job. */
export function stocks(): Stock[] {
  return JOBS.map((job) => {
    const { nation } = stockCharacter(job);
    return {
      id: job,
      title: about().jobs[job],
      hint: text().jobs[job],
      art: svgAddress(portraitSvg({ job, nation, weapon: null, armour: null })),
    };
  });
}
