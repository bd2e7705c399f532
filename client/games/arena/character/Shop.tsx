import type { VNode } from 'preact';
import { purchaseRefusal } from '../../../../common/games/arena/actions.ts';
import { ITEMS, type Item } from '../../../../common/games/arena/catalog.ts';
import type { Character } from '../../../../common/games/arena/character.ts';
import { about } from '../about.ts';
import type { CharacterProps } from '../SkillChoice.tsx';
import { gearInput } from './gearInput.ts';
import { Gold, ItemRow } from './ItemRow.tsx';
import { text } from './strings.ts';

function refusalText(character: Character, item: Item): string | null {
  const { reasons } = text();
  switch (purchaseRefusal(character, item)) {
    case 'already_owned':
      return reasons.already_owned();
    case 'wrong_job':
      return reasons.wrong_job(about().jobs[item.job ?? character.job]);
    case 'level_too_low':
      return reasons.level_too_low(String(item.level));
    case 'no_gold':
      return reasons.no_gold(String(item.price - character.gold));
    default:
      return null;
  }
}

function Offer({ item, character, holdings }: CharacterProps & { item: Item }): VNode {
  const reason = refusalText(character, item);
  const { id, slot } = item;
  const isToEquip = character.items.includes(id) && character[slot] !== id;
  return (
    <ItemRow item={item} character={character} problem={holdings.problemAt(id)}>
      {isToEquip ? (
        <button
          type="button"
          class="button is-brass"
          onClick={() => holdings.act('equip', gearInput(item), id)}
        >
          {text().equip}
        </button>
      ) : (
        <button
          type="button"
          class={`button ${reason ? '' : 'is-brass'}`}
          aria-disabled={reason !== null}
          onClick={() => holdings.act('buy', { item: id }, id)}
        >
          {text().buy} <Gold amount={item.price} />
        </button>
      )}
      {reason && <small class="quiet">{reason}</small>}
    </ItemRow>
  );
}

/** Lists items by tier. The character's own tier is open, and other jobs' items come last. */
export function Shop(props: CharacterProps): VNode {
  const { level, job, gold } = props.character;
  const levels = [...new Set(ITEMS.map((item) => item.level))];
  const isForeign = (item: Item): number => Number((item.job ?? job) !== job);
  return (
    <section class="panel shop">
      <h2>
        {text().shop} <Gold amount={gold} />
      </h2>
      {levels.map((from) => (
        <details key={from} open={from === levels.findLast((one) => one <= level)}>
          <summary>{text().fromLevel(from)}</summary>
          <ul>
            {ITEMS.filter((item) => item.level === from)
              .sort((one, other) => isForeign(one) - isForeign(other))
              .map((item) => (
                <Offer key={item.id} item={item} {...props} />
              ))}
          </ul>
        </details>
      ))}
    </section>
  );
}
