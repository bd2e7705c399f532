import { sameJson } from '../../common/record/sameJson.ts';

/** A set of options that a host picks in one tap. */
export interface Preset {
  name: string;
  options: object;
}

export function presetOf(presets: Preset[], options: object): Preset | undefined {
  return presets.find((preset) => sameJson(preset.options, options));
}
