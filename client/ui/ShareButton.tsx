import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localize } from '../language.ts';
import { BASE_PATH } from '../paths.ts';
import { useSiteAddress } from '../useSiteAddress.ts';
import { CopyField } from './CopyField.tsx';
import { Dialog } from './Dialog.tsx';

const text = localize(
  {
    share: 'Share',
    title: 'Share this match',
    hint: 'Anyone with the link can watch it from the start.',
    link: 'Link to the match',
    sendWith: 'Send with an app',
  },
  {
    share: '공유',
    title: '이 대결 공유하기',
    hint: '링크가 있으면 누구나 처음부터 볼 수 있습니다.',
    link: '대결 링크',
    sendWith: '앱으로 보내기',
  },
);

function ShareDialog({ path, onClose }: { path: string; onClose(): void }): VNode {
  const url = `${useSiteAddress()}/${path.slice(BASE_PATH.length)}`;
  // `share` rejects when the user closes the system's sheet without choosing an app, which is no
  // error.
  const send = (): Promise<void> => navigator.share({ url }).catch(() => {});
  return (
    <Dialog title={text().title} onClose={onClose}>
      <p class="quiet">{text().hint}</p>
      <CopyField value={url} label={text().link} />
      {'share' in navigator && (
        <button type="button" class="button" onClick={send}>
          {text().sendWith}
        </button>
      )}
    </Dialog>
  );
}

/** Shares the link to a match. `path` is from `matchPath`. */
export function ShareButton({ path }: { path: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {text().share}
      </button>
      {isOpen && <ShareDialog path={path} onClose={() => setOpen(false)} />}
    </>
  );
}
