import './winnings.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Holdings as Kept } from '../../../common/games/arena/character.ts';
import { withXp, xpToLeave } from '../../../common/games/arena/character.ts';
import type { ArenaEvent, ArenaSnapshot, Setup } from '../../../common/games/arena/types.ts';
import { useHoldings } from '../../holdings/useHoldings.ts';
import { holdingsPath } from '../../paths.ts';
import { Motion } from '../../stage/Motion.ts';
import { playSound } from '../../stage/sound.ts';
import type { FinishProps } from '../../table/GameClient.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useFetched } from '../../useFetched.ts';
import { about } from './about.ts';
import { GOLD } from './icons.ts';
import { Meter } from './Meter.tsx';
import { SkillChoice } from './SkillChoice.tsx';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

/** Runs from 0 to 1, once. */
function useCountUp(): number {
  const [share, setShare] = useState(0);
  useEffect(() => {
    const counter = { share: 0 };
    const motion = new Motion(() => setShare(counter.share));
    void motion.to(counter, { share: 1, delay: 300, ms: 1100 });
    return () => motion.skip();
  }, []);
  return share;
}

function Choice({ initial }: { initial: Kept }): VNode | null {
  const holdings = useHoldings('arena', initial, () => text().refusals);
  const { character } = holdings.value;
  // A small screen has it below the fold of the result card.
  useEffect(() => {
    document.querySelector('.skill-choice')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return character && <SkillChoice character={character} holdings={holdings} />;
}

function Counted({ state, seat, keepSeat }: FinishProps<ArenaSnapshot>): VNode | null {
  const share = useCountUp();
  const fetched = useFetched<{ holdings: Kept }>('holdings/arena');
  const setup: Setup = JSON.parse(state.setup);
  const end = (JSON.parse(state.events) as ArenaEvent[]).find((event) => event.type === 'end');
  const { xp = 0, gold = 0 } = end?.prizes[seat] ?? {};
  const before = setup.fighters[seat] ?? { level: 1, xp: 0 };
  const now = withXp(before, Math.round(xp * share));
  const needed = xpToLeave(now.level);
  const hasRisen = now.level > before.level;

  useEffect(() => {
    if (hasRisen) playSound(SOUNDS.levelUp);
  }, [hasRisen]);

  return (
    <div class="winnings">
      <p class="gains">
        <span>
          {text().xp} <strong>+{Math.round(xp * share)}</strong>
        </span>
        <span>
          <Icon {...GOLD} /> {text().gold} <strong>+{Math.round(gold * share)}</strong>
        </span>
        {hasRisen && <strong class="level-up">{text().levelUp(now.level)}</strong>}
      </p>
      {needed && <Meter kind="xp" label={about().level(now.level)} value={now.xp} most={needed} />}
      {setup.turnsToEarn > 0 && xp > 0 && <small class="quiet">{text().smallerPrize}</small>}
      {xp === 0 && state.winners.length > 0 && (
        <small class="quiet">
          {state.winners.includes(seat) ? text().tooShort(setup.turnsToEarn) : text().gaveUp}
        </small>
      )}
      {share === 1 && fetched.kind === 'loaded' && <Choice initial={fetched.reply.holdings} />}
      <a class="button" href={holdingsPath('arena')} onClick={keepSeat}>
        {text().toShop}
      </a>
    </div>
  );
}

/** What the duel paid the viewer, and the choice that a new level may bring. */
export function Winnings(props: FinishProps<ArenaSnapshot>): VNode | null {
  return props.seat >= 0 ? <Counted {...props} /> : null;
}
