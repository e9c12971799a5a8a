/** The shot that the player is setting up, and the fingers, mouse and keys that shape it. */
import { at, clamp, minBy, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  contains,
  type Drag,
  inset,
  type KeyInput,
  sounds,
  type Stage,
  wholeOf,
} from '@playloft/engine/stage';
import { FULL_POWER, toAngleSteps } from '../../kits/table/aiming';
import type { Attempt, Played } from '../match';
import { FULL_SPIN } from '../physics';
import { targetsFor } from '../referee';
import type { State } from '../rules';
import { canPlaceCueBall, CUE, HALF_LENGTH, HALF_WIDTH, HEAD_STRING, RADIUS } from '../table';
import { fullPull, layoutFor, SPIN_BUTTON_RADIUS, SPIN_PICKER_RADIUS } from './layout';

/** A run also says who the rival is, and what it means to do. */
export type Shown = AtTable<Played & Partial<Pick<State, 'opponent' | 'thought'>>>;
export type PoolStage = Stage<Shown, Attempt>;

export interface Aim {
  /** In radians, on the table. */
  angle: number;
  power: number;
  /** Where the tip lands, within a circle of FULL_SPIN. +y is above the centre. */
  spin: Vec;
  cueBall: Vec;
  pickingSpin: boolean;
  /** The arrow keys move the cue ball instead of the cue. */
  carrying: boolean;
}

const TAP_SLOP = 7;
const GRAB_RADIUS = 26;
const MOUSE_FULL_PULL = 170;
const WHEEL_RADIANS_PER_UNIT = 0.0006;
const KEYBOARD_POWER = 50;
const KEY_STEPS: Record<string, Vec> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
const SPIN_KEYS: Record<string, Vec> = {
  j: { x: -2, y: 0 },
  l: { x: 2, y: 0 },
  i: { x: 0, y: 2 },
  k: { x: 0, y: -2 },
};

/** A new turn starts with the cue pointing at the nearest ball that may be hit. */
export function freshAim({ balls, group }: Shown): Aim {
  const { x, y } = at(balls, CUE);
  const targets = targetsFor(balls, group).map((number) => at(balls, number));
  const nearest = minBy(targets, (ball) => vec.distance(ball, { x, y })) ?? { x: 0, y: 0 };
  const angle = vec.angleOf(vec.subtract(nearest, { x, y }));
  return {
    angle,
    power: 0,
    spin: { x: 0, y: 0 },
    cueBall: { x, y },
    pickingSpin: false,
    carrying: false,
  };
}

function shoot(stage: PoolStage, aim: Aim): void {
  const { inHand, balls } = stage.state;
  const stroke = {
    angle: toAngleSteps(aim.angle),
    power: Math.round(aim.power),
    side: aim.spin.x,
    top: aim.spin.y,
  };
  const moved = inHand && vec.distance(aim.cueBall, at(balls, CUE)) > 0;
  if (aim.power < 2 || !stage.play(moved ? { ...stroke, from: aim.cueBall } : stroke))
    aim.power = 0;
}

function setSpin(aim: Aim, wanted: Vec): void {
  const { x, y } = vec.scale(wanted, Math.min(1, FULL_SPIN / vec.length(wanted)));
  aim.spin = { x: Math.round(x), y: Math.round(y) };
}

/** The ball stays at its last legal place while the pointer is somewhere that it cannot go. */
function carryTo({ state }: PoolStage, aim: Aim, wanted: Vec): void {
  const margin = Math.ceil(RADIUS);
  const x = clamp(
    Math.round(wanted.x),
    margin - HALF_LENGTH,
    state.isBreak ? HEAD_STRING : HALF_LENGTH - margin,
  );
  const y = clamp(Math.round(wanted.y), margin - HALF_WIDTH, HALF_WIDTH - margin);
  if (canPlaceCueBall(state.balls, { x, y }, state.isBreak)) aim.cueBall = { x, y };
}

function bearing(stage: PoolStage, aim: Aim, point: Vec): number {
  return vec.angleOf(vec.subtract(layoutFor(stage.size).camera.toWorld(point), aim.cueBall));
}

function pulling(stage: PoolStage, aim: Aim, shareAt: (point: Vec) => number): Drag {
  const move = (point: Vec): void => void (aim.power = FULL_POWER * clamp(shareAt(point), 0, 1));
  return {
    move,
    release(point) {
      move(point);
      shoot(stage, aim);
    },
    cancel: () => (aim.power = 0),
  };
}

