import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { text } from '../strings.ts';
import { useFetched } from '../useFetched.ts';
import { BackToLobby, NoticePage } from './NoticePage.tsx';

interface Props {
  title: string;
  hint: string;
  /** If this route knows the code, the page moves on to `otherPath`. */
  otherRoute: string;
  otherPath: string;
}

/** Tables and parties share their codes, so a code that is not the one may be the other. */
export function MissingCode({ title, hint, otherRoute, otherPath }: Props): VNode {
  const { route } = useLocation();
  const { kind } = useFetched(otherRoute);
  useEffect(() => {
    if (kind === 'loaded') route(otherPath, true);
  }, [kind, route, otherPath]);

  if (kind !== 'failed') return <NoticePage isBusy title={text().loading} />;
  return (
    <NoticePage title={title}>
      <p class="quiet">{hint}</p>
      <BackToLobby />
    </NoticePage>
  );
}
