import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef } from 'preact/hooks';
import { inventGuest } from '../guestName.ts';
import { text } from '../strings.ts';
import { useAction } from './useAction.ts';

interface Props {
  /** A rejection is shown as the reason why the name was not taken. */
  onName(guest: { name: string; avatar: string }): Promise<void>;
}

/** Asks a new guest for a name, and suggests one. */
export function NameForm({ onName }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const suggested = useMemo(inventGuest, []);
  const action = useAction();
  const problemId = useId();

  useEffect(() => {
    if (input.current?.value !== suggested.name) return;
    input.current.focus();
    input.current.select();
  }, [suggested]);

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(() => onName({ ...suggested, name: input.current?.value ?? '' }));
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
          defaultValue={suggested.name}
          aria-label={text().nameLabel}
          aria-describedby={problemId}
        />
        <button type="submit" class="button is-brass" aria-busy={action.isBusy}>
          {text().nameSubmit}
        </button>
      </div>
      <p id={problemId} class="problem" role="alert">
        {action.problem}
      </p>
    </form>
  );
}
