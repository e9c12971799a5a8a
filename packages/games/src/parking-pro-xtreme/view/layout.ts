/** Where the camera looks. It opens on the bay, takes in the lot, then closes in on the car. */
import { clamp, lerp, PI, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  createCamera,
  easeInOut,
  type Rect,
  rect,
  type Size,
  type Stage,
  type StageSize,
  wholeOf,
} from '@playloft/engine/stage';
import type { Move } from '../rules';
import { type Site, siteOf } from '../site';
import type { State } from '../state';
import { sceneryArea } from './ground';

export type ParkingStage = Stage<State, Move>;

const GAUGES_HEIGHT = 44;
const PAD_HEIGHT = 96;
/** Stage units to the metre, while driving. */
const DRIVING_ZOOM = 16;
/** How far the camera leans from the car towards the bay. */
const LEAN_METRES = 5;
/** A long drive is at least this many times as long as it is wide. */
const LONG_DRIVE = 1.2;
const LOOK_AHEAD_SECONDS = 0.45;
const OPENING = { delayMs: 600, durationMs: 1100, easing: easeInOut };

/** The part of the stage that neither the gauges nor the pad cover. */
export function clearArea({ width, height, touch }: StageSize): Rect {
  return rect(0, GAUGES_HEIGHT, width, height - GAUGES_HEIGHT - (touch ? PAD_HEIGHT : 0));
}

/** As `clamp`, but settling for the middle when the bounds cross. */
function confine(value: number, min: number, max: number): number {
  return min > max ? (min + max) / 2 : clamp(value, min, max);
}

/** On a wide stage a long drive lies on its side, with its start on the left. */
function isTurned(site: Site, { portrait }: StageSize): boolean {
  return !portrait && site.height > LONG_DRIVE * site.width;
}

function transposed({ x, y, width, height }: Rect): Rect {
  return rect(y, x, height, width);
}

function overviewZoom(site: Site, size: Size, room: Size): number {
  const scenery = sceneryArea(site);
  const fitting = Math.min(room.width / (site.width - 3), room.height / (site.height - 4));
  return Math.max(fitting, size.width / (scenery.width - 1), size.height / (scenery.height - 1));
}

export function frameCamera(stage: ParkingStage, car: Vec): Camera {
  const { state, tweens } = stage;
  const site = siteOf(state);
  const angle = isTurned(site, stage.size) ? PI / 2 : 0;
  // The stage and its clear part, as they lie along the lot's own axes.
  const size = angle ? transposed(wholeOf(stage.size)) : stage.size;
  const room = angle ? transposed(clearArea(stage.size)) : clearArea(stage.size);
  const overview = overviewZoom(site, size, room);
  // Starting close means that the scenery is painted sharp at once, and never again.
  const easing = { from: 1, durationMs: 800, easing: easeInOut };
  const closeness = tweens.value('closeness', state.stage === 'ready' ? 0 : 1, easing);
  const zoom = lerp(overview, Math.max(overview, DRIVING_ZOOM), closeness);

  const toBay = vec.subtract(site.bay, car);
  const lean = vec.scale(
    vec.normalize(toBay),
    Math.min(lerp(site.width, LEAN_METRES, closeness), vec.length(toBay) / 2),
  );
  const lead = vec.add(lean, vec.scale(state.car.velocity, LOOK_AHEAD_SECONDS));
  const arrival = tweens.value('arrival', 1, { from: state.stage === 'ready' ? 0 : 1, ...OPENING });
  const leftBay = state.stage === 'ready' ? arrival : Math.max(arrival, closeness);
  const at = centreOf(room);
  const scenery = sceneryArea(site);
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const half = room[side] / 2 / zoom;
    const reach = half - lerp(3, 4.5, closeness);
    const wanted =
      car[axis] + confine(tweens.chase(`lead ${axis}`, lead[axis], 320), -reach, reach);
    const onLot = confine(lerp(site.bay[axis], wanted, leftBay), half - 1, site[side] - half + 1);
    const first = scenery[axis] + at[axis] / zoom;
    return confine(onLot, first, first + scenery[side] - size[side] / zoom);
  };
  const focus = { x: along('x', 'width'), y: along('y', 'height') };
  return createCamera({ focus, at: centreOf(clearArea(stage.size)), zoom, angle });
}
