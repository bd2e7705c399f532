import type { VNode } from 'preact';
import { svgAddress } from '../../ui/svgAddress.ts';
import { monsterSvg, towerSvg } from './looks.ts';

const addresses = new Map<string, string>();

function Portrait({ kind, svgOf }: { kind: string; svgOf(kind: string): string }): VNode {
  const address = addresses.get(kind) ?? svgAddress(svgOf(kind));
  addresses.set(kind, address);
  return <img class="portrait" src={address} alt="" draggable={false} />;
}

export function TowerPortrait({ kind }: { kind: string }): VNode {
  return <Portrait kind={kind} svgOf={towerSvg} />;
}

export function MonsterPortrait({ kind }: { kind: string }): VNode {
  return <Portrait kind={kind} svgOf={monsterSvg} />;
}
