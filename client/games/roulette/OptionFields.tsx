import type { VNode } from 'preact';
import { HEARTS, SETUP } from '../../../common/games/roulette/setup.ts';
import { ITEMS, type Item, type Options } from '../../../common/games/roulette/types.ts';
import { ITEM_LOOKS } from '../../revolver/items.ts';
import { Icon } from '../../ui/Icon.tsx';
import { text } from './strings.ts';

const HEART_COUNTS = Array.from(
  { length: HEARTS.max - HEARTS.min + 1 },
  (_, at) => HEARTS.min + at,
);

export function describeOptions({ hearts = SETUP.maxHp, items = [...ITEMS] }: Options): string {
  const { options, items: about } = text();
  const names = ITEMS.filter((item) => items.includes(item)).map((item) => about[item].name);
  const dealt = names.length === ITEMS.length ? options.allItems : names.join(', ');
  return `${options.hearts(hearts)} · ${dealt || options.noItems}`;
}

interface Props {
  options: Options;
  onChange(options: Options): void;
}

export function OptionFields({ options, onChange }: Props): VNode {
  const { hearts = SETUP.maxHp, items = [...ITEMS] } = options;

  /** Default values are left out, so that the standard game has empty options. */
  function choose(newHearts: number, newItems: Item[]): void {
    onChange({
      ...(newHearts !== SETUP.maxHp && { hearts: newHearts }),
      ...(newItems.length < ITEMS.length && { items: newItems }),
    });
  }

  const toggled = (item: Item): Item[] =>
    ITEMS.filter((one) => items.includes(one) !== (one === item));

  return (
    <>
      <select
        aria-label={text().options.heartsLabel}
        value={hearts}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value), items)}
      >
        {HEART_COUNTS.map((count) => (
          <option key={count} value={count}>
            {text().options.hearts(count)}
          </option>
        ))}
      </select>
      <fieldset>
        <legend class="quiet">{text().options.itemsLabel}</legend>
        {ITEMS.map((item) => (
          <label key={item}>
            <input
              type="checkbox"
              checked={items.includes(item)}
              onChange={() => choose(hearts, toggled(item))}
            />
            <Icon {...ITEM_LOOKS[item]} /> {text().items[item].name}
          </label>
        ))}
      </fieldset>
      <small class="quiet">{text().options.hint}</small>
    </>
  );
}
