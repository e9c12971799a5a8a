import { expect, it } from 'vitest';
import { moves, range } from '../rules';
import { DESKTOP, dryDevice, dryPen } from '../testing/dry-stage';
import { createScene, TICK_MS } from './scene';
import { silence } from './sound/sounds';
import type { Game } from './view';

const TUNE = { beatsPerMinute: 120, chords: 'C', voices: [] };
const FRAMES = 1000;

/** The ticks that pass in so many frames, while the audio clock goes at a pace of its own. */
function ticksBeside(audioPace: number, keepsTime: boolean): number {
  let audioMs = 0;
  const game = {
    meta: {},
    rules: {
      version: 1,
      move: moves.fields({}),
      start: () => ({ clock: 0 }),
      play: () => false,
      tick: (state) => void (state.clock += 1),
      status: () => ({ phase: 'running', score: 0 }),
    },
    createView: (stage) => ({
      draw: () => stage.music(TUNE, 1, keepsTime ? stage.state.clock : undefined),
    }),
  } as Game<{ clock: number }>;
  const keepTime = (_tune: unknown, _intensity: number, atMs: number) => audioMs - atMs;
  const device = { ...dryDevice(DESKTOP), speaker: { ...silence, keepTime } };
  const scene = createScene(game, device, { setup: { seed: 1, level: 1, options: {} } });
  for (const _frame of range(FRAMES)) {
    audioMs += TICK_MS * audioPace;
    scene.advance(TICK_MS, () => {});
    scene.draw(dryPen());
  }
  return scene.run.ticks;
}

it.each([0.98, 1.02])('keeps a rhythm game to an audio clock that goes at %d', (pace) => {
  expect(Math.abs(ticksBeside(pace, true) - FRAMES * pace)).toBeLessThanOrEqual(1);
});

it('bends time by no more than 3%, and not at all for any other game', () => {
  expect(ticksBeside(2, true)).toBeLessThanOrEqual(FRAMES * 1.03);
  expect(ticksBeside(1.02, false)).toBe(FRAMES);
});
