/** Spaces that the physics' tests, its benchmark and the check across JavaScript engines share. */
import {
  addBody,
  addJoint,
  addRope,
  createSpace,
  type Shape,
  shapes,
  type Space,
  step,
} from '../physics';
import { createRng, range } from '../rules';
import { digestOf } from './golden';

/** Ground at y = 0, and walls two units thick at either side. */
export function pit(width: number): Space<string> {
  const space = createSpace<string>();
  const side = (x: number): Shape => shapes.box(2, 4000, { x, y: -2000 });
  const ground = shapes.box(width + 4, 2, { x: 0, y: 1 });
  const shape = [ground, side(-width / 2 - 1), side(width / 2 + 1)];
  addBody(space, { x: 0, y: 0, shape, fixed: true, tag: 'pit' });
  return space;
}

/** Boxes of 20 units, in that many rows. */
export function pyramid(rows: number): Space<string> {
  const space = pit(2000);
  for (const row of range(rows)) {
    for (const column of range(rows - row)) {
      const place = { x: (column - (rows - row) / 2) * 21, y: -10 - 20 * row };
      addBody(space, { ...place, shape: shapes.box(20, 20), tag: 'box' });
    }
  }
  return space;
}

/** Every kind of shape, tipped into a jar, with a rope and a hinged plank among them. */
export function jumble(seed: number, count: number): Space<string> {
  const rng = createRng(seed);
  const space = pit(300);
  const wedge = [
    { x: -16, y: 10 },
    { x: 16, y: 10 },
    { x: 0, y: -14 },
  ];
  for (const index of range(count)) {
    const shape = rng.pick([
      shapes.circle(rng.range(8, 20)),
      shapes.box(rng.range(12, 36), rng.range(12, 24)),
      shapes.capsule({ x: -12, y: 0 }, { x: 12, y: 0 }, 7),
      shapes.polygon(wedge),
    ]);
    const place = { x: (index % 6) * 46 - 115, y: -40 - 46 * Math.floor(index / 6) };
    addBody(space, { ...place, shape, angle: rng.range(0, 6), bounce: 0.2, tag: 'piece' });
  }
  const hook = addBody(space, {
    x: 400,
    y: -300,
    shape: shapes.circle(4),
    fixed: true,
    tag: 'hook',
  });
  const load = addBody(space, { x: 480, y: -300, shape: shapes.circle(10), drag: 2, tag: 'load' });
  addRope(space, { first: hook, second: load, tag: 'knot' });
  const plank = addBody(space, { x: 380, y: -300, shape: shapes.box(40, 6), tag: 'plank' });
  const limits = { least: -0.5, most: 0.5 };
  addJoint(space, { kind: 'pin', first: hook, second: plank, from: hook, limits });
  return space;
}

/** A jumble after five seconds, down to the last bit. */
export function jumbleDigest(): string {
  const space = jumble(1, 48);
  for (let tick = 0; tick < 300; tick += 1) step(space);
  return digestOf(space);
}
