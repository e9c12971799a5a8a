/** The shot that the player is setting up, and the fingers, mouse and keys that shape it. */
import { at, clamp, minBy, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import {
  type AtTable,
  type Camera,
  centreOf,
  contains,
  type Drag,
  inset,
  type KeyInput,
  sounds,
  type Stage,
  wholeOf,
} from '@playloft/engine/stage';
import { FULL_POWER, toAngleSteps } from '../../table/aiming';
import type { Aimer } from '../../table/seating';
import { isLaneClear } from '../../table/table';
import { FULL_SPIN } from '../physics';
import type { Attempt, Shot } from '../shots';
import { type Ball, CUE, HALF_LENGTH } from '../table';
import { fullPull, layoutFor, SPIN_BUTTON_RADIUS, SPIN_PICKER_RADIUS } from './layout';

/** A run also says what the rival means to do. */
export interface Cueing extends Aimer<Shot> {
  balls: Ball[];
  seat: number;
  inHand: boolean;
  isBreak: boolean;
}
export type CueStage = Stage<AtTable<Cueing>, Attempt>;

/** What a game's laws allow at this turn. */
export interface Turn {
  /** The balls that may be hit first, and whether to ring them. */
  targets: number[];
  isRinged: boolean;
  /** Where a ball in hand goes for a pointer at `wanted`, if it can go anywhere. */
  placeNear(wanted: Vec): Vec | undefined;
}

export interface Aim extends Turn {
  /** The camera through which she sees the table just now. */
  camera(this: void): Camera;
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

/** A new turn starts with the cue pointing at the nearest ball that may be hit, and can be. */
export function freshAim({ balls }: Cueing, turn: Turn, camera: () => Camera): Aim {
  const { x, y } = at(balls, CUE);
  const targets = turn.targets.map((number) => at(balls, number));
  const isInSight = (ball: Ball): boolean =>
    isLaneClear(
      balls.filter((other) => ![CUE, ball.number].includes(other.number)),
      { x, y },
      vec.mix(ball, { x, y }, 0.05),
      ball.radius,
    );
  const farness = (ball: Ball): number =>
    vec.distance(ball, { x, y }) + (isInSight(ball) ? 0 : 4 * HALF_LENGTH);
  const nearest = minBy(targets, farness) ?? { x: 0, y: 0 };
  const angle = vec.angleOf(vec.subtract(nearest, { x, y }));
  return {
    ...turn,
    camera,
    angle,
    power: 0,
    spin: { x: 0, y: 0 },
    cueBall: { x, y },
    pickingSpin: false,
    carrying: false,
  };
}

function shoot(stage: CueStage, aim: Aim): void {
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
function carryTo(aim: Aim, wanted: Vec): void {
  aim.cueBall = aim.placeNear(wanted) ?? aim.cueBall;
}

function bearing(aim: Aim, point: Vec): number {
  return vec.angleOf(vec.subtract(aim.camera().toWorld(point), aim.cueBall));
}

function pulling(stage: CueStage, aim: Aim, shareAt: (point: Vec) => number): Drag {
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
function swinging(aim: Aim, start: Vec): Drag {
  let last: Vec | undefined;
  return {
    move(point) {
      if (!last && vec.distance(point, start) < TAP_SLOP) return;
      aim.angle += 0.7 * wrapAngle(bearing(aim, point) - bearing(aim, last ?? point));
      last = point;
    },
    release(point) {
      if (!last) aim.angle = bearing(aim, point);
    },
  };
}

function pickingSpin(stage: CueStage, aim: Aim, start: Vec): Drag | undefined {
  const centre = centreOf(wholeOf(stage.size));
  const close = (): void => void (aim.pickingSpin = false);
  const reach = FULL_SPIN / (SPIN_PICKER_RADIUS * 0.75);
  const move = ({ x, y }: Vec): void =>
    setSpin(aim, { x: (x - centre.x) * reach, y: (centre.y - y) * reach });
  if (vec.distance(start, centre) > SPIN_PICKER_RADIUS * 1.2) return { release: close };
  move(start);
  return { move, release: () => stage.effects.after(220, close) };
}

function isOverCueBall(stage: CueStage, aim: Aim, point: Vec): boolean {
  const ball = aim.camera().toStage(aim.cueBall);
  return stage.state.inHand && vec.distance(point, ball) < GRAB_RADIUS;
}

function controlAt(stage: CueStage, point: Vec): 'power' | 'wheel' | 'spin' | undefined {
  const { powerBar, wheel, spinButton } = layoutFor(stage.size);
  if (vec.distance(point, spinButton) < SPIN_BUTTON_RADIUS + 6) return 'spin';
  if (contains(inset(powerBar, -12), point)) return 'power';
  return contains(inset(wheel, -12), point) ? 'wheel' : undefined;
}

export function pressAim(stage: CueStage, aim: Aim, start: Vec): Drag | undefined {
  const layout = layoutFor(stage.size);
  const camera = aim.camera();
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
    return { move: (point) => carryTo(aim, vec.add(camera.toWorld(point), grip)) };
  }
  if (stage.size.touch) return swinging(aim, start);
  hoverAim(stage, aim, start);
  const back = vec.fromAngle(aim.angle + camera.angle, -1 / MOUSE_FULL_PULL);
  return pulling(stage, aim, (point) => vec.dot(vec.subtract(point, start), back));
}

export function hoverAim(stage: CueStage, aim: Aim, point: Vec): boolean {
  const onControl = controlAt(stage, point) !== undefined || isOverCueBall(stage, aim, point);
  if (!onControl && !aim.pickingSpin) aim.angle = bearing(aim, point);
  return onControl;
}

export function keyAim(stage: CueStage, aim: Aim, input: KeyInput): boolean {
  const { action, shift, repeat } = input;
  const step = action && KEY_STEPS[action];
  const spin = SPIN_KEYS[input.key];
  if (spin) {
    setSpin(aim, vec.add(aim.spin, spin));
  } else if (step && aim.carrying) {
    const onTable = vec.rotate(step, -aim.camera().angle);
    carryTo(aim, vec.add(aim.cueBall, vec.scale(onTable, repeat ? 3 : 1)));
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
