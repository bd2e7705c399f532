import type { VNode } from 'preact';
import { HEARTS, usualHearts } from '../../../common/games/standoff/setup.ts';
import { CARDS, type Card, type Options, SEATS } from '../../../common/games/standoff/types.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_LOOKS } from './cards.ts';
import { optionText } from './optionStrings.ts';
import { text } from './strings.ts';

/** More kinds than this are counted, not named. */
const NAMED_CARDS = 2;

const HEART_COUNTS = Array.from(
  { length: HEARTS.max - HEARTS.min + 1 },
  (_, at) => HEARTS.min + at,
);

function describeCards(cards: readonly Card[]): string {
  const dealt = CARDS.filter((card) => cards.includes(card));
  if (dealt.length === CARDS.length) return optionText().allCards;
  if (dealt.length > NAMED_CARDS) return optionText().someCards(dealt.length);
  return dealt.map((card) => text().cards[card].name).join(', ') || optionText().noCards;
}

export function describeOptions({ hearts, cards, ghosts = true }: Options, seated: number): string {
  return [
    optionText().hearts(hearts ?? usualHearts(seated)),
    describeCards(cards ?? CARDS),
    ghosts ? optionText().ghosts : optionText().noGhosts,
  ].join(' · ');
}

interface Props {
  options: Options;
  onChange(options: Options): void;
}

export function OptionFields({ options, onChange }: Props): VNode {
  const { hearts = 0, cards = [...CARDS], ghosts = true } = options;

  /** Default values are left out, so that the same choices always match their preset. */
  function choose(changes: Options): void {
    const chosen = { hearts, cards, ghosts, ...changes };
    onChange({
      ...(chosen.hearts > 0 && { hearts: chosen.hearts }),
      ...(chosen.cards.length < CARDS.length && { cards: chosen.cards }),
      ...(!chosen.ghosts && { ghosts: false }),
    });
  }

  const toggled = (card: Card): Card[] =>
    CARDS.filter((one) => cards.includes(one) !== (one === card));

  return (
    <>
      <select
        aria-label={optionText().heartsLabel}
        value={hearts}
        onChange={({ currentTarget }) => choose({ hearts: Number(currentTarget.value) })}
      >
        <option value={0}>{optionText().usualHearts}</option>
        {HEART_COUNTS.map((count) => (
          <option key={count} value={count}>
            {optionText().hearts(count)}
          </option>
        ))}
      </select>
      <small class="quiet">
        {optionText().usualHint(usualHearts(2), usualHearts(4), usualHearts(SEATS.max))}
      </small>
      <fieldset class="option-grid">
        <legend class="quiet">{optionText().cardsLabel}</legend>
        {CARDS.map((card) => (
          <label key={card}>
            <input
              type="checkbox"
              checked={cards.includes(card)}
              onChange={() => choose({ cards: toggled(card) })}
            />
            <Icon {...CARD_LOOKS[card]} /> {text().cards[card].name}
          </label>
        ))}
      </fieldset>
      <label>
        <input type="checkbox" checked={ghosts} onChange={() => choose({ ghosts: !ghosts })} />
        {optionText().ghostsLabel}
      </label>
    </>
  );
}
