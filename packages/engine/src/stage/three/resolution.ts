/** Trades sharpness for frame rate, from the gaps between frames. */
import { at } from '../../rules';

/** Shares of the full resolution, along each side. */
const SCALES = [1, 0.85, 0.7, 0.58, 0.48, 0.4];
const WINDOW_MS = 600;
const SLOW_FRAME_MS = 21;
const SMOOTH_FRAME_MS = 17.5;
/** A longer gap is a pause or a hidden tab, and says nothing of the device. */
const PAUSE_MS = 500;
const LEAST_FRAMES = 3;
const FIRST_WINDOWS_TO_RISE = 8;

export interface Resolution {
  scale(): number;
  noteFrame(gapMs: number): void;
}

export function createResolution(): Resolution {
  let step = 0;
  let gaps: number[] = [];
  let windowMs = 0;
  let smoothWindows = 0;
  let windowsToRise = FIRST_WINDOWS_TO_RISE;

  function judge(typicalMs: number): void {
    smoothWindows = typicalMs < SMOOTH_FRAME_MS ? smoothWindows + 1 : 0;
    if (typicalMs > SLOW_FRAME_MS) {
      step = Math.min(step + 1, SCALES.length - 1);
    } else if (step > 0 && smoothWindows >= windowsToRise) {
      step -= 1;
      smoothWindows = 0;
      // Each try waits longer, so that a device on the edge does not pump.
      windowsToRise *= 2;
    }
  }

  return {
    scale: () => at(SCALES, step),
    noteFrame(gapMs) {
      if (gapMs > PAUSE_MS) return;
      gaps.push(gapMs);
      windowMs += gapMs;
      if (windowMs < WINDOW_MS || gaps.length < LEAST_FRAMES) return;
      gaps.sort((one, other) => one - other);
      judge(at(gaps, Math.floor(gaps.length / 2)));
      gaps = [];
      windowMs = 0;
    },
  };
}
