import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PartyMember } from '../../common/party/wire.ts';
import { text } from './pageStrings.ts';

/** With more members than this, a list needs a search field. */
const SHORT_LIST = 16;

interface NameSearch {
  /** Null for a short list. */
  field: VNode | null;
  isActive: boolean;
  found: PartyMember[];
}

export function useNameSearch(members: PartyMember[]): NameSearch {
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().toLowerCase();
  const found = members.filter(({ name }) => name.toLowerCase().includes(wanted));
  const field = (
    <div class="name-search">
      <input
        type="search"
        dir="auto"
        value={typed}
        placeholder={text().findName}
        aria-label={text().findName}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <p class="quiet" role="status">
        {found.length === 0 && text().noSuchName}
      </p>
    </div>
  );
  const isNeeded = members.length > SHORT_LIST || typed !== '';
  return { field: isNeeded ? field : null, isActive: wanted !== '', found };
}
