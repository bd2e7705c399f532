import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isSignedIn, me, setName } from '../session.ts';
import { text } from '../strings.ts';
import { Dialog } from './Dialog.tsx';
import { NameForm } from './NameForm.tsx';

const question = signal<((isNamed: boolean) => void) | null>(null);

/** Resolves with false if the visitor closes the dialog instead. */
export function askName(): Promise<boolean> {
  return new Promise((resolve) => {
    question.value = resolve;
  });
}

export async function ensureName(): Promise<boolean> {
  return isSignedIn() || askName();
}

function answer(isNamed: boolean): void {
  question.value?.(isNamed);
  question.value = null;
}

export function NameDialog(): VNode | null {
  if (!question.value) return null;
  return (
    <Dialog title={text().nameTitle} onClose={() => answer(false)}>
      <NameForm
        initial={me.value?.name}
        onName={(name) => setName(name).then(() => answer(true))}
      />
    </Dialog>
  );
}
