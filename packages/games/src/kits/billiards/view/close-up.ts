/** On a phone the whole table makes the balls small, so the camera closes in on the shot. */
import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  createCamera,
  type Drag,
  ORIGIN,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { sight } from '../../table/collisions';
import { type Ball, ballOf, CUE, HALF_LENGTH, HALF_WIDTH, TABLE } from '../table';
import type { CueStage } from './aim';
import { layoutFor, RAIL_WIDTH } from './layout';

export interface CloseUp {
  /** Where it stood in the last frame. */
  camera(this: void): Camera;
  /** Whether this stage is small enough to need it, and whether she wants it. */
  isOffered(): boolean;
  isOn(): boolean;
  toggle(): void;
  /** Eases towards showing these points, the first two of which are always kept in sight. With none, it shows all. */
  follow(points: readonly Vec[]): void;
  /** Holds the camera still under a finger's drag. A second finger pinches instead. */
  track(start: Vec, drag: () => Drag | undefined): Drag;
}

/** Stage units to the centimetre: the most of a close-up, and the least unless the shot is too long for it. */
const ZOOM = { least: 3.3, most: 4.8 };
/** In centimetres: the room left round the shot, and how far the struck ball's way is shown. */
const MARGIN = 14;
const ONWARD = 75;
const HALF_LIFE_MS = 170;
const PINCH_RATIO = 1.25;
const MOVING_SPEED = 4;

/** Where the cue ball will strike, where it starts, and where the struck ball will head. */
export function pointsOfShot(balls: readonly Ball[], cueBall: Vec, angle: number): Vec[] {
  const shooter = ballOf(CUE, cueBall, at(balls, CUE).radius);
  const { ghost, contact } = sight(shooter, angle, balls.slice(1), TABLE);
  if (contact?.kind !== 'disc') return [cueBall, onCloth(ghost)];
  const onward = vec.scale(vec.normalize(vec.subtract(contact.other, ghost)), ONWARD);
  return [ghost, cueBall, onCloth(vec.add(contact.other, onward))];
}

/** The balls that roll, and the cue ball with them even if it has stopped. */
export function pointsOfRoll(balls: readonly Ball[]): Vec[] {
  const lying = balls.filter(({ pocket }) => pocket === null);
  const isRolling = ({ vx, vy }: Ball): boolean => Math.hypot(vx, vy) > MOVING_SPEED;
  return lying.some(isRolling)
    ? lying.filter((ball) => ball.number === CUE || isRolling(ball))
    : [];
}

function onCloth({ x, y }: Vec): Vec {
  return { x: clamp(x, -HALF_LENGTH, HALF_LENGTH), y: clamp(y, -HALF_WIDTH, HALF_WIDTH) };
}

/** From the least to the most along one axis, with room to spare. */
function spanOf(points: readonly Vec[], axis: 'x' | 'y'): { least: number; most: number } {
  const values = points.map((point) => point[axis]);
  return { least: Math.min(...values) - MARGIN, most: Math.max(...values) + MARGIN };
}

/** Shows all the `points` if that leaves the balls large, and the `needed` ones in any case. */
function framingOf(
  size: StageSize,
  points: readonly Vec[],
  needed: readonly Vec[],
): Vec & { zoom: number } {
  const { clear, camera } = layoutFor(size);
  const window = size.portrait ? xy(clear.height, clear.width) : xy(clear.width, clear.height);
  const fitOf = (shown: readonly Vec[]): number =>
    Math.min(
      ...(['x', 'y'] as const).map((axis) => {
        const { least, most } = spanOf(shown, axis);
        return window[axis] / (most - least);
      }),
    );
  const zoom = clamp(
    Math.max(fitOf(points), Math.min(ZOOM.least, fitOf(needed))),
    camera.zoom,
    ZOOM.most,
  );
  const middle = (axis: 'x' | 'y', edge: number): number => {
    const [all, kept] = [spanOf(points, axis), spanOf(needed, axis)];
    const half = window[axis] / zoom / 2;
    const slack = Math.max(0, edge + RAIL_WIDTH - half);
    return clamp(
      clamp((all.least + all.most) / 2, kept.most - half, kept.least + half),
      -slack,
      slack,
    );
  };
  return { x: middle('x', HALF_LENGTH), y: middle('y', HALF_WIDTH), zoom };
}

export function createCloseUp(stage: CueStage): CloseUp {
  const fingers: Vec[] = [];
  let isWanted = true;
  let pinchedFrom: number | undefined;
  let framing: ReturnType<typeof framingOf> | undefined;
  let shown: Camera | undefined;
  const isOffered = (): boolean =>
    stage.size.touch && layoutFor(stage.size).camera.zoom < ZOOM.least;
  const isOn = (): boolean => isWanted && isOffered();
  const spread = (): number => vec.distance(at(fingers, 0), at(fingers, 1));

  function pinch(from: number): void {
    if (spread() > from * PINCH_RATIO) isWanted = true;
    if (spread() < from / PINCH_RATIO) isWanted = false;
  }

  return {
    camera: () => shown ?? layoutFor(stage.size).camera,
    isOffered,
    isOn,
    toggle: () => void (isWanted = !isWanted),
    follow(points) {
      const { size, tweens, state } = stage;
      const { camera, room } = layoutFor(size);
      const isHeld = fingers.length > 0 && pinchedFrom === undefined;
      const needed = pointsOfRoll(state.balls).length > 0 ? points : points.slice(0, 2);
      if (!isHeld)
        framing = isOn() && points.length > 0 ? framingOf(size, points, needed) : undefined;
      const { x, y, zoom } = framing ?? { ...ORIGIN, zoom: camera.zoom };
      const eased = (name: string, value: number): number =>
        isOffered()
          ? tweens.chase(`camera ${name}`, value, isOn() ? HALF_LIFE_MS : HALF_LIFE_MS / 3)
          : value;
      shown = createCamera({
        focus: { x: eased('x', x), y: eased('y', y) },
        at: centreOf(room),
        zoom: eased('zoom', zoom),
        angle: camera.angle,
      });
    },
    track(start, dragOf) {
      const finger = { ...start };
      fingers.push(finger);
      if (fingers.length === 2) pinchedFrom = spread();
      const drag = pinchedFrom === undefined ? dragOf() : undefined;
      const lift = (): void => {
        fingers.splice(fingers.indexOf(finger), 1);
        if (fingers.length === 0) pinchedFrom = undefined;
      };
      return {
        move(point) {
          Object.assign(finger, point);
          if (pinchedFrom === undefined) drag?.move?.(point);
          else if (fingers.length > 1) pinch(pinchedFrom);
        },
        release(point) {
          if (pinchedFrom === undefined) drag?.release?.(point);
          else drag?.cancel?.();
          lift();
        },
        cancel() {
          drag?.cancel?.();
          lift();
        },
      };
    },
  };
}
