import './arena.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useScene } from '../../stage/useScene.ts';
import { CalloutText } from '../../table/CalloutText.tsx';
import { Felt } from '../../table/Felt.tsx';
import type { FeltProps } from '../../table/GameClient.ts';
import { useKeys } from '../../table/keys.ts';
import { text as tableText } from '../../table/strings.ts';
import { TurnStatus } from '../../table/TurnStatus.tsx';
import { ArenaScene } from './ArenaScene.ts';
import { loadArt } from './art.ts';
import { Bout } from './Bout.ts';
import { Corner } from './Corner.tsx';
import { SkillFace } from './SkillFace.tsx';
import { text } from './strings.ts';

function Skills({ bout }: { bout: Bout }): VNode {
  const seat = bout.table.seat.value;
  const fighter = bout.setup.value?.fighters[seat];
  const skills = fighter?.skills ?? [];
  const isMyTurn = bout.isMyTurn.value;
  const mp = bout.sides.value[seat]?.mp ?? 0;
  useKeys(Object.fromEntries(skills.map((skill, index) => [index + 1, () => bout.use(skill)])));

  return (
    <div class="skill-bar" data-seated={seat >= 0}>
      <TurnStatus
        mover={bout.frame.value.state.players[bout.mover.value ?? -1]}
        isMine={isMyTurn}
      />
      {seat < 0 && <p class="quiet">{tableText().youWatch}</p>}
      {fighter &&
        skills.map((skill, index) => (
          <button
            key={skill.id}
            type="button"
            class="button skill"
            aria-disabled={!isMyTurn || skill.cost > mp}
            onClick={() => bout.use(skill)}
          >
            <SkillFace
              skill={skill}
              stats={fighter.stats}
              poisonTurns={bout.setup.value?.poisonTurns}
            />
            <kbd>{index + 1}</kbd>
          </button>
        ))}
    </div>
  );
}

export function ArenaTable(props: FeltProps): VNode {
  const { table } = props;
  const bout = useMemo(() => new Bout(table), [table]);
  const { felt, callout } = useScene(table, {
    loadArt,
    build: (tools, art) => new ArenaScene(tools, art, bout),
  });
  const near = table.nearSeat.value;
  const isMyTurn = bout.isMyTurn.value;

  useLayoutEffect(() => {
    table.isMyTurn.value = isMyTurn;
  }, [table, isMyTurn]);

  return (
    <Felt
      {...props}
      game="arena"
      felt={felt}
      layout="ring"
      reasons={text().refusals}
      below={<Skills bout={bout} />}
    >
      <Corner bout={bout} seat={near} />
      <Corner bout={bout} seat={1 - near} />
      <div class="sand" data-anchor="sand">
        <CalloutText callout={callout} />
      </div>
    </Felt>
  );
}
