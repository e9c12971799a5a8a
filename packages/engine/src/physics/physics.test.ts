import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clone, PI, range, TICKS_PER_SECOND, vec } from '../rules';
import { jumble, pit, pyramid } from '../testing/heaps';
import {
  addBody,
  addJoint,
  addRope,
  bodiesAt,
  castRay,
  createSpace,
  cutRope,
  isAtRest,
  kick,
  removeBody,
  shapes,
  type Space,
  step,
  toWorld,
} from '.';
import { measure } from './shapes';

const { box, capsule, circle, polygon } = shapes;
const NO_GRAVITY = { x: 0, y: 0 };
const pass = (space: Space, seconds: number) =>
  range(seconds * TICKS_PER_SECOND).flatMap(() => step(space));
const add = (space: Space, x: number, y: number, shape: shapes.Shape, more = {}) =>
  addBody(space, { x, y, shape, tag: '', ...more });
const property = <Values>(check: fc.IProperty<Values>, numRuns = 60) =>
  fc.assert(check, { seed: 20, numRuns });

describe('mechanics', () => {
  it('gives a box and a disc the moments in the textbook', () => {
    expect(measure([box(30, 10)]).moment).toBeCloseTo((300 * (900 + 100)) / 12);
    expect(measure([circle(10)]).moment).toBeCloseTo((PI * 100 * 100) / 2);
    expect(measure([capsule({ x: 0, y: 0 }, { x: 20, y: 0 }, 5)]).area).toBeCloseTo(200 + PI * 25);
  });

  it('drops a ball by half g t squared, and bounces it to the square of its bounce', () => {
    const space = pit(200);
    const ball = add(space, 0, -460, circle(10), { bounce: 0.8 });
    pass(space, 0.5);
    expect(Math.abs(ball.y + 460 - 112.5)).toBeLessThan(1.5);
    const [impact] = pass(space, 0.6);
    expect(Math.abs(impact!.speed - 900)).toBeLessThan(20);
    const top = Math.min(...range(90).map(() => (step(space), ball.y + 10)));
    expect(-top / 450).toBeCloseTo(0.64, 1);
  });

  it.each([
    [0.45, false],
    [0.65, true],
  ])(
    'on a slope of %d, with a friction of 0.6 (0.54 radians), a box slides: %s',
    (angle, slides) => {
      const space = createSpace();
      add(space, 0, 0, box(4000, 20), { fixed: true, angle });
      const start = vec.rotate({ x: 0, y: -15 }, angle);
      const crate = add(space, start.x, start.y, box(30, 10), { angle });
      pass(space, 2);
      expect(vec.distance(crate, start) > 1).toBe(slides);
    },
  );

  it('keeps momentum through any collision', () => {
    const meeting = fc.tuple(
      fc.integer({ min: -25, max: 25 }),
      fc.integer({ min: 100, max: 3000 }),
    );
    property(
      fc.property(meeting, ([y, x]) => {
        const space = createSpace(NO_GRAVITY);
        const ball = add(space, -100, y, circle(10), { velocity: { x, y: 0 }, bounce: 0.5 });
        const crate = add(space, 0, 0, box(30, 50));
        expect(pass(space, 1).length).toBeGreaterThan(0);
        const carried = ball.velocity.x + (crate.velocity.x * ball.lightness) / crate.lightness;
        expect(carried).toBeCloseTo(x, 6);
      }),
    );
  });

  it('refuses a shape with a hollow or with no area', () => {
    const dart = [vec.fromAngle(0), vec.fromAngle(2), vec.fromAngle(3, -0.2), vec.fromAngle(4)];
    expect(() => polygon(dart)).toThrow('convex');
    expect(() => add(createSpace(), 0, 0, circle(0))).toThrow('area');
  });
});

