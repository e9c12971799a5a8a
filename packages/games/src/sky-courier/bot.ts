/** Flies straight at each stop, allowing for the wind, and lets go over the mark. */
import { type Bot, TICKS_PER_SECOND, vec, wrapAngle } from '@playloft/engine/rules';
import { driversOf, type notchOf } from '../kits/racing/wheel';
import { isCustomer, landAt, offsetFrom, spotOf } from './chart';
import { fallOf, MOST_PITCH, stopAhead } from './flight';
import { aimOf } from './rules';
import type { Move, State } from './state';

function pilot(state: State, hand: typeof notchOf): Move {
  const { plane, chart, clock } = state;
  const stop = stopAhead(state);
  if (!stop) return { steer: 0, climb: 0, drop: false };
  const metres = vec.distance(plane, stop);
  const seconds = metres / plane.speed;
  const spot = spotOf(stop, clock + seconds * TICKS_PER_SECOND);
  const goal =
    stop.kind === 'strip'
      ? vec.add(plane, vec.rotate({ x: 50, y: -offsetFrom(stop, plane).y }, stop.yaw))
      : spot;
  const drift = vec.scale(
    chart.wind,
    vec.distance(plane, goal) / plane.speed + (isCustomer(stop) ? 0.7 : 0),
  );
  const turn = wrapAngle(vec.angleOf(vec.subtract(vec.subtract(goal, drift), plane)) - plane.yaw);

  const ground = Math.max(
    ...[0, 25, 50].map((ahead) => landAt(chart, vec.add(plane, vec.fromAngle(plane.yaw, ahead)))),
  );
  const height = isCustomer(stop)
    ? stop.height + 11
    : stop.kind === 'strip'
      ? stop.height - 0.11 * offsetFrom(stop, plane).x + 1
      : Math.min(stop.height, stop.height < 6 ? 3.6 : Infinity);
  const safe = stop.kind === 'strip' || ground < -3 ? height : Math.max(height, ground + 7);
  const pitch = (safe - plane.height) / 28 - (stop.kind === 'strip' ? 0.11 : 0);
  return {
    steer: hand(3.4 * turn - 0.35 * plane.bank),
    climb: hand((1.5 * pitch - 0.5 * plane.pitch) / MOST_PITCH),
    drop: false,
  };
}

function isOverMark(state: State): boolean {
  const stop = stopAhead(state);
  if (!stop || !aimOf(state)) return false;
  const { to, ticks } = fallOf(state, stop);
  return (
    vec.dot(vec.subtract(to, spotOf(stop, state.clock + ticks)), vec.fromAngle(state.plane.yaw)) >
    -1
  );
}

const dropping =
  (flier: Bot<State, Move>): Bot<State, Move> =>
  (state, rng) =>
    state.controls && !state.controls.drop && isOverMark(state)
      ? { ...state.controls, drop: true }
      : flier(state, rng);

const fliers = driversOf(pilot, 5);
export const bot = dropping(fliers.bot);
export const shortSighted = dropping(fliers.shortSighted);
