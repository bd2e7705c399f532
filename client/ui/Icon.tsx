import type { VNode } from 'preact';

export function Icon({ path, color }: { path: string; color?: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} fill={color ?? 'currentColor'} />
    </svg>
  );
}
