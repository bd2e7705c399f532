import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

const PAGE_MS = 6000;

interface Pages<Item> {
  /** For the list. Its `--row` and `--columns` say how many items fit. */
  list: RefObject<HTMLOListElement | null>;
  shown: Item[];
  /** From 1. */
  page: number;
  pages: number;
}

/** The page to show, from 0. It turns by itself, and a new `topic` starts from the first. */
export function usePageTurns(pages: number, topic = ''): number {
  const [turns, setTurns] = useState(0);
  const hasPages = pages > 1;
  useEffect(() => {
    setTurns(0);
    if (!hasPages) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [hasPages, topic]);
  return turns % pages;
}

/** Shows a list in pages when its items do not all fit. */
export function usePages<Item>(items: Item[], topic = ''): Pages<Item> {
  const list = useRef<HTMLOListElement>(null);
  const [size, setSize] = useState(1);
  const pages = Math.max(1, Math.ceil(items.length / size));

  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const read = (name: string): number =>
      Number.parseFloat(getComputedStyle(element).getPropertyValue(name));
    const measure = (): void =>
      setSize(Math.floor(element.clientHeight / read('--row')) * read('--columns') || 1);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
    // The rows' height can depend on their number.
  }, [items.length]);

  const at = usePageTurns(pages, topic);
  // Even pages, so that nobody is left alone on the last.
  const start = (page: number): number => Math.ceil((page * items.length) / pages);
  return { list, shown: items.slice(start(at), start(at + 1)), page: at + 1, pages };
}
