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

export function RatingGraph({ ratings }: { ratings: number[] }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { rating: ratingLabel, matchNumber } = text();

  useLayoutEffect(() => {
    const host = box.current as HTMLElement;
    const plain = (_plot: UPlot, value: number | null): string => String(value ?? '–');
    const options: UPlot.Options = {
      width: host.clientWidth,
      height: HEIGHT,
      scales: { x: { time: false } },
      cursor: { y: false, drag: { x: false } },
      axes: [
        { ...AXIS, size: 24, grid: { show: false }, incrs: [1, 2, 5, 10, 20, 50] },
        {
          ...AXIS,
          size: 44,
          grid: { stroke: '#272930', width: 1 },
          values: (_plot, ticks) => ticks.map(String),
        },
      ],
      series: [
        { label: matchNumber, value: plain },
        {
          label: ratingLabel,
          value: plain,
          stroke: '#e3b95f',
          width: 2,
          fill: '#e3b95f1a',
          points: { fill: '#e3b95f' },
        },
      ],
    };
    const plot = new UPlot(options, [[...ratings.keys()], ratings], host);
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: host.clientWidth, height: HEIGHT }),
    );
    observer.observe(host);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [ratings, ratingLabel, matchNumber]);

  return (
    <div
      ref={box}
      class="rating-graph"
      role="img"
      aria-label={text().graph(ratings[0] ?? 0, ratings.at(-1) ?? 0)}
    />
  );
}
