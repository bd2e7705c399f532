import { type Signal, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { ActionResult } from '../../common/inventory.ts';
import { randomHex } from '../randomHex.ts';
import { codeOf, explain, isPassingFault } from '../refusals.ts';
import { callAsPlayer } from '../session.ts';

export interface InventoryProps {
  game: string;
  initial: object;
}

/**
 * An action's input, or a function that builds it from the inventory just before it is sent. Its
 * `seen` is the part of the inventory that it relies on: the server refuses the action if that part
 * has changed.
 */
type Input<Value> = Record<string, unknown> | ((holdings: Value) => object);

/** A player's holdings in one game, and the way to change them. */
export class Holdings<Value> {
  private readonly latest: Signal<Value>;
  private readonly refused = signal<{ place: string; code: string } | null>(null);
  private readonly busyPlaces = new Set<string>();
  private lastInLine: Promise<unknown> = Promise.resolve();
  /** A request whose answer was lost. Repeating it under the same id cannot charge the player twice. */
  private unanswered: { request: string; requestId: string } | null = null;

  constructor(
    private readonly game: string,
    initial: Value,
    /** The game's own refusals, in the player's language. */
    private readonly reasons: () => Record<string, string>,
  ) {
    this.latest = signal(initial);
  }

  get value(): Value {
    return this.latest.value;
  }

  /**
   * Runs an action. `place` names its control: a second click there is ignored, and other actions
   * are queued.
   */
  async act(
    action: string,
    input: Input<Value>,
    place: string,
  ): Promise<ActionResult<Value> | null> {
    if (this.busyPlaces.has(place)) return null;
    this.busyPlaces.add(place);
    const dealing = this.lastInLine.then(() =>
      this.send(action, typeof input === 'function' ? input(this.value) : input, place),
    );
    this.lastInLine = dealing;
    return dealing.finally(() => this.busyPlaces.delete(place));
  }

  problemAt(place: string): string {
    const refused = this.refused.value;
    return refused?.place === place ? explain(refused.code, this.reasons()) : '';
  }

  /** Reloads the inventory, which another tab may have changed. */
  async refresh(): Promise<void> {
    const before = this.value;
    const answer = await callAsPlayer<ActionResult<Value>>(`holdings/${this.game}`).catch(
      () => null,
    );
    if (answer && this.value === before) this.latest.value = answer.holdings;
  }

  /** Resolves with null if it is refused. */
  private async send(
    action: string,
    input: object,
    place: string,
  ): Promise<ActionResult<Value> | null> {
    const request = JSON.stringify([action, input]);
    if (this.unanswered?.request !== request) this.unanswered = { request, requestId: randomHex() };
    const body = { ...input, requestId: this.unanswered.requestId };
    this.refused.value = null;
    try {
      const dealt = await callAsPlayer<ActionResult<Value>>(`holdings/${this.game}/${action}`, {
        body,
      });
      this.unanswered = null;
      this.latest.value = dealt.holdings;
      return dealt;
    } catch (error) {
      const code = codeOf(error);
      this.refused.value = { place, code };
      if (isPassingFault(code)) return null;
      this.unanswered = null;
      await this.refresh();
      return null;
    }
  }
}

export function useInventory<Value>(
  game: string,
  initial: Value,
  reasons: () => Record<string, string>,
): Holdings<Value> {
  const holdings = useMemo(() => new Holdings(game, initial, reasons), [game, initial]);
  useEffect(() => {
    const onReturn = (): void => void (document.hidden || holdings.refresh());
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [holdings]);
  return holdings;
}
