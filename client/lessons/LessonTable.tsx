import '../table/table.css';
import './lesson.css';
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gameEntry } from '../games/index.ts';
import { lessonPath } from '../paths.ts';
import { me } from '../session.ts';
import type { GameClient } from '../table/GameClient.ts';
import { keepFocusOffClickedButtons, useFocusAfterPause } from '../table/keys.ts';
import { SoundButton } from '../table/SoundButton.tsx';
import { useTitle } from '../ui/SitePage.tsx';
import { LanguageButton, TopBar } from '../ui/TopBar.tsx';
import type { Lesson } from './Lesson.ts';
import { LessonEnd } from './LessonEnd.tsx';
import { LessonRunner } from './LessonRunner.ts';
import { markLesson } from './seen.ts';
import { text } from './strings.ts';
import { usePointer } from './usePointer.ts';

const REPLY_PAUSE_MS = 700;

interface Props {
  game: string;
  lesson: Lesson;
  client: GameClient;
}

/** The address holds the stage's number, so that a refresh resumes there. */
function stageInAddress({ stages }: Lesson): number {
  const index = Number(new URLSearchParams(location.search).get('stage')) - 1;
  return index in stages || index === stages.length ? index : 0;
}

function startRunner({ game, lesson, client }: Props, log: Signal<string[]>): LessonRunner {
  const nameless = { id: 'learner', name: text().learner, avatar: 'rabbit-green' };
  const players = [me.peek() ?? { ...nameless, bot: false, account: false }, ...lesson.opponents()];
  const runner = new LessonRunner(lesson, players, {
    pause: () => new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MS)),
    onFinished: () => markLesson(game, 'finished'),
    onPlayed(event): void {
      const line = client.describe(event, players);
      if (line) log.value = [...log.value, `${line.text} ${line.accent?.text ?? ''}`];
    },
  });
  runner.goTo(stageInAddress(lesson));
  return runner;
}

function Progress({ done, stages }: { done: number; stages: number }): VNode {
  const number = Math.min(done + 1, stages);
  return (
    <div class="lesson-progress" role="img" aria-label={text().progress(number, stages)}>
      <small>{`${number}/${stages}`}</small>
      {Array.from({ length: stages }, (_, stage) => (
        <span key={stage} data-reached={stage <= done} />
      ))}
    </div>
  );
}

function NextButton({ onClick }: { onClick(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useFocusAfterPause(button);
  return (
    <button ref={button} type="button" class="button is-brass lesson-next" onClick={onClick}>
      {text().next}
    </button>
  );
}

/** A game's felt and controls, under the lesson's prompt. */
export function LessonTable(props: Props): VNode {
  const { game, lesson, client } = props;
  const log = useSignal<string[]>([]);
  const [runner] = useState(() => startRunner(props, log));
  const area = useRef<HTMLElement>(null);
  const [index, stage, step] = [runner.stageIndex.value, runner.stage.value, runner.step.value];
  const wanted = runner.wanted.value;
  const control = usePointer(area, wanted ? lesson.controlsFor(wanted) : []);
  const title = text().title(gameEntry(game).text().title);
  useTitle(title);

  useLayoutEffect(() => () => runner.stop(), [runner]);
  useLayoutEffect(() => {
    history.replaceState(null, '', `${lessonPath(game)}${index > 0 ? `?stage=${index + 1}` : ''}`);
  }, [game, index]);

  function skip(): void {
    markLesson(game, 'skipped');
    runner.goTo(lesson.stages.length);
  }

  const end = <LessonEnd game={game} closing={lesson.closing()} onAgain={() => runner.goTo(0)} />;
  return (
    <div class="lesson-page" data-over={!stage} onMouseDownCapture={keepFocusOffClickedButtons}>
      <TopBar>
        <h1 class="table-title quiet one-line">{title}</h1>
        <Progress done={index} stages={lesson.stages.length} />
        <div class="bar-actions">
          <LanguageButton />
          <SoundButton />
          <button type="button" class="button lesson-skip" onClick={skip}>
            {text().skip}
          </button>
        </div>
      </TopBar>
      <section class="panel lesson-prompt" aria-label={title}>
        <p role="status">{step ? step.text().prompt : stage?.outcome()}</p>
        <p class="for-readers" role="status">
          {control && text().use(control)}
        </p>
        {stage && !step && <NextButton onClick={() => runner.goTo(index + 1)} />}
      </section>
      <main ref={area} class="play-area">
        <client.Table table={runner.table} overlay={stage ? null : end} />
        <div class="for-readers" role="log">
          {log.value.map((line, at) => (
            <p key={at}>{line}</p>
          ))}
        </div>
      </main>
    </div>
  );
}
