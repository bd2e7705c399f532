import type { ComponentChildren, VNode } from 'preact';
import { text } from '../strings.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  title: ComponentChildren;
  hint: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, hint, action, onConfirm, onClose }: Props): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="quiet">{hint}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {text().cancel}
        </button>
        <button type="button" class="button is-red" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
