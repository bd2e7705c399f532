import '../figures.css';
import './collection.css';
import type { VNode } from 'preact';
import { COLLECTION, TOWERS } from '../../../../common/games/defense/catalog.ts';
import { type Collection, ownedOf } from '../../../../common/games/defense/collection.ts';
import { type HoldingsProps, useHoldings } from '../../../holdings/useHoldings.ts';
import { SoloButtons } from '../../../lobby/SoloButtons.tsx';
import { playSound } from '../../../stage/sound.ts';
import { useAction } from '../../../ui/useAction.ts';
import { TowerPortrait } from '../Portraits.tsx';
import { SOUNDS } from '../sounds.ts';
import { aboutTower, text as gameText } from '../strings.ts';
import { Draw } from './Draw.tsx';
import { text } from './strings.ts';
import { Rank, TowerCard } from './TowerCard.tsx';

function Squad({ game, collection }: { game: string; collection: Collection }): VNode {
  const { squad } = collection;
  const action = useAction();
  return (
    <section class="panel squad">
      <h2>{text().squad(squad.length, COLLECTION.squadSize)}</h2>
      <ul>
        {Array.from({ length: COLLECTION.squadSize }, (_, slot) => {
          const kind = squad[slot];
          return (
            <li key={kind ?? slot} data-free={!kind}>
              {kind && <TowerPortrait kind={kind} />}
              <small>{kind ? aboutTower(kind).name : text().emptySlot}</small>
              {kind && <Rank rank={ownedOf(collection, kind)?.rank ?? 0} />}
            </li>
          );
        })}
      </ul>
      <div class="button-row">
        <SoloButtons game={game} action={action} />
      </div>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </section>
  );
}

export function CollectionPage({ game, initial }: HoldingsProps): VNode {
  const holdings = useHoldings(game, initial as Collection, gameText().refusals);
  return (
    <>
      <div class="between-runs">
        <Draw holdings={holdings} />
        <Squad game={game} collection={holdings.value} />
      </div>
      <header class="collection-head">
        <h2>{text().collection}</h2>
        <small class="quiet">
          {text().transcendHint(COLLECTION.damagePercentPerRank, COLLECTION.rangePercentPerRank)}
        </small>
      </header>
      <ul class="tower-cards">
        {TOWERS.map(({ kind }) => (
          <TowerCard
            key={kind}
            kind={kind}
            holdings={holdings}
            onTranscend={() => playSound(SOUNDS.upgrade)}
          />
        ))}
      </ul>
    </>
  );
}
