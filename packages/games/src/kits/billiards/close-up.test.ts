import { contains, inset } from '@playloft/engine/stage';
import { expect, it } from 'vitest';
import { ballOf, HALF_LENGTH, HALF_WIDTH } from './table';
import type { CueStage } from './view/aim';
import { createCloseUp, pointsOfShot } from './view/close-up';
import { layoutFor } from './view/layout';

const SIZE = { width: 360, height: 536, portrait: true, touch: true };
const RADIUS = 3.2;
const WIDE = layoutFor(SIZE).camera.zoom;

function aimedAt(x: number, y: number, cueBall = { x: -100, y: 0 }, size = SIZE) {
  const balls = [ballOf(0, cueBall, RADIUS), ballOf(1, { x, y }, RADIUS)];
  const tweens = { chase: (_name: string, target: number) => target };
  const closeUp = createCloseUp({ size, state: { balls }, tweens } as unknown as CueStage);
  const points = pointsOfShot(balls, balls[0], Math.atan2(y - cueBall.y, x - cueBall.x));
  const camera = () => {
    closeUp.follow(points);
    return closeUp.camera();
  };
  return { closeUp, camera };
}

it.each([
  [-80, 10],
  [-20, -40],
])('shows a ball at %i, %i large', (x, y) => {
  expect(2 * RADIUS * aimedAt(x, y).camera().zoom).toBeGreaterThan(21);
});

it.each([
  SIZE,
  { ...SIZE, height: 720 },
  { width: 860, height: 400, portrait: false, touch: true },
])(
  'keeps both balls of any shot on a stage of $width x $height, and clear of the controls',
  (size) => {
    const { room, powerBar, wheel } = layoutFor(size);
    const left = powerBar.x + powerBar.width;
    const open = inset({ ...room, x: left, width: wheel.x - left }, 2 * RADIUS);
    const spots = [-1, -0.4, 0.3, 1].flatMap((x) =>
      [-1, 0.2, 1].map((y) => ({
        x: x * (HALF_LENGTH - 2 * RADIUS),
        y: y * (HALF_WIDTH - 2 * RADIUS),
      })),
    );
    const shots = spots.flatMap((cueBall) =>
      spots.flatMap((ball) => (ball === cueBall ? [] : { cueBall, ball })),
    );
    const hidden = shots.filter(({ cueBall, ball }) => {
      const camera = aimedAt(ball.x, ball.y, cueBall, size).camera();
      return ![cueBall, ball].every((spot) => contains(open, camera.toStage(spot)));
    });
    expect(hidden).toEqual([]);
  },
);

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
