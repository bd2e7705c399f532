import type { ComponentChildren, Ref, VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { TableRequest } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { inventoryPath } from '../paths.ts';
import { codeOf } from '../refusals.ts';
import { ensureName } from '../ui/NameDialog.tsx';
import type { Action } from '../ui/useAction.ts';
import { openTable } from './openTable.ts';

interface Props {
  request: TableRequest;
  /** Shows the wait and any refusal, and may be shared by several buttons. */
  action: Action;
  /** Whether the table takes this page's place in the history. */
  replace?: boolean;
  isMain?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}

export function OpenTableButton(props: Props): VNode {
  const { request, action, replace, isMain, buttonRef, children } = props;
  const { route } = useLocation();

  async function open(): Promise<void> {
    if (!(await ensureName())) return;
    try {
      route(await openTable(request), replace);
    } catch (error) {
      if (codeOf(error) !== gameEntry(request.game).seating?.unprepared) throw error;
      route(
        inventoryPath(request.game, request.opponent ?? request.visibility ?? 'public'),
        replace,
      );
    }
  }

  return (
    <button
      ref={buttonRef}
      type="button"
      class={`button is-large ${isMain ? 'is-brass' : ''}`}
      aria-busy={action.isBusy}
      onClick={() => action.run(open)}
    >
      {children}
    </button>
  );
}
