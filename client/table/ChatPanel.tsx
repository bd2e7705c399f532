import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cleanChat } from '../../common/text.ts';
import { codeOf, explain } from '../refusals.ts';
import { nameOf, text as shared } from '../strings.ts';
import { Seal } from '../ui/Avatar.tsx';
import { lookOf } from '../ui/avatars.ts';
import type { ChatLogEntry } from './ChatLog.ts';
import type { GameClient } from './GameClient.ts';
import { LogEntry } from './LogEntry.tsx';
import { MuteButton } from './MuteButton.tsx';
import { isSilenced } from './muted.ts';
import type { Frame } from './Playback.ts';
import { text } from './strings.ts';
import type { TableProps, TableSession } from './TableSession.ts';
import { useSecondsLeft } from './useSecondsLeft.ts';

const INPUT_ID = 'chat-input';
/** A reader who has scrolled up further than this is left where they are. */
const FOLLOW_PX = 80;

export function focusChat(): void {
  document.getElementById(INPUT_ID)?.focus({ preventScroll: true });
}

function Entry({ entry, client }: { entry: ChatLogEntry; client: GameClient }): VNode | null {
  if ('line' in entry) {
    const speaker = { ...entry.line, id: entry.line.playerId };
    if (isSilenced(speaker.id)) return null;
    return (
      <p class="said">
        {speaker.account && <Seal />}
        <strong style={{ color: lookOf(speaker).color }} translate={false}>
          {nameOf(speaker)}
        </strong>{' '}
        {entry.line.seat < 0 && <small class="quiet">({text().spectator}) </small>}
        <bdi>{entry.line.text}</bdi>
      </p>
    );
  }
  if ('notice' in entry) return <LogEntry line={{ text: text().notices[entry.notice] }} />;
  return <LogEntry line={client.describe(entry.event, entry.players)} players={entry.players} />;
}

function ChatForm({ table, onClose }: { table: TableSession; onClose(): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const refused = useSignal('');

  // A "server cannot be reached" message has to be cleared on reconnect.
  const isLive = table.isLive.value;
  useLayoutEffect(() => {
    if (isLive) refused.value = '';
  }, [isLive, refused]);

  function backToGame(): void {
    input.current?.blur();
    onClose();
  }

  // A form's submit waits for the input method to finish composing. A key handler would send half a
  // word.
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const field = input.current;
    if (!field) return;
    const typed = field.value;
    if (!typed.trim()) return backToGame();
    field.value = '';
    refused.value = '';
    try {
      await table.connection.request('chat', { text: cleanChat(typed) });
    } catch (error) {
      refused.value = codeOf(error);
      field.value ||= typed;
    }
  }

  return (
    <form class="chat-form" onSubmit={send}>
      <p class="problem" role="alert">
        {refused.value && explain(refused.value)}
      </p>
      <div class="field-row">
        <input
          ref={input}
          id={INPUT_ID}
          autocomplete="off"
          enterkeyhint="send"
          placeholder={text().saySomething}
          aria-label={text().chat}
          onKeyDown={(event) => event.key === 'Escape' && !event.isComposing && backToGame()}
        />
        <button type="submit" class="button when-narrow">
          {text().send}
        </button>
      </div>
      <small class="chat-hint quiet">{text().backToGame}</small>
    </form>
  );
}

/** On a phone the open chat covers the controls and the clock. */
function TurnReminder({ frame }: { frame: Frame }): VNode {
  const seconds = useSecondsLeft(frame.state.clockMs, frame.at);
  return (
    <strong class="turn-reminder when-narrow" aria-hidden="true">
      {text().yourTurn}
      {seconds !== null && ` · ${text().seconds(seconds)}`}
    </strong>
  );
}

export function ChatPanel({ onClose, ...props }: TableProps & { onClose(): void }): VNode {
  const { table, frame, client } = props;
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const entries = table.chatLog.entries.value;

  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });

  function onScroll(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
    isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
  }

  return (
    <aside class="panel talk">
      <header>
        <h2>{text().talk}</h2>
        {table.isMyTurn.value && <TurnReminder frame={frame} />}
        <MuteButton {...props} />
        <button type="button" class="button is-plain when-narrow" onClick={onClose}>
          {shared().close}
        </button>
      </header>
      <div
        ref={log}
        class="talk-log"
        role="log"
        aria-live="polite"
        aria-label={text().talk}
        onScroll={onScroll}
      >
        {entries.map((entry) => (
          <Entry key={entry.key} entry={entry} client={client} />
        ))}
      </div>
      <ChatForm table={table} onClose={onClose} />
    </aside>
  );
}
