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
import { Findings, isFullyWitnessed } from './Findings.tsx';
import { text } from './strings.ts';
import { keptTestimonyOn, type Testimony, type Witness } from './Witness.ts';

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

async function fetchAndCheck(matchId: string, testimony: Testimony | null): Promise<Checked> {
  const [record, { check }] = await Promise.all([
    callApi(`matches/${matchId}`),
    import('./check.ts'),
  ]);
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' });
  return { verdict: check(record, testimony), fileUrl: URL.createObjectURL(file) };
}

function statusOf(progress: Progress, testimony: Testimony | null): keyof typeof ICONS {
  if (typeof progress === 'string') return progress;
  if (progress.verdict.kind === 'flawed') return 'flawed';
  return isFullyWitnessed(testimony) ? 'sound' : 'partlySound';
}

interface Props {
  /** What the game calls its shuffle. */
  name: string;
  matchId: string;
  /** The table's. Without one, the notes that this tab has kept from its last table are used. */
  witness?: Witness;
}

/** Checks a finished match against what this tab saw, and offers its record. */
export function ShuffleCheck({ name, matchId, witness }: Props): VNode {
  const [progress, setProgress] = useState<Progress>('checking');
  const [isOpen, setOpen] = useState(false);
  // Kept, because the witness moves on as soon as a rematch starts.
  const [testimony] = useState(() =>
    witness ? witness.testimonyOn(matchId) : keptTestimonyOn(matchId),
  );
  const status = statusOf(progress, testimony);
  const checked = typeof progress === 'string' ? null : progress;

  useEffect(() => {
    if (progress === 'checking')
      fetchAndCheck(matchId, testimony).then(setProgress, () => setProgress('unchecked'));
    if (typeof progress !== 'string') return () => URL.revokeObjectURL(progress.fileUrl);
  }, [progress, matchId, testimony]);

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
          <Findings verdict={checked.verdict} testimony={testimony} />
          {download(text().downloadRecord, '')}
        </Dialog>
      )}
    </div>
  );
}
