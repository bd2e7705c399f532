import type { VNode } from 'preact';
import { Felt } from '../../table/Felt.tsx';
import type { FeltProps } from '../../table/GameClient.ts';

export function StandoffTable(props: FeltProps): VNode {
  return (
    <Felt {...props} game="standoff" layout="cells" below={<div />}>
      <div />
    </Felt>
  );
}