/** A tap aims at itself. A drag swings the cue, more gently far from the ball, and hides nothing. */
function swinging(stage: PoolStage, aim: Aim, start: Vec): Drag {
  let last: Vec | undefined;
  return {
    move(point) {
      if (!last && vec.distance(point, start) < TAP_SLOP) return;
      aim.angle += 0.7 * wrapAngle(bearing(stage, aim, point) - bearing(stage, aim, last ?? point));
      last = point;
    },
    release(point) {
      if (!last) aim.angle = bearing(stage, aim, point);
    },
  };
}

function pickingSpin(stage: PoolStage, aim: Aim, start: Vec): Drag | undefined {
  const centre = centreOf(wholeOf(stage.size));
  const close = (): void => void (aim.pickingSpin = false);
  const reach = FULL_SPIN / (SPIN_PICKER_RADIUS * 0.75);
  const move = ({ x, y }: Vec): void =>
    setSpin(aim, { x: (x - centre.x) * reach, y: (centre.y - y) * reach });
  if (vec.distance(start, centre) > SPIN_PICKER_RADIUS * 1.2) return { release: close };
  move(start);
  return { move, release: () => stage.effects.after(220, close) };
}

export function isOverCueBall(stage: PoolStage, aim: Aim, point: Vec): boolean {
  const ball = layoutFor(stage.size).camera.toStage(aim.cueBall);
  return stage.state.inHand && vec.distance(point, ball) < GRAB_RADIUS;
}

export function controlAt(stage: PoolStage, point: Vec): 'power' | 'wheel' | 'spin' | undefined {
  const { powerBar, wheel, spinButton } = layoutFor(stage.size);
  if (vec.distance(point, spinButton) < SPIN_BUTTON_RADIUS + 6) return 'spin';
  if (contains(inset(powerBar, -12), point)) return 'power';
  return contains(inset(wheel, -12), point) ? 'wheel' : undefined;
}

export function press(stage: PoolStage, aim: Aim, start: Vec): Drag | undefined {
  const layout = layoutFor(stage.size);
  const { camera } = layout;
  const control = controlAt(stage, start);
  const { angle, cueBall } = aim;
  if (aim.pickingSpin) return pickingSpin(stage, aim, start);
  if (control === 'power') return pulling(stage, aim, ({ y }) => (y - start.y) / fullPull(layout));
  if (control === 'wheel')
    return { move: ({ y }) => (aim.angle = angle + (y - start.y) * WHEEL_RADIANS_PER_UNIT) };
  if (control === 'spin') {
    aim.pickingSpin = true;
    stage.sound(sounds.tap);
    return undefined;
  }
  if (isOverCueBall(stage, aim, start)) {
    const grip = vec.subtract(cueBall, camera.toWorld(start));
    stage.sound(sounds.pick);
    return { move: (point) => carryTo(stage, aim, vec.add(camera.toWorld(point), grip)) };
  }
  if (stage.size.touch) return swinging(stage, aim, start);
  hover(stage, aim, start);
  const back = vec.fromAngle(aim.angle + camera.angle, -1 / MOUSE_FULL_PULL);
  return pulling(stage, aim, (point) => vec.dot(vec.subtract(point, start), back));
}

export function hover(stage: PoolStage, aim: Aim, point: Vec): boolean {
  const onControl = controlAt(stage, point) !== undefined || isOverCueBall(stage, aim, point);
  if (!onControl && !aim.pickingSpin) aim.angle = bearing(stage, aim, point);
  return onControl;
}

export function key(stage: PoolStage, aim: Aim, input: KeyInput): boolean {
  const { action, shift, repeat } = input;
  const step = action && KEY_STEPS[action];
  const spin = SPIN_KEYS[input.key];
  if (spin) {
    setSpin(aim, vec.add(aim.spin, spin));
  } else if (step && aim.carrying) {
    const onTable = vec.rotate(step, -layoutFor(stage.size).camera.angle);
    carryTo(stage, aim, vec.add(aim.cueBall, vec.scale(onTable, repeat ? 3 : 1)));
  } else if (step) {
    aim.angle += step.x * (shift ? 0.001 : repeat ? 0.035 : 0.01);
    aim.power = clamp((aim.power || KEYBOARD_POWER) - 5 * step.y, 5, FULL_POWER);
  } else if (action === 'back' || (action === 'confirm' && aim.carrying)) {
    aim.carrying = stage.state.inHand && !aim.carrying;
  } else if (action === 'confirm' && !repeat) {
    aim.power ||= stage.state.isBreak ? FULL_POWER : KEYBOARD_POWER;
    shoot(stage, aim);
  }
  return spin !== undefined || action !== undefined;
}
