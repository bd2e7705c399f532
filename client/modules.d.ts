/** One icon's SVG path, in a 512 px box. See `gameIcons` in `scripts/vitePlugins.ts`. */
declare module 'game-icons/*' {
  const path: string;
  export default path;
}

declare module 'zzfx' {
  export const ZZFX: {
    audioContext: AudioContext;
    sampleRate: number;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: number[][], volume?: number): void;
  };
}
