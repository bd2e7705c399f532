import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../pageStrings.ts';

/** The first items of a long list, and the button that shows the rest. */
export function useFolded<Item>(
  items: Item[],
  most: number,
): { shown: Item[]; toggle: VNode | null } {
  const [isOpen, setOpen] = useState(false);
  if (items.length <= most) return { shown: items, toggle: null };
  const toggle = (
    <button
      type="button"
      class="button is-plain"
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    >
      {isOpen ? text().showFewer : text().showAllOf(items.length)}
    </button>
  );
  return { shown: isOpen ? items : items.slice(0, most), toggle };
}
