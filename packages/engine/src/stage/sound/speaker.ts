import type { Speaker } from './sounds';
import type { Synth } from './synth';

const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

/** Silent until the first gesture within `root`, while `isMuted`, and once `signal` aborts. */
export function createSpeaker(
  root: HTMLElement,
  isMuted: () => boolean,
  signal: AbortSignal,
): Speaker {
  let loading: Promise<void> | undefined;
  let synth: Synth | undefined;

  async function load(): Promise<void> {
    const { createSynth } = await import('./synth');
    if (signal.aborted) return;
    synth = createSynth();
    synth.wake();
  }

  function wake(): void {
    // A game without sound is still a game, so a failed load is left at that.
    loading ??= load().catch(() => {});
    synth?.wake();
  }

  for (const gesture of GESTURES) root.addEventListener(gesture, wake, { signal, capture: true });
  signal.addEventListener('abort', () => synth?.close());

  const audible = (): Synth | undefined => (isMuted() || signal.aborted ? undefined : synth);
  return {
    play: (sound, tone) => audible()?.play(sound, tone),
    hum: (frequency, volume) => audible()?.hum(frequency, volume),
  };
}
