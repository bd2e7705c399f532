import type { ComponentChildren, VNode } from 'preact';
import { text } from '../strings.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useAction } from '../ui/useAction.ts';

interface Props {
  title: ComponentChildren;
  hint: string;
  action: string;
  call(): Promise<void>;
  onClose(): void;
}

/** A confirmation that stays open until the server has agreed, and shows its refusal. */
export function ConfirmCall({ title, hint, action: label, call, onClose }: Props): VNode {
  const action = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="quiet">{hint}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {text().cancel}
        </button>
        <button
          type="button"
          class="button is-red"
          aria-busy={action.isBusy}
          onClick={() => action.run(() => call().then(onClose))}
        >
          {label}
        </button>
      </div>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </Dialog>
  );
}
