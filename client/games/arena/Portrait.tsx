import type { VNode } from 'preact';
import { svgAddress } from '../../ui/svgAddress.ts';
import { type Look, portraitSvg } from './fighterSvg.ts';

export function Portrait({ look }: { look: Look }): VNode {
  return (
    <img class="fighter-portrait" src={svgAddress(portraitSvg(look))} alt="" draggable={false} />
  );
}
