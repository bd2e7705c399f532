import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { parseCode } from '../../common/codes.ts';
import { tablePath } from '../paths.ts';
import { text } from './strings.ts';

export function CodeForm(): VNode {
  const { route } = useLocation();
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const code = parseCode(input.current?.value ?? '');
    if (code) route(tablePath(code));
    else setWrong(true);
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <h2>{text().codeTitle}</h2>
      <small class="quiet">{text().codeHint}</small>
      <div class="field-row">
        <input
          ref={input}
          name="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="······"
          aria-label={text().codeLabel}
          aria-invalid={isWrong}
          onInput={() => setWrong(false)}
        />
        <button type="submit" class="button is-brass">
          {text().join}
        </button>
      </div>
      <p class="problem" role="alert">
        {isWrong && text().badCode}
      </p>
    </form>
  );
}
