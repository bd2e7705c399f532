import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../strings.ts';

interface Props {
  title: ComponentChildren;
  /** While true, a click outside the dialog does not close it. */
  isHeld?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** The cross in the corner of a dialog, a card or a player. */
export function CloseButton({ label, onClick }: { label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="dialog-close" title={label} aria-label={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M2 2l12 12M14 2L2 14" />
      </svg>
    </button>
  );
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, isHeld, onClose, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, not just removing, hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  // Closes on a click outside. The browser's own light dismiss would also close on a double-click's
  // second half.
  function closeIfBeside({ target, detail, clientX, clientY }: MouseEvent): void {
    if (isHeld || detail > 1 || !ref.current || target !== ref.current) return;
    const { left, right, top, bottom } = ref.current.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) onClose();
  }

  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      onMouseDown={closeIfBeside}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <CloseButton label={text().close} onClick={onClose} />
    </dialog>
  );
}
