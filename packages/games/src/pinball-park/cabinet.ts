/** The solid parts of a table, and the flippers' swing. */
import { addBody, createSpace, shapes, type Space } from '@playloft/engine/physics';
import { at, clamp, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import type { State, TableId, Tag } from './state';
import {
  BALL_RADIUS,
  BUMPER_RADIUS,
  FLIPPER,
  GATE,
  MIDDLE,
  ROTOR_REACH,
  SLINGS,
  TABLES,
  WALLS,
} from './tables';

/** A ball is in the gate's group, and so passes through it, until it has left the plunger's lane. */
export const GATE_GROUP = 1;
export const TARGET_RADIUS = 11;
const SLOPE = { x: 0, y: 620 };
const FLIP_SPIN = { up: 19, down: 12 };
const ROTOR_SPIN = 3.2;

export function raiseTargets({ space, table }: Pick<State, 'space' | 'table'>): void {
  for (const [index, place] of TABLES[table].targets.entries()) {
    addBody(space, {
      ...place,
      shape: shapes.circle(TARGET_RADIUS),
      fixed: true,
      tag: { kind: 'target', index },
    });
  }
}

function addWall(space: Space<Tag>, points: readonly Vec[], group = 0): void {
  // A body for each stretch, about its own middle, so that a ball is tried only against those near it.
  for (const [index, to] of points.slice(1).entries()) {
    const middle = vec.mix(at(points, index), to, 0.5);
    const half = vec.subtract(to, middle);
    const shape = shapes.capsule(vec.scale(half, -1), half, 3);
    addBody(space, { ...middle, shape, fixed: true, friction: 0, group, tag: { kind: 'wall' } });
  }
}

export function buildTable(table: TableId): Space<Tag> {
  const { bumpers, rotor } = TABLES[table];
  const space = createSpace<Tag>(SLOPE);
  const solid = { fixed: true, friction: 0 };
  for (const side of [-1, 1]) {
    const shape = shapes.capsule(
      { x: 0, y: 0 },
      { x: -side * FLIPPER.length, y: 0 },
      FLIPPER.radius,
    );
    addBody(space, {
      ...solid,
      x: MIDDLE + side * FLIPPER.spread,
      y: FLIPPER.y,
      angle: -side * FLIPPER.rest,
      shape,
      tag: { kind: 'flipper' },
    });
  }
  for (const wall of WALLS) addWall(space, wall);
  addWall(space, GATE, GATE_GROUP);
  for (const [index, corners] of SLINGS.entries()) {
    const origin = at(corners, 1);
    const shape = shapes.polygon(
      corners.map((corner) => vec.subtract(corner, origin)),
      4,
    );
    addBody(space, { ...solid, ...origin, shape, tag: { kind: 'sling', index } });
  }
  for (const [index, place] of bumpers.entries()) {
    addBody(space, {
      ...solid,
      ...place,
      shape: shapes.circle(BUMPER_RADIUS),
      tag: { kind: 'bumper', index },
    });
  }
  if (rotor) {
    const shape = shapes.capsule({ x: -ROTOR_REACH, y: 0 }, { x: ROTOR_REACH, y: 0 }, 4);
    addBody(space, { ...solid, ...rotor, shape, spin: ROTOR_SPIN, tag: { kind: 'rotor' } });
  }
  raiseTargets({ space, table });
  return space;
}

export function addBall({ space }: State, { x, y }: Vec, velocity: Vec, group = 0): void {
  const tag: Tag = { kind: 'ball', lane: null, stillTicks: 0 };
  addBody(space, {
    x,
    y,
    velocity,
    group,
    tag,
    shape: shapes.circle(BALL_RADIUS),
    friction: 0,
    bounce: 0.32,
    drag: 0.12,
  });
}

/** Gives each flipper the spin that takes it towards its stop, and never past it. */
export function swingFlippers({ space, left, right, isTilted }: State): void {
  for (const [index, isHeld] of [left, right].entries()) {
    const flipper = at(space.bodies, index);
    const isUp = isHeld && !isTilted;
    const gap = (index === 0 ? 1 : -1) * (isUp ? FLIPPER.raised : FLIPPER.rest) - flipper.angle;
    const most = isUp ? FLIP_SPIN.up : FLIP_SPIN.down;
    flipper.spin = Math.abs(gap) < 1e-6 ? 0 : clamp(gap * TICKS_PER_SECOND, -most, most);
  }
}
