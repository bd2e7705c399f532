import './account.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../ui/useAction.ts';

interface FieldProps {
  name: string;
  label: string;
  autocomplete: 'username' | 'nickname' | 'current-password' | 'new-password';
  initial?: string;
  hint?: string;
}

export function Field({ name, label, autocomplete, initial, hint }: FieldProps): VNode {
  const isPassword = autocomplete.endsWith('password');
  const shared = { name, autocomplete, defaultValue: initial, required: true };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch holds the input.
    <label class="field">
      <span>{label}</span>
      {isPassword ? (
        <input type="password" {...shared} />
      ) : (
        <input dir="auto" autocapitalize="off" {...shared} />
      )}
      {hint && <small class="quiet">{hint}</small>}
    </label>
  );
}

interface FormProps {
  submit: string;
  style?: string;
  /** Shown after a success, for a form that stays on the page. */
  done?: string;
  /** This form's own words for some refusals, by code. */
  reasons?: Record<string, string>;
  onSubmit(entered: (field: string) => string): Promise<void>;
  children: ComponentChildren;
}

export function Form({
  submit,
  style = 'is-brass',
  done,
  reasons,
  onSubmit,
  children,
}: FormProps): VNode {
  const action = useAction(reasons);
  const [isDone, setDone] = useState(false);

  function send(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const values = new FormData(form);
    setDone(false);
    void action.run(async () => {
      await onSubmit((field) => String(values.get(field) ?? ''));
      for (const input of form.querySelectorAll<HTMLInputElement>('[type="password"]'))
        input.value = '';
      setDone(true);
    });
  }

  return (
    // The browser's validation is off: the server's refusals are shown instead, in the page's
    // language.
    <form class="form" noValidate onSubmit={send}>
      {children}
      <button type="submit" class={`button ${style}`} aria-busy={action.isBusy}>
        {submit}
      </button>
      <p class={isDone ? 'form-done' : 'problem'} role="alert">
        {isDone ? done : action.problem}
      </p>
    </form>
  );
}
