import { contains } from '@playloft/engine/stage';
import { expect, it } from 'vitest';
import { ballOf } from './table';
import type { CueStage } from './view/aim';
import { createCloseUp, pointsOfShot } from './view/close-up';
import { layoutFor } from './view/layout';

const SIZE = { width: 360, height: 536, portrait: true, touch: true };
const RADIUS = 3.2;
const WIDE = layoutFor(SIZE).camera.zoom;

function aimedAt(x: number, y: number) {
  const balls = [ballOf(0, { x: -100, y: 0 }, RADIUS), ballOf(1, { x, y }, RADIUS)];
  const tweens = { chase: (_name: string, target: number) => target };
  const closeUp = createCloseUp({ size: SIZE, state: { balls }, tweens } as unknown as CueStage);
  const points = pointsOfShot(balls, balls[0], Math.atan2(y, x + 100));
  const camera = () => {
    closeUp.follow(points);
    return closeUp.camera();
  };
  return { closeUp, camera };
}

it.each([
  [-80, 10],
  [0, -50],
  [108, 52],
])('shows a ball at %i, %i large, and clear of the controls', (x, y) => {
  const camera = aimedAt(x, y).camera();
  expect(2 * RADIUS * camera.zoom).toBeGreaterThan(21);
  expect(contains(layoutFor(SIZE).room, camera.toStage({ x, y }))).toBe(true);
});

it('shows the whole table after a pinch, which plays no shot', () => {
  const { closeUp, camera } = aimedAt(0, 0);
  const endings: string[] = [];
  const pulling = () => ({
    release: () => endings.push('shot'),
    cancel: () => endings.push('cancelled'),
  });
  const [first, second] = [100, 260].map((x) => closeUp.track({ x, y: 300 }, pulling));
  second.move?.({ x: 160, y: 300 });
  for (const finger of [second, first]) finger.release?.({ x: 130, y: 300 });
  expect([camera().zoom, endings]).toEqual([WIDE, ['cancelled']]);
});
