import './shuffle.css';
import brokenShield from 'game-icons/broken-shield';
import soundShield from 'game-icons/checked-shield';
import plainShield from 'game-icons/shield';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { callApi } from '../api.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import type { Verdict } from './check.ts';
import { DownloadLink } from './DownloadLink.tsx';
import { Findings, isFullyObserved } from './Findings.tsx';
import { keptObservationOf, type MatchObserver, type Observation } from './MatchObserver.ts';
import { text } from './strings.ts';

interface Checked {
  verdict: Verdict;
  /** The very record that was checked, as a file. */
  fileUrl: string;
}

type Progress = Checked | 'checking' | 'unchecked';

const ICONS = {
  checking: plainShield,
  unchecked: plainShield,
  partlySound: plainShield,
  sound: soundShield,
  flawed: brokenShield,
};

async function fetchAndCheck(matchId: string, observation: Observation | null): Promise<Checked> {
  const [record, { check }] = await Promise.all([
    callApi(`matches/${matchId}`),
    import('./check.ts'),
  ]);
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' });
  return { verdict: check(record, observation), fileUrl: URL.createObjectURL(file) };
}

function statusOf(progress: Progress, observation: Observation | null): keyof typeof ICONS {
  if (typeof progress === 'string') return progress;
  if (progress.verdict.kind === 'flawed') return 'flawed';
  return isFullyObserved(observation) ? 'sound' : 'partlySound';
}

interface Props {
  /** What the game calls its shuffle. */
  name: string;
  matchId: string;
  /** The live table's observer. Without one, the notes that this tab kept from its last table are used. */
  observer?: MatchObserver;
}

/** Checks a finished match against what this tab saw, and offers its record. */
export function ShuffleCheck({ name, matchId, observer }: Props): VNode {
  const [progress, setProgress] = useState<Progress>('checking');
  const [isOpen, setOpen] = useState(false);
  // Kept, because the observer moves on as soon as a rematch starts.
  const [observation] = useState(() =>
    observer ? observer.observationOf(matchId) : keptObservationOf(matchId),
  );
  const status = statusOf(progress, observation);
  const checked = typeof progress === 'string' ? null : progress;

  useEffect(() => {
    if (progress === 'checking')
      fetchAndCheck(matchId, observation).then(setProgress, () => setProgress('unchecked'));
    if (typeof progress !== 'string') return () => URL.revokeObjectURL(progress.fileUrl);
  }, [progress, matchId, observation]);

  const download = (label: string, style: string): VNode => (
    <DownloadLink matchId={matchId} href={checked?.fileUrl} style={style}>
      {label}
    </DownloadLink>
  );

  return (
    <div class="shuffle-check" data-status={status}>
      <button
        type="button"
        class="button is-plain"
        aria-live="polite"
        onClick={() => (checked ? setOpen(true) : setProgress('checking'))}
      >
        <Icon path={ICONS[status]} />
        {text()[status](name)}
      </button>
      {download(text().download, 'is-plain')}
      {isOpen && checked && (
        <Dialog title={text().title(name)} onClose={() => setOpen(false)}>
          <Findings verdict={checked.verdict} observation={observation} />
          {download(text().downloadRecord, '')}
        </Dialog>
      )}
    </div>
  );
}
