import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { localize } from '../language.ts';

const text = localize(
  { copy: 'Copy', copied: 'Copied', copyByHand: 'Copy it by hand' },
  { copy: '복사', copied: '복사됨', copyByHand: '직접 복사해 주세요' },
);

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    input.select();
    const isCopied = document.execCommand('copy');
    if (isCopied) input.blur();
    return isCopied;
  }
}

interface Props {
  value: string;
  /** What the value is, for a screen reader. */
  label: string;
  /** In place of "Copy". */
  action?: string;
}

/** A value to share, with a button that copies it. */
export function CopyField({ value, label, action }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);

  async function copy(): Promise<void> {
    if (input.current) setOutcome((await copyFrom(input.current)) ? 'copied' : 'copyByHand');
  }

  return (
    <div class="field-row">
      <input ref={input} readOnly value={value} aria-label={label} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {outcome ? text()[outcome] : (action ?? text().copy)}
      </button>
    </div>
  );
}
