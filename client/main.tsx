import '@fontsource/playfair-display/700.css';
import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
import './ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './App.tsx';
import { language } from './language.ts';
import { refreshMe } from './session.ts';
import { ignoreDoubleClicks } from './ui/doubleClick.ts';

effect(() => {
  document.documentElement.lang = language.value;
});

ignoreDoubleClicks();
void refreshMe();

render(<App />, document.getElementById('app') as HTMLElement);
