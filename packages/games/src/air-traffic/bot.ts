/** Gives one craft at a time the shortest path that stays clear of the others for a while. */
import {
  at,
  type Bot,
  clamp,
  clone,
  maxBy,
  minBy,
  range,
  sum,
  TAU,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { fly, gapBetween, isAloft } from './flight';
import { gateOf, ISLANDS } from './islands';
import type { Move } from './rules';
import { type Craft, SKY, type State } from './state';

const TICKS_A_PATH = 45;
const STEP_TICKS = 20;
const STEPS = 14;
const COMFORT = 16;

function trackOf(craft: Craft): Craft[] {
  const ahead = clone(craft);
  const track: Craft[] = [];
  while (track.length < STEPS && !(ahead.isCleared && ahead.path.length === 0)) {
    fly(ahead, STEP_TICKS);
    track.push({ ...ahead });
  }
  return track;
}

/** The sooner two come close, the worse. */
function perilOf(track: readonly Craft[], others: readonly Craft[][]): number {
  const perils = others.flatMap((other) =>
    track.map((craft, step) =>
      other[step] ? Math.max(0, COMFORT - gapBetween(craft, other[step])) / (step + 1) : 0,
    ),
  );
  return sum(perils);
}

function pathsFor(state: State, craft: Craft): Vec[][] {
  const { x, y } = gateOf(state, craft);
  const sight = ISLANDS[state.island].sights[craft.wish ?? -1];
  const asides = range(8).map((way) => vec.add(craft, vec.fromAngle((way * TAU) / 8, 70)));
  const inSky = (spot: Vec): Vec => ({
    x: Math.round(clamp(spot.x, 20, SKY.width - 20)),
    y: Math.round(clamp(spot.y, 20, SKY.height - 20)),
  });
  return [
    ...(sight && state.crafts.length < 6 ? [[sight]] : []),
    [],
    ...asides.map((spot) => [spot]),
  ].map((detour) => [...detour.map(inSky), { x, y }]);
}

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % TICKS_A_PATH !== 0) return undefined;
  const aloft = state.crafts.filter(isAloft);
  const tracks = aloft.map(trackOf);
  const othersOf = (craft: Craft): Craft[][] => tracks.filter((_, index) => aloft[index] !== craft);
  const needOf = (craft: Craft): number =>
    perilOf(at(tracks, aloft.indexOf(craft)), othersOf(craft)) + (craft.isCleared ? 0 : 2);
  const craft = maxBy(aloft, needOf);
  if (!craft || needOf(craft) === 0) return undefined;
  const path = minBy(pathsFor(state, craft), (one) =>
    perilOf(trackOf({ ...craft, path: one, isCleared: true }), othersOf(craft)),
  );
  return path && { craft: craft.id, isOnward: false, path };
};
