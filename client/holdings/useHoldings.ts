import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Dealt } from '../../common/holdings.ts';
import { randomHex } from '../randomHex.ts';
import { codeOf, explain, isPassingFault } from '../refusals.ts';
import { callAsPlayer } from '../session.ts';

export interface HoldingsProps {
  game: string;
  initial: object;
}

export interface Holdings<Value> {
  value: Value;
  /** Resolves with null if it is refused, or if another is under way. `place` says where to tell why. */
  act(action: string, input: object, place: string): Promise<Dealt<Value> | null>;
  problemAt(place: string): string;
}

/** A player's holdings in one game, and the way to change them. `reasons` are the game's own refusals. */
export function useHoldings<Value>(
  game: string,
  initial: Value,
  reasons: Record<string, string>,
): Holdings<Value> {
  const value = useSignal(initial);
  const refused = useSignal<{ place: string; code: string } | null>(null);
  const isBusy = useRef(false);
  /** A request whose answer was lost. Asking again under its id cannot be charged twice. */
  const unanswered = useRef<{ request: string; requestId: string } | null>(null);

  async function act(action: string, input: object, place: string): Promise<Dealt<Value> | null> {
    if (isBusy.current) return null;
    const request = JSON.stringify([action, input]);
    if (unanswered.current?.request !== request)
      unanswered.current = { request, requestId: randomHex() };
    const body = { ...input, requestId: unanswered.current.requestId };
    isBusy.current = true;
    refused.value = null;
    try {
      const dealt = await callAsPlayer<Dealt<Value>>(`holdings/${game}/${action}`, { body });
      unanswered.current = null;
      value.value = dealt.holdings;
      return dealt;
    } catch (error) {
      const code = codeOf(error);
      refused.value = { place, code };
      if (!isPassingFault(code)) await refresh();
      return null;
    } finally {
      isBusy.current = false;
    }
  }

  /** Another tab may be why it was refused. */
  async function refresh(): Promise<void> {
    unanswered.current = null;
    const latest = await callAsPlayer<Dealt<Value>>(`holdings/${game}`).catch(() => null);
    if (latest) value.value = latest.holdings;
  }

  const problem = refused.value;
  return {
    value: value.value,
    act,
    problemAt: (place) => (problem?.place === place ? explain(problem.code, reasons) : ''),
  };
}
