import { expect, it, vi } from 'vitest';
import { rect, xy } from './geometry';
import { createTweens } from './motion/tweens';
import { createViewport } from './viewport';

function open() {
  const plan = { window: () => rect(0, 0, 200, 100), world: rect(0, 0, 400, 200), mostZoom: 4 };
  return createViewport({ tweens: createTweens() }, plan);
}

it('keeps what is under each finger there through a pinch, and cancels a drag for it', () => {
  const viewport = open();
  const [tap, cancel] = [vi.fn(), vi.fn()];
  const spot = viewport.camera().toWorld(xy(120, 50));
  const left = viewport.press(xy(80, 50), { tap, grab: () => ({ cancel }) });
  const right = viewport.press(xy(120, 50), { tap });
  right.move!(xy(160, 50));
  left.release!(xy(80, 50));
  expect(viewport.zoom).toBeCloseTo(2, 1);
  expect(viewport.camera().toStage(spot).x).toBeCloseTo(160, 0);
  expect([tap.mock.calls.length, cancel.mock.calls.length]).toEqual([0, 1]);
});

it('pans no further than the edge, and takes a still finger for a tap', () => {
  const viewport = open();
  const tap = vi.fn();
  expect([viewport.zoomBy(9), viewport.zoomBy(9)]).toEqual([true, false]);
  const pan = viewport.press(xy(10, 10), { tap });
  pan.move!(xy(900, 900));
  pan.release!(xy(900, 900));
  expect(viewport.camera().toWorld(xy(0, 0))).toEqual(xy(expect.closeTo(0), expect.closeTo(0)));
  viewport.press(xy(30, 30), { tap }).release!(xy(32, 30));
  expect(tap.mock.calls).toEqual([[xy(30, 30)]]);
});
