import dice from 'game-icons/perspective-dice-six-faces-random';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tableSizes } from '../../common/party/seating.ts';
import type { Party } from '../../common/party/wire.ts';
import { GAMES_ON_OFFER, gameEntry } from '../games/index.ts';
import type { GameClient } from '../table/GameClient.ts';
import { OptionsDialog, PresetButtons } from '../table/OptionControls.tsx';
import { text as tableText } from '../table/strings.ts';
import { Icon } from '../ui/Icon.tsx';
import { useAction } from '../ui/useAction.ts';
import { describeSeating } from './describeSeating.ts';
import type { PartyProps } from './PartySession.ts';
import { text } from './pageStrings.ts';

/** Without a game, the server picks one. */
export interface RoundChoice {
  game?: string;
  options?: object;
}

/** The games that keep most of a group at one table come first. */
const GAMES = [...GAMES_ON_OFFER].sort(
  (one, other) => gameEntry(other).seats.max - gameEntry(one).seats.max,
);

export function firstChoice({ game, options }: Party): RoundChoice {
  return { game: game ?? GAMES[0], options };
}

function playersIn({ members }: Party): number {
  return members.filter(({ status }) => status === 'playing').length;
}

function largestTable(players: number, game: string): number {
  const { seats } = gameEntry(game);
  return Math.max(seats.min, ...tableSizes(players, seats));
}

interface Props {
  party: Party;
  choice: RoundChoice;
  onChoose(choice: RoundChoice): void;
}

function RoundOptions({ party, game, choice, onChoose }: Props & { game: string }): VNode | null {
  const [client, setClient] = useState<GameClient | null>(null);
  const [isEditing, setEditing] = useState(false);
  useEffect(() => {
    // Without its client, a game can still start with its usual options.
    gameEntry(game)
      .load()
      .then(setClient, () => {});
  }, [game]);

  if (!client?.options) return null;
  const { options = {} } = choice;
  const presets = client.options.presets?.();
  const choose = (next: object): void => onChoose({ game, options: next });
  const edit = (): void => setEditing(true);
  return (
    <div class="presets">
      {presets ? (
        <PresetButtons presets={presets} options={options} onChoose={choose} onEdit={edit} />
      ) : (
        <button type="button" class="button" onClick={edit}>
          {tableText().options}
        </button>
      )}
      <small class="quiet" aria-live="polite">
        {client.options.describe(options, largestTable(playersIn(party), game))}
      </small>
      {isEditing && (
        <OptionsDialog
          client={client}
          options={options}
          onSave={choose}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}

/** The host's choice of the next game, with how each would seat the members and how long it takes. */
export function GamePicker(props: Props): VNode {
  const { party, choice, onChoose } = props;
  const players = playersIn(party);

  function card(game?: string): VNode {
    const entry = game ? gameEntry(game) : null;
    const minutes = game && entry?.minutes?.(largestTable(players, game));
    return (
      <label
        key={game}
        class="party-choice"
        data-game={game ?? 'surprise'}
        style={{ '--accent': entry?.accent }}
      >
        <input
          type="radio"
          name="game"
          checked={game === choice.game}
          onChange={() => onChoose({ game })}
        />
        <Icon path={entry?.icon ?? dice} color="var(--accent)" />
        <strong>{entry?.text().title ?? text().surprise}</strong>
        <small class="quiet">
          {entry ? describeSeating(players, entry.seats) : text().surpriseHint}
        </small>
        {minutes && <small class="quiet">{text().minutes(minutes)}</small>}
      </label>
    );
  }

  return (
    <section class="game-picker">
      <h2 id="next-game">{party.round > 0 ? text().whatNext : text().whatFirst}</h2>
      <div class="party-choices" role="radiogroup" aria-labelledby="next-game">
        {[...GAMES, undefined].map(card)}
      </div>
      {choice.game && <RoundOptions key={choice.game} {...props} game={choice.game} />}
    </section>
  );
}

export function StartButton({
  session,
  party,
  choice,
}: PartyProps & { choice: RoundChoice }): VNode {
  const action = useAction();
  const players = playersIn(party);
  const start = (): Promise<void> => session.ask('rounds', { round: party.round + 1, ...choice });
  return (
    <>
      <p class="problem" role="alert">
        {action.problem}
      </p>
      <button
        type="button"
        class="button is-large is-brass start-round"
        aria-busy={action.isBusy}
        onClick={() => action.run(start)}
      >
        {choice.game
          ? text().start(gameEntry(choice.game).text().title, players)
          : text().startSurprise(players)}
      </button>
    </>
  );
}
