import { range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { flickOf, type Trace } from './view/flick';

const TREBLE_TWENTY = { x: 0, y: -103 };

/** Ten frames of a finger that moves so far in each, and takes the sight with it. */
function stroke(across: number, up: number): Trace[] {
  return range(11).map((frame) => {
    const aim = { x: across * frame, y: TREBLE_TWENTY.y - up * frame };
    return {
      point: { x: across * frame, y: 500 - up * frame },
      timeMs: 16 * frame,
      aim,
      spot: aim,
    };
  });
}

it('throws a straight, brisk flick at where the sight was before it', () => {
  expect(flickOf(stroke(0, 20), 160)?.spot).toEqual(TREBLE_TWENTY);
});

it('sends a slanted flick wide, a weak one low and a wild one high', () => {
  expect(flickOf(stroke(6, 20), 160)?.spot.x).toBeGreaterThan(10);
  expect(flickOf(stroke(0, 8), 160)?.spot.y).toBeGreaterThan(-93);
  expect(flickOf(stroke(0, 70), 160)?.spot.y).toBeLessThan(-113);
});

it('takes a slow slide, and a quick one that comes to rest, for aiming', () => {
  expect([flickOf(stroke(0, 4), 160), flickOf(stroke(0, 20), 400)]).toEqual([undefined, undefined]);
});
