import './lessonOffer.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameEntry } from '../games/index.ts';
import { localize } from '../language.ts';
import { lessonPath } from '../paths.ts';
import { me } from '../session.ts';
import { CloseButton } from '../ui/Dialog.tsx';
import { hasSeenAnyLesson, markLesson } from './seen.ts';

const text = localize(
  {
    question: 'New here?',
    offer: (title: string) => `Learn ${title} in 2 minutes`,
    dismiss: 'No lesson, thanks',
  },
  {
    question: '처음인가요?',
    offer: (title) => `2분 만에 ${title} 배우기`,
    dismiss: '배우지 않고 닫기',
  },
);

/** Offers a newcomer the game's lesson. Anyone who has played has a name, and is not asked. */
export function LessonOffer({ game }: { game: string }): VNode | null {
  // Decided before the first paint and then kept, so that the lobby does not move by itself.
  const [isOffered, setOffered] = useState(() => !me.peek() && !hasSeenAnyLesson());
  const entry = gameEntry(game);
  if (!isOffered || !entry.loadLesson) return null;

  function dismiss(): void {
    markLesson(game, 'skipped');
    setOffered(false);
  }

  return (
    <div class="panel lesson-offer">
      <a href={lessonPath(game)}>
        <span class="quiet">{text().question}</span> <u>{text().offer(entry.text().title)}</u>
      </a>
      <CloseButton label={text().dismiss} onClick={dismiss} />
    </div>
  );
}
