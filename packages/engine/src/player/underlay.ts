import type { Underlay } from '../stage';

/** `takeRedraw` says whether a frame was asked for since it was last called. */
export function createUnderlay(
  above: HTMLCanvasElement,
  announcer: HTMLElement,
  signal: AbortSignal,
): Underlay & { takeRedraw(): boolean } {
  let isStale = false;
  return {
    signal,
    isBlank: false,
    attach(canvas) {
      canvas.ariaHidden = 'true';
      above.before(canvas);
    },
    redraw: () => void (isStale = true),
    announce(words) {
      // It is said in every frame, and a screen reader would read out each change.
      if (announcer.textContent !== words) announcer.textContent = words;
    },
    takeRedraw() {
      const wasStale = isStale;
      isStale = false;
      return wasStale;
    },
  };
}
