import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { codeOf, explain } from '../refusals.ts';
import { text } from '../strings.ts';

interface Props {
  initial?: string;
  /** A rejection is shown as the reason why the name was not taken. */
  onName(name: string): Promise<void>;
}

export function NameForm({ initial = '', onName }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const isBusy = useSignal(false);
  const refused = useSignal('');
  const problemId = useId();

  useEffect(() => input.current?.focus(), []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy.value) return;
    isBusy.value = true;
    try {
      await onName(input.current?.value ?? '');
    } catch (error) {
      refused.value = codeOf(error);
    }
    isBusy.value = false;
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <p class="quiet">{text().nameHint}</p>
      <div class="field-row">
        <input
          ref={input}
          name="name"
          dir="auto"
          autocomplete="nickname"
          defaultValue={initial}
          placeholder={text().nameLabel}
          aria-label={text().nameLabel}
          aria-describedby={problemId}
        />
        <button type="submit" class="button is-brass" aria-busy={isBusy.value}>
          {text().nameSubmit}
        </button>
      </div>
      <p id={problemId} class="problem" role="alert">
        {refused.value && explain(refused.value)}
      </p>
    </form>
  );
}
