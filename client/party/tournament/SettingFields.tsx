// The smaller settings of a tournament. Each is stored as soon as it is chosen.
import type { VNode } from 'preact';
import { SIZES } from '../../../common/limits.ts';
import { roundsFor } from '../../../common/tournament/plan.ts';
import { playersIn } from '../members.ts';
import { hasOnlyBots } from './duration.ts';
import { terms } from './names.ts';
import { text } from './pageStrings.ts';
import type { TournamentProps } from './props.ts';
import { type Setting, useSetting } from './useSetting.ts';

const LONGEST_SERIES_OF_PEOPLE = 5;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

export function Problem({ setting }: { setting: Pick<Setting<never>, 'problem'> }): VNode {
  return (
    <p class="problem" role="alert">
      {setting.problem}
    </p>
  );
}

interface SelectProps<Value> {
  label: string;
  setting: Setting<Value>;
  values: Value[];
  describe(value: Value): string;
}

function Select<Value>({ label, setting, values, describe }: SelectProps<Value>): VNode {
  return (
    <>
      <label class="setting-field">
        {label}
        <select
          aria-label={label}
          value={String(setting.value)}
          onChange={({ currentTarget }) =>
            setting.choose(values[currentTarget.selectedIndex] as Value)
          }
        >
          {values.map((value) => (
            <option key={String(value)} value={String(value)}>
              {describe(value)}
            </option>
          ))}
        </select>
      </label>
      <Problem setting={setting} />
    </>
  );
}

export function BestOf({ session, party, tournament }: TournamentProps): VNode {
  const setting = useSetting(tournament.bestOf, (bestOf) => session.change({ bestOf }));
  const longest = hasOnlyBots(party) ? SIZES.bestOf : LONGEST_SERIES_OF_PEOPLE;
  const values = upTo(SIZES.bestOf).filter(
    (matches) => matches % 2 === 1 && (matches <= longest || matches === setting.value),
  );
  return (
    <Select label={text().matches} setting={setting} values={values} describe={terms().bestOf} />
  );
}

export function SwissRounds({ session, party, tournament }: TournamentProps): VNode {
  const usual = roundsFor('swiss', playersIn(party));
  // Null lets the number follow those who are here.
  const setting = useSetting(tournament.rounds === usual ? null : tournament.rounds, (rounds) =>
    session.change({ rounds }),
  );
  return (
    <Select
      label={text().rounds}
      setting={setting}
      values={upTo(SIZES.roundsPerSwiss).map((rounds) => (rounds === usual ? null : rounds))}
      describe={(rounds) => (rounds ? String(rounds) : text().usualRounds(usual))}
    />
  );
}

export function HostRole({ session }: TournamentProps): VNode {
  const isPlaying = session.membership.own.value?.status === 'playing';
  const setting = useSetting(isPlaying, (plays) => session.setPlaying(plays));
  return (
    <Select
      label={text().hostRole}
      setting={setting}
      values={[true, false]}
      describe={(plays) => (plays ? text().hostPlays : text().hostOrganises)}
    />
  );
}

export function AutoStart({ session, tournament }: TournamentProps): VNode {
  const setting = useSetting(tournament.autoStart, (autoStart) => session.change({ autoStart }));
  return (
    <>
      <label class="setting-field">
        {text().autoStart}
        <input
          type="checkbox"
          checked={setting.value}
          onChange={({ currentTarget }) => setting.choose(currentTarget.checked)}
        />
      </label>
      <Problem setting={setting} />
    </>
  );
}
