import { useRef, useState } from 'preact/hooks';
import { explainError } from '../../refusals.ts';

/** How long the party's stream may take to bring a change that the server has accepted. */
const STREAM_MS = 2000;

export interface Setting<Value> {
  value: Value;
  choose(value: Value): void;
  /** Why the last choice was refused. */
  problem: string;
}

/** A setting that the server keeps. A choice shows at once, and goes back if it is refused. */
export function useSetting<Value>(
  stored: Value,
  save: (value: Value) => Promise<void>,
): Setting<Value> {
  const [pending, setPending] = useState<{ value: Value } | null>(null);
  const [problem, setProblem] = useState('');
  // Arrow keys choose faster than the server answers, and the last choice must arrive last.
  const saving = useRef<Promise<unknown>>(Promise.resolve());

  function choose(value: Value): void {
    const choice = { value };
    const settle = (): void => setPending((latest) => (latest === choice ? null : latest));
    setPending(choice);
    setProblem('');
    saving.current = saving.current
      .then(() => save(value))
      .then(
        () => setTimeout(settle, STREAM_MS),
        (error) => {
          setProblem(explainError(error));
          settle();
        },
      );
  }

  return { value: pending ? pending.value : stored, choose, problem };
}
