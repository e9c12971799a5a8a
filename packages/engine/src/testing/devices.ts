/** The part of the conformance suite that holds a game to play alike on every device. */
import { expect, it } from 'vitest';
import { createRng, isOver, range, type RunSetup } from '../rules';
import type { Action, Game, StageSize } from '../stage';
import { createScene, type Scene } from '../stage/scene';
import { DESKTOP, dryDevice, dryPen, PHONE } from './dry-stage';
import { digestOf } from './golden';
import { monkeyWith } from './monkey';

const KEYS: Action[] = ['confirm', 'right', 'up', 'left', 'down'];
/** A sixth of a second is a whole number of frames at each of these rates. */
const FRAME_RATES = [30, 60, 144];
const BEATS_A_SECOND = 6;
const BEATS = 30;

/** The same keys, going down and up at the same moments, at one frame rate. */
function playAt(game: Game, setup: RunSetup, frameRate: number): Scene['run'] {
  const held = new Set<string>();
  const scene = createScene(game, dryDevice(DESKTOP, held), { setup });
  const { view, run } = scene;
  const pen = dryPen();
  const steer = (): void => view.steer?.();
  for (const beat of range(BEATS)) {
    if (isOver(run.status()) || (beat > 0 && run.status().phase !== 'running')) break;
    scene.draw(pen);
    const action = KEYS[beat % KEYS.length];
    steer();
    held.clear();
    if (action) held.add(action);
    steer();
    view.key?.({ action, key: '', code: '', shift: false, repeat: false });
    for (const _ of range(frameRate / BEATS_A_SECOND)) scene.advance(1000 / frameRate, steer);
  }
  return run;
}

/** Where a view offers its pieces, and what pokes at it play, after it has been through these sizes. */
function afterSizes(game: Game, setup: RunSetup, first: StageSize, last: StageSize): string {
  let size = first;
  const held = new Set<string>();
  const scene = createScene(game, { ...dryDevice(first, held), size: () => size }, { setup });
  scene.draw(dryPen());
  size = last;
  scene.resized();
  scene.draw(dryPen());
  const areas = scene.view.targets?.().map(({ area }) => area);
  monkeyWith(scene, dryPen(), last, held, createRng(5), 60);
  return digestOf([areas, scene.run.log]);
}

export function checkDevices(game: Game, setup: RunSetup): void {
  it('goes at one speed, to one score, at 30, 60 and 144 frames a second', () => {
    const [slow, ...others] = FRAME_RATES.map((frameRate) => {
      const run = playAt(game, setup, frameRate);
      return { ticks: run.ticks, ...run.status() };
    });
    expect(others).toEqual([slow, slow]);
  });

  it('takes taps where they are aimed after the phone is turned', () => {
    const turned = { ...DESKTOP, touch: true };
    expect(afterSizes(game, setup, PHONE, turned)).toBe(afterSizes(game, setup, turned, turned));
  });

  it('needs neither Ctrl nor Shift held, which a browser or Sticky Keys would take', () => {
    const asked = new Set<string>();
    const held = (name: string): boolean => !asked.add(name);
    const scene = createScene(game, { ...dryDevice(DESKTOP), held }, { setup });
    monkeyWith(scene, dryPen(), DESKTOP, new Set(), createRng(5), 60);
    expect([...asked].filter((name) => /^(Control|Shift)/.test(name))).toEqual([]);
  });
}
