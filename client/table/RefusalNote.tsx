import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { explain } from '../refusals.ts';
import type { TableView } from './TableView.ts';

const SHOWN_MS = 2800;
/** A text of the table's own is a whole hint, and takes longer to read. */
const TEXT_SHOWN_MS = 5000;

/** Says why a move was refused. A game's styles put it where the player is looking. */
export function RefusalNote({
  table,
  reasons,
}: {
  table: TableView;
  reasons: Record<string, string>;
}): VNode {
  const refused = table.refused.value;

  useEffect(() => {
    if (!refused) return;
    const timer = setTimeout(
      () => {
        table.refused.value = null;
      },
      refused.text ? TEXT_SHOWN_MS : SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [table, refused]);

  return (
    <div class="refusal" role="alert">
      {refused && <p key={refused.at}>{refused.text ?? explain(refused.code, reasons)}</p>}
    </div>
  );
}
