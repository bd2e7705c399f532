// A browser's translation swaps each text node for a <font>, and Preact would go on writing to the
// node that is gone. So the node is put back, empty, and the next write to it removes the <font>.

/** By element, the texts of its emptied nodes. */
const translated = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): node is HTMLElement => node.nodeName === 'FONT';

function keepOriginals(parent: Node, records: MutationRecord[]): void {
  const originals = translated.get(parent) ?? new Map<Text, string>();
  translated.set(parent, originals);
  for (const { removedNodes, nextSibling } of records.toReversed()) {
    const next = nextSibling?.parentNode === parent ? nextSibling : null;
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.isConnected) continue;
      if (!originals.has(node)) originals.set(node, node.data);
      node.data = '';
      parent.insertBefore(node, next);
    }
  }
}

/** The browser then translates the element afresh. `written` are the nodes that have a new text. */
function restoreOriginals(parent: Node, written: Set<Node>): void {
  const originals = translated.get(parent);
  if (!originals?.size) return;
  translated.delete(parent);
  for (const font of [...parent.childNodes].filter(isTranslation)) font.remove();
  for (const [node, text] of originals) if (!written.has(node)) node.data = text;
}

export function keepTranslatedTextCurrent(root: Node): void {
  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === 'childList' ? record.target : record.target.parentNode;
      if (parent) byParent.set(parent, [...(byParent.get(parent) ?? []), record]);
    }
    for (const [parent, own] of byParent) {
      if (own.some(({ addedNodes }) => [...addedNodes].some(isTranslation)))
        keepOriginals(parent, own);
      else restoreOriginals(parent, new Set(own.map(({ target }) => target)));
    }
    // Discard the mutations that this code has just made itself.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
