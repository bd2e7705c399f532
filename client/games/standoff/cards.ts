import vest from 'game-icons/armor-vest';
import invert from 'game-icons/cycle';
import leech from 'game-icons/fangs';
import mirror from 'game-icons/mirror-mirror';
import steal from 'game-icons/robber-mask';
import eject from 'game-icons/silver-bullet';
import type { Card } from '../../../common/games/standoff/types.ts';
import { ITEM_LOOKS } from '../../revolver/items.ts';

export const CARD_LOOKS: Record<Card, { path: string; color: string }> = {
  ...ITEM_LOOKS,
  leech: { path: leech, color: '#ff8578' },
  eject: { path: eject, color: '#f0d98a' },
  invert: { path: invert, color: '#6fe0d6' },
  steal: { path: steal, color: '#f4a0c0' },
  vest: { path: vest, color: '#b7c6ee' },
  mirror: { path: mirror, color: '#d3b0f5' },
};