describe('heaps', () => {
  it('stands a pyramid of 210 boxes, which then sleeps until it is struck', () => {
    const space = pyramid(20);
    const before = clone(space.bodies);
    pass(space, 3);
    expect(isAtRest(space)).toBe(true);
    space.bodies.forEach((body, index) =>
      expect(vec.distance(body, before[index]!)).toBeLessThan(3),
    );
    const top = space.bodies.at(-1)!;
    add(space, -200, top.y - 5, circle(8), { velocity: { x: 2000, y: 0 }, density: 5 });
    pass(space, 1);
    expect(top.x).toBeGreaterThan(100);
  });

  it('stands a single column of twelve', () => {
    const space = pit(400);
    const column = range(12).map((row) => add(space, row % 2, -15 - 30 * row, box(30, 30)));
    pass(space, 6);
    expect(isAtRest(space)).toBe(true);
    expect(Math.abs(column.at(-1)!.x)).toBeLessThan(3);
  });

  it.each([1, 2, 3, 4, 5])('brings jumble %i to rest inside its jar', (seed) => {
    const space = jumble(seed, 48);
    pass(space, 15);
    expect(isAtRest(space)).toBe(true);
    for (const { x, y, girth } of space.bodies.filter(({ tag }) => tag === 'piece')) {
      expect(Math.max(Math.abs(x) - 150, y) + girth).toBeLessThan(1);
    }
    const gaps = space.contacts.flatMap(({ bearings }) => bearings.map(({ gap }) => gap));
    expect(Math.min(...gaps)).toBeGreaterThan(-1.5);
  });

  it('lets fall what a removed body held up', () => {
    const space = pit(400);
    const [lower, upper] = [add(space, 0, -15, box(30, 30)), add(space, 0, -45, box(30, 30))];
    pass(space, 2);
    removeBody(space, lower);
    pass(space, 2);
    expect(upper.y).toBeCloseTo(-15, 0);
  });

  it('goes on alike after a trip through JSON at every tick', () => {
    const live = jumble(7, 24);
    let resumed = clone(live);
    for (const _ of range(300)) {
      step(live);
      step(resumed);
      resumed = clone(resumed);
    }
    expect(JSON.stringify(resumed)).toBe(JSON.stringify(live));
  });
});

describe('nothing passes through', () => {
  const throws = fc.record({
    degrees: fc.integer({ min: 0, max: 359 }),
    speed: fc.integer({ min: 500, max: 20_000 }),
    shape: fc.constantFrom(circle(3), box(6, 6), box(40, 4), circle(20)),
    spin: fc.integer({ min: -60, max: 60 }),
  });

  it('a thin wall, at any speed, even when struck against it', () => {
    property(
      fc.property(throws, ({ degrees, speed, shape, spin }) => {
        const space = pit(200);
        add(space, 0, -201, box(204, 2), { fixed: true });
        const velocity = vec.fromAngle((degrees * PI) / 180, speed);
        const thrown = add(space, 0, -100, shape, { velocity, spin, bounce: 0.9, density: 4 });
        const others = range(8).map((index) => {
          const { x, y } = vec.fromAngle((index * PI) / 4, 85);
          return add(space, x, y - 100, circle(4));
        });
        pass(space, 1.5);
        for (const { x, y } of [thrown, ...others]) {
          expect(Math.max(Math.abs(x), Math.abs(y + 100))).toBeLessThan(100);
        }
      }),
      150,
    );
  });

  it('a swinging flipper', () => {
    const drops = fc.tuple(fc.integer({ min: 25, max: 60 }), fc.integer({ min: 300, max: 4000 }));
    property(
      fc.property(drops, ([x, speed]) => {
        const space = createSpace();
        const blade = capsule({ x: 0, y: 0 }, { x: 80, y: 0 }, 4);
        const flipper = add(space, 0, 0, blade, { fixed: true, angle: 0.4, spin: -24 });
        const ball = add(space, x, -15, circle(6), { velocity: { x: 0, y: speed } });
        step(space);
        step(space);
        flipper.spin = 0;
        pass(space, 0.1);
        expect(ball.y).toBeLessThan(-15);
      }),
    );
  });
});

