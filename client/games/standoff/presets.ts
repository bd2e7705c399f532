import { PRESETS } from '../../../common/games/standoff/setup.ts';
import { localize } from '../../language.ts';
import type { Preset } from '../presets.ts';

type PresetName = keyof typeof PRESETS;

const names = localize<Record<PresetName, string>>(
  { standard: 'Standard', quick: 'Quick', plain: 'Plain' },
  { standard: '기본', quick: '속전', plain: '카드 없이' },
);

export function presets(): Preset[] {
  return Object.entries(PRESETS).map(([key, options]) => ({
    name: names()[key as PresetName],
    options,
  }));
}
