import type { ComponentChildren, VNode } from 'preact';
import logo from '../favicon.svg';
import { language, switchLanguage } from '../language.ts';
import { BASE_PATH } from '../paths.ts';
import { text } from '../strings.ts';

export function TopBar({ children }: { children?: ComponentChildren }): VNode {
  return (
    <header class="top-bar">
      <a class="brand" href={BASE_PATH} aria-label="Chambers" translate={false}>
        <img src={logo} alt="" />
        <span>Chambers</span>
      </a>
      {children}
    </header>
  );
}

export function LanguageButton(): VNode {
  const other = language.value === 'en' ? 'ko' : 'en';
  return (
    <button
      type="button"
      class="button is-plain"
      lang={other}
      translate={false}
      onClick={switchLanguage}
    >
      {text().otherLanguage}
    </button>
  );
}
