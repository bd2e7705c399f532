import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

const COUNT_MS = 1500;

/** A number that counts up to each new value. With reduced motion it is set at once. */
export function CountUp({ value, from = value }: { value: number; from?: number }): VNode {
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const shown = useSignal(from);
  const now = isStill ? value : shown.value;

  useEffect(() => {
    const steps = value - shown.peek();
    if (steps <= 0 || isStill) {
      shown.value = value;
      return;
    }
    const timer = setInterval(() => {
      shown.value += 1;
      if (shown.value >= value) clearInterval(timer);
    }, COUNT_MS / steps);
    return () => clearInterval(timer);
  }, [value, isStill, shown]);

  return <>{now}</>;
}