describe('joints', () => {
  function hung(kind: 'pin' | 'weld' | 'rod', more = {}) {
    const space = createSpace();
    const first = add(space, 0, 0, circle(2), { fixed: true });
    const second = add(space, 50, 0, box(kind === 'rod' ? 6 : 100, 6), { spinDrag: 0 });
    const to = kind === 'rod' ? second : first;
    addJoint(space, { kind, first, second, from: first, to, ...more });
    return { space, body: second };
  }

  it('swings a pendulum in the time that its length gives', () => {
    const { space, body } = hung('rod');
    Object.assign(body, vec.fromAngle(PI / 2 - 0.2, 50));
    const sides = range(20 * TICKS_PER_SECOND).map(() => (step(space), Math.sign(body.x)));
    const crossings = sides.filter((side, tick) => tick > 0 && side !== sides[tick - 1]).length;
    expect(crossings).toBe(Math.round(20 / (PI * Math.sqrt(50 / 900))));
  });

  it('holds a pin in place, a weld level, and a limit', () => {
    const [pinned, welded] = [hung('pin'), hung('weld')];
    const limited = hung('pin', { limits: { least: -1, most: 0.5 } });
    for (const { space } of [pinned, welded, limited]) pass(space, 0.5);
    expect(vec.length(toWorld(pinned.body, { x: -50, y: 0 }))).toBeLessThan(0.2);
    expect(pinned.body.angle).toBeGreaterThan(1);
    expect(welded.body.angle).toBeCloseTo(0, 1);
    expect(limited.body.angle).toBeCloseTo(0.5, 1);
  });

  it('turns a motor at its speed, if it has the torque', () => {
    const strong = hung('pin', { motor: { speed: -2, torque: 1e9 } });
    const weak = hung('pin', { motor: { speed: -2, torque: 1e6 } });
    for (const { space } of [strong, weak]) pass(space, 0.5);
    expect(strong.body.angle).toBeCloseTo(-1, 1);
    expect(weak.body.angle).toBeGreaterThan(0);
  });

  it('stretches a spring by g over its frequency squared', () => {
    const { space, body } = hung('rod', { spring: { hertz: 1, damping: 1 } });
    Object.assign(body, { x: 0, y: 50 });
    pass(space, 4);
    expect(body.y - 50).toBeCloseTo(900 / (4 * PI * PI), 0);
  });

  it('hangs a load on a rope that does not stretch, until it is cut', () => {
    const space = createSpace<string>();
    const first = addBody(space, { x: 0, y: 0, shape: circle(2), fixed: true, tag: 'hook' });
    const second = addBody(space, { x: 60, y: 0, shape: circle(20), density: 50, tag: 'load' });
    const rope = addRope(space, { first, second, length: 120, tag: 'knot' });
    kick(space, second, { x: 300 / second.lightness, y: 0 });
    const furthest = Math.max(...range(240).map(() => (step(space), vec.length(second))));
    expect(Math.abs(furthest - 120)).toBeLessThan(1);
    cutRope(space, rope, 4);
    pass(space, 2);
    expect(second.y).toBeGreaterThan(800);
  });
});

it('finds what is under a point, and what a line meets first', () => {
  const space = createSpace(NO_GRAVITY);
  const [ball, crate] = [add(space, 50, 0, circle(10)), add(space, 100, 0, box(20, 20))];
  expect(bodiesAt(space.bodies, { x: 108, y: 8 })).toEqual([crate]);
  expect(bodiesAt(space.bodies, { x: 58, y: 8 })).toEqual([]);
  expect(castRay(space.bodies, { x: 0, y: 0 }, { x: 200, y: 0 })).toMatchObject({
    body: ball,
    point: { x: expect.closeTo(40) },
  });
  expect(castRay(space.bodies, { x: 200, y: 0 }, { x: 0, y: 0 })?.normal.x).toBeCloseTo(1);
  expect(castRay(space.bodies, { x: 0, y: 30 }, { x: 200, y: 30 })).toBeUndefined();
});
