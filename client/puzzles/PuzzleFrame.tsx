import type { ComponentChildren, VNode } from 'preact';
import { SoundButton } from '../table/SoundButton.tsx';
import { useTitle } from '../ui/SitePage.tsx';
import { LanguageButton, TopBar } from '../ui/TopBar.tsx';

interface Props {
  title: string;
  /** For the top bar. */
  links: ComponentChildren;
  children: ComponentChildren;
}

export function PuzzleFrame({ title, links, children }: Props): VNode {
  useTitle(title);
  return (
    <div class="puzzle-page">
      <TopBar>
        {links}
        <span class="spacer" />
        <div class="bar-actions">
          <LanguageButton />
          <SoundButton />
        </div>
      </TopBar>
      {children}
    </div>
  );
}
