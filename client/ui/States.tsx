// What a panel shows while it has nothing to list.
import unplugged from 'game-icons/unplugged';
import type { ComponentChildren, VNode } from 'preact';
import { explain } from '../refusals.ts';
import { text } from '../strings.ts';
import type { Fetched } from '../useFetched.ts';
import { Icon } from './Icon.tsx';

export function Loading({ rows = 5 }: { rows?: number }): VNode {
  return (
    <div class="skeleton" role="status" aria-label={text().loading}>
      {Array.from({ length: rows }, (_, row) => (
        <span key={row} />
      ))}
    </div>
  );
}

export function Empty({
  icon,
  message,
  children,
}: {
  icon: string;
  message: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="empty">
      <Icon path={icon} />
      <p class="quiet">{message}</p>
      {children}
    </div>
  );
}

export function Failed({ message, retry }: { message: string; retry?(): void }): VNode {
  return (
    <div role="alert">
      <Empty icon={unplugged} message={message}>
        {retry && (
          <button type="button" class="button" onClick={retry}>
            {text().tryAgain}
          </button>
        )}
      </Empty>
    </div>
  );
}

export function WhenLoaded<Reply>({
  fetched,
  children,
}: {
  fetched: Fetched<Reply>;
  children(reply: Reply): VNode;
}): VNode {
  if (fetched.kind === 'loading') return <Loading />;
  if (fetched.kind === 'failed')
    return <Failed message={explain(fetched.code)} retry={fetched.retry} />;
  return children(fetched.reply);
}
