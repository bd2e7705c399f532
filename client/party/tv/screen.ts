// What the TV asks of its browser: a page that fills the screen, no sleep, and sound.
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { pageScale } from '../../stage/pageScale.ts';
import { isAudioUnlocked, isMuted, toggleMute, unlockAudio } from '../../stage/sound.ts';
import { isTabHidden } from '../../tabHidden.ts';

/** The TV is laid out at this size and then scaled, so that its 15 px text has 24 px at 1920×1080. */
const LAYOUT = { width: 1200, height: 675 };

export function useScreenScale(): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    function rescale(): void {
      const scale = Math.min(innerWidth / LAYOUT.width, innerHeight / LAYOUT.height);
      style.setProperty('--tv-scale', String(scale));
      pageScale.value = scale;
    }
    // Many TVs report 960×540, which would get the games' layouts for phones.
    const viewport = document.querySelector('meta[name="viewport"]') as HTMLMetaElement;
    const usual = viewport.content;
    viewport.content = `width=${LAYOUT.width}`;
    rescale();
    addEventListener('resize', rescale);
    return () => {
      removeEventListener('resize', rescale);
      viewport.content = usual;
      pageScale.value = 1;
    };
  }, []);
}

/** A hidden tab loses its lock. Pages on plain HTTP have no Wake Lock at all. */
export function useWakeLock(): void {
  const isHidden = isTabHidden.value;
  useEffect(() => {
    if (isHidden) return;
    const lock = navigator.wakeLock?.request('screen').catch(() => null);
    return () => void lock?.then((held) => held?.release());
  }, [isHidden]);
}

/** Tries for sound without a gesture, and returns whether there is sound. Any gesture also unmutes. */
export function useSound(): boolean {
  useEffect(() => {
    void unlockAudio();
    const gestures = new AbortController();
    for (const gesture of ['pointerup', 'keydown'])
      addEventListener(gesture, () => isMuted.value && toggleMute(), { signal: gestures.signal });
    return () => gestures.abort();
  }, []);
  return isAudioUnlocked.value && !isMuted.value;
}
