import type { VNode } from 'preact';
import type { Verdict } from './check.ts';
import { SeedHash } from './SeedHash.tsx';
import { text } from './strings.ts';
import type { Testimony } from './Witness.ts';

/** A spectator adds no nonce, and a refresh may miss a step: neither makes the check partial. */
export function isFullyWitnessed(testimony: Testimony | null): boolean {
  return testimony?.hashSeen === 'before' && (testimony.seat < 0 || testimony.nonce !== null);
}

/** What the check showed, and what it could not. */
export function Findings({
  verdict,
  testimony,
}: {
  verdict: Verdict;
  testimony: Testimony | null;
}): VNode {
  if (verdict.kind === 'flawed') {
    return <p class="problem">{text().flaws[verdict.flaw.kind](verdict.flaw.step)}</p>;
  }
  const { hashSeen = 'after', nonce = null, events = {} } = testimony ?? {};
  const stepsSeen = Object.keys(events).length;
  const findings: [isShown: boolean, finding: string][] = [
    [true, text().replayed(verdict.steps)],
    [hashSeen === 'before', text().hashSeen[hashSeen]],
    [nonce !== null, nonce === null ? text().noNonce : text().ownNonce],
    [stepsSeen === verdict.steps, text().stepsSeen(stepsSeen, verdict.steps)],
  ];
  return (
    <>
      <ul class="findings">
        {findings.map(([isShown, finding]) => (
          <li key={finding} data-shown={isShown}>
            {finding}
          </li>
        ))}
      </ul>
      <SeedHash label={text().seedHash} hash={verdict.seedHash} />
      <small class="quiet">{text().limits}</small>
    </>
  );
}
