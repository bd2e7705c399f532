import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { SETUP } from '../../../common/games/flip/setup.ts';
import { playSound } from '../../stage/sound.ts';
import { useSecondsLeft } from '../../table/useSecondsLeft.ts';
import { LAST_SECONDS } from './FlipScene.ts';
import type { Round } from './Round.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

export function Timer({ round }: { round: Round }): VNode {
  const { leftMs } = round.view.value;
  const { phase, startsInMs } = round.frame.value.state;
  const isBefore = phase === 'waiting' || startsInMs > 0;
  return (
    <div
      class="round-timer"
      role="timer"
      data-urgent={round.isOn.value && leftMs <= LAST_SECONDS * 1000}
      style={{ '--left': leftMs / SETUP.roundMs }}
    >
      {isBefore ? text().ready : (leftMs / 1000).toFixed(1)}
    </div>
  );
}

export function Countdown({ round }: { round: Round }): VNode | null {
  const { state, at } = round.frame.value;
  const seconds = useSecondsLeft(state.startsInMs, at);
  useEffect(() => {
    if (seconds) playSound(SOUNDS.count);
  }, [seconds]);
  if (!seconds) return null;
  return (
    <p key={seconds} class="countdown">
      {seconds}
    </p>
  );
}
