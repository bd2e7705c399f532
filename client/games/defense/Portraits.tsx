import type { VNode } from 'preact';
import { svgAddress } from '../../ui/svgAddress.ts';
import { monsterSvg, towerSvg } from './looks.ts';

const urls = new Map<string, string>();

function Portrait({ kind, svgOf }: { kind: string; svgOf(kind: string): string }): VNode {
  const address = urls.get(kind) ?? svgAddress(svgOf(kind));
  urls.set(kind, address);
  return <img class="portrait" src={address} alt="" draggable={false} />;
}

export function TowerPortrait({ kind }: { kind: string }): VNode {
  return <Portrait kind={kind} svgOf={towerSvg} />;
}

export function MonsterPortrait({ kind }: { kind: string }): VNode {
  return <Portrait kind={kind} svgOf={monsterSvg} />;
}
