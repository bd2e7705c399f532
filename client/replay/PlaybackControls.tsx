import type { VNode } from 'preact';
import { useKeys } from '../table/keys.ts';
import type { Replay } from './Replay.ts';
import { text } from './strings.ts';

const FASTEST = 4;

const SHAPES = {
  back: 'M3 2h2v12H3zM14 2v12L6 8z',
  forward: 'M11 2h2v12h-2zM2 2v12l8-6z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
};

/** The buttons and the slider that play, pause, step and seek. */
export function PlaybackControls({ replay }: { replay: Replay }): VNode {
  const isPlaying = replay.isPlaying.value;
  const toggle = (): void => (replay.isPlaying.value ? replay.stop() : replay.play());
  useKeys({ Space: toggle, ArrowLeft: () => replay.back(), ArrowRight: () => replay.forward() });

  const button = (name: keyof typeof SHAPES, onClick: () => void, style = ''): VNode => (
    <button
      type="button"
      class={`button ${style}`}
      data-repeatable={name === 'back' || name === 'forward' || undefined}
      title={text()[name]}
      aria-label={text()[name]}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={SHAPES[name]} />
      </svg>
    </button>
  );

  return (
    <div class="playback-controls">
      {button('back', () => replay.back())}
      {button(isPlaying ? 'pause' : 'play', toggle, 'is-brass')}
      {button('forward', () => replay.forward())}
      {replay.isRealTime && (
        <button
          type="button"
          class="button"
          data-repeatable
          title={text().speed}
          onClick={() => {
            replay.speed.value = replay.speed.value < FASTEST ? 2 * replay.speed.value : 1;
          }}
        >
          {replay.speed.value}×
        </button>
      )}
      <input
        type="range"
        min={1}
        max={replay.frames.length}
        value={replay.step.value}
        aria-label={text().position}
        aria-valuetext={text().stepOf(replay.step.value, replay.frames.length)}
        onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
