import type { Speaker } from './sounds';
import type { Synth } from './synth';

/** A gamepad's button raises no event of its own, so the controls raise this one. */
export const GAMEPAD_GESTURE = 'gamepadpress';
const GESTURES = ['pointerdown', 'pointerup', 'keydown', GAMEPAD_GESTURE];

type Channel = 'music' | 'effects';

/** What the player has set, from 0 to 1. */
export interface Volumes {
  chosen(channel: Channel): number | undefined;
  choose(this: void, channel: Channel, volume: number): void;
}

export interface Mixer extends Speaker, Pick<Volumes, 'choose'> {
  hasMusic(): boolean;
  volume(channel: Channel): number;
}

/** Silent until the first gesture within `root`, while `isMuted`, and once `signal` aborts. */
export function createSpeaker(
  root: HTMLElement,
  isMuted: () => boolean,
  volumes: Volumes,
  signal: AbortSignal,
): Mixer {
  let loading: Promise<void> | undefined;
  let synth: Synth | undefined;
  let usualMusic: number | undefined;

  const volume = (channel: Channel): number =>
    volumes.chosen(channel) ?? (channel === 'music' ? (usualMusic ?? 0) : 1);

  async function load(): Promise<void> {
    const { createSynth } = await import('./synth');
    if (signal.aborted) return;
    synth = createSynth(volume);
    synth.wake();
  }

  function wake(): void {
    // A game without sound is still a game, so a failed load is left at that.
    loading ??= load().catch(() => {});
    synth?.wake();
  }

  for (const gesture of GESTURES) root.addEventListener(gesture, wake, { signal, capture: true });
  signal.addEventListener('abort', () => synth?.close());

  const audible = (channel: Channel): Synth | undefined =>
    isMuted() || signal.aborted || volume(channel) === 0 ? undefined : synth;
  return {
    volume,
    choose: volumes.choose,
    hasMusic: () => usualMusic !== undefined,
    play: (sound, tone) => audible('effects')?.play(sound, tone),
    hum: (frequency, level) => audible('effects')?.hum(frequency, level),
    music(tune, intensity) {
      usualMusic = tune.optional ? 0 : 1;
      audible('music')?.music(tune, intensity);
    },
    keepTime(tune, intensity, atMs) {
      usualMusic = 1;
      return audible('music')?.keepTime(tune, intensity, atMs) ?? 0;
    },
  };
}
