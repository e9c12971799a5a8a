/** One tick in the air, and where a parcel would come down. */
import { clamp, cos, sin, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import { FULL_LOCK } from '../kits/racing/wheel';
import { landAt, offsetFrom } from './chart';
import { type Cue, type Move, type Plane, PLANES, type Spot, type State, type Stop } from './state';

export const MOST_PITCH = 0.42;
/** Below this, over the sea, the scoop fills the boiler. */
export const SKIM_METRES = 5.5;
export const FLOAT_METRES = 1.4;
const CEILING_METRES = 60;
const STEAM_GAIN = 1.38;
const LANDING_SPEED = 25;
const DT = 1 / TICKS_PER_SECOND;

export function stopAhead({ chart, next }: State): Stop | undefined {
  return chart.stops[next];
}

export function isSkimming({ plane, chart }: State): boolean {
  return plane.height < SKIM_METRES && landAt(chart, plane) < 0;
}

export function isOnApproach(state: State): boolean {
  const stop = stopAhead(state);
  return stop?.kind === 'strip' && offsetFrom(stop, state.plane).x > -150;
}

/** A parcel keeps some of the plane's way, and its parachute takes the wind. */
export function fallOf({ plane, chart }: State, stop: Stop): { to: Spot; ticks: number } {
  const seconds = 0.9 + Math.max(0, plane.height - stop.height) / 26;
  const way = vec.add(vec.fromAngle(plane.yaw, 0.95 * plane.speed), vec.scale(chart.wind, 1.6));
  return {
    to: { ...vec.add(plane, vec.scale(way, seconds)), height: stop.height },
    ticks: Math.round(seconds * TICKS_PER_SECOND),
  };
}

export function planeAt(id: Plane['id'], { x, y, height }: Spot, yaw: number): Plane {
  return {
    id,
    x,
    y,
    height,
    yaw,
    bank: 0,
    pitch: 0,
    speed: PLANES[id].speed,
    steam: 0,
    rollTicks: 0,
  };
}

export function fly(state: State, { steer, climb }: Move, report: (cue: Cue) => void): void {
  const { plane, chart } = state;
  const { speed, turn, boiler } = PLANES[plane.id];
  const isLanding = isOnApproach(state);
  const wasFull = plane.steam === 1;
  plane.steam = clamp(plane.steam + (isSkimming(state) ? 0.7 : -1 / boiler) * DT, 0, 1);
  if (plane.steam === 1 && !wasFull) report({ kind: 'boiling' });

  // Close over the sea she cannot dive steeply, so holding the stick forward skims.
  const steepest =
    landAt(chart, plane) < 0
      ? clamp((plane.height - 2.2) / 16, 0.02, MOST_PITCH)
      : isLanding
        ? 0.2
        : MOST_PITCH;
  const pitch = clamp(
    (climb / FULL_LOCK) * MOST_PITCH,
    -steepest,
    plane.height > CEILING_METRES ? 0 : MOST_PITCH,
  );
  const wanted = isLanding
    ? LANDING_SPEED
    : speed * (plane.steam > 0 ? STEAM_GAIN : 1) - 12 * plane.pitch;
  plane.bank += (steer / FULL_LOCK - plane.bank) * 0.1;
  plane.pitch += (pitch - plane.pitch) * 0.09;
  plane.speed += (wanted - plane.speed) * 1.5 * DT;
  plane.yaw += plane.bank * turn * DT;
  plane.height += plane.speed * sin(plane.pitch) * DT;
  const way = vec.add(vec.fromAngle(plane.yaw, plane.speed * cos(plane.pitch)), chart.wind);
  plane.x += way.x * DT;
  plane.y += way.y * DT;
  if (plane.height > FLOAT_METRES) return;
  Object.assign(plane, { height: FLOAT_METRES, pitch: 0.14, speed: 0.82 * plane.speed });
  report({ kind: 'splash' });
}
