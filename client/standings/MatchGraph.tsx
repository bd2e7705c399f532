import 'uplot/dist/uPlot.min.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { text } from './strings.ts';

const HEIGHT = 170;
const AXIS = {
  stroke: '#a9a394',
  font: '12px "Pretendard Variable", sans-serif',
  ticks: { show: false },
};

/** From a round number below the lowest value, up to 100. */
const percentRange: UPlot.Range.Function = (_plot, lowest) => [
  Math.max(0, 10 * Math.floor(lowest / 10) - 10),
  100,
];

interface Props {
  /** One for each match, oldest first. */
  values: number[];
  /** The number under the first value. */
  firstNumber: number;
  isPercent?: boolean;
  label: string;
  /** What a screen reader says in place of the graph. */
  summary: string;
}

/** A figure's course over a player's latest matches. */
export function MatchGraph({ values, firstNumber, isPercent, label, summary }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { matchNumber } = text();

  useLayoutEffect(() => {
    const host = box.current as HTMLElement;
    const unit = isPercent ? '%' : '';
    const plain = (_plot: UPlot, value: number | null): string => String(value ?? '–');
    const options: UPlot.Options = {
      width: host.clientWidth,
      height: HEIGHT,
      scales: { x: { time: false }, y: isPercent ? { range: percentRange } : {} },
      cursor: { y: false, drag: { x: false } },
      axes: [
        { ...AXIS, size: 24, grid: { show: false }, incrs: [1, 2, 5, 10, 20, 50] },
        {
          ...AXIS,
          size: 44,
          grid: { stroke: '#272930', width: 1 },
          values: (_plot, ticks) => ticks.map((tick) => `${tick}${unit}`),
        },
      ],
      series: [
        { label: matchNumber, value: plain },
        {
          label,
          value: (_plot, value) => (value === null ? '–' : `${value}${unit}`),
          stroke: '#e3b95f',
          width: 2,
          fill: '#e3b95f1a',
          points: { fill: '#e3b95f' },
        },
      ],
    };
    const plot = new UPlot(options, [values.map((_, at) => firstNumber + at), values], host);
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: host.clientWidth, height: HEIGHT }),
    );
    observer.observe(host);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [values, firstNumber, isPercent, label, matchNumber]);

  return <div ref={box} class="match-graph" role="img" aria-label={summary} />;
}
