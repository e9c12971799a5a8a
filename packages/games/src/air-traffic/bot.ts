/** Sends each craft straight home, and steers it aside when that leads to trouble. */
import { at, type Bot, clamp, minBy, vec, type Vec } from '@playloft/engine/rules';
import { FORECAST, forecastOf, isAloft, KINDS, meetingOf } from './flying';
import { PEAK_RADIUS } from './islands';
import { islandOf, stripFor } from './levels';
import type { Move } from './rules';
import { type Craft, SKY, type State } from './state';
import { STORM_RADIUS } from './weather';

const DETOURS = [0.5, -0.5, 1, -1, 1.6, -1.6, 2.4, -2.4];
const DETOUR_LENGTH = 70;

function troubleFor(state: State, craft: Craft, forecasts: readonly Vec[][]): number {
  const own = forecastOf(craft);
  const meetings = state.crafts.map((other, index) =>
    other.id === craft.id || other.rolledTicks > 0
      ? -1
      : meetingOf(
          own,
          at(forecasts, index),
          KINDS[craft.kind].radius + KINDS[other.kind].radius + 10,
        ),
  );
  const peak = own.findIndex((place) =>
    islandOf(state.level).peaks.some((one) => vec.distance(one, place) < PEAK_RADIUS + 8),
  );
  const soaked = own.filter((place) =>
    state.storms.some((storm) => vec.distance(storm, place) < STORM_RADIUS + 4),
  ).length;
  return Math.max(
    soaked,
    ...[...meetings, peak].map((step) => (step < 0 ? 0 : 2 * FORECAST.steps - step)),
  );
}

/** `strokeTicks` is how long it takes over each path. */
function botTaking(strokeTicks: number): Bot<State, Move> {
  return (state) => {
    if (state.clock % strokeTicks !== 0) return undefined;
    const forecasts = state.crafts.map(forecastOf);
    const orders = state.crafts.filter(isAloft).flatMap((craft) => {
      const home = stripFor(state.level, craft.kind);
      const trouble = troubleFor(state, craft, forecasts);
      if (trouble === 0 && craft.isCleared) return [];
      const homeward = vec.normalize(vec.subtract(home, craft));
      const rainbow = state.rainbows.filter(
        (one) => craft.rainbows.length === 0 && vec.distance(one, craft) < 90,
      );
      const aims = [
        ...rainbow,
        home,
        ...DETOURS.map((angle) =>
          vec.add(craft, vec.scale(vec.rotate(homeward, angle), DETOUR_LENGTH)),
        ),
      ];
      const troubleBy = (aim: Vec): number =>
        troubleFor(
          state,
          { ...craft, path: [{ x: aim.x, y: aim.y }], isCleared: aim === home },
          forecasts,
        );
      const aim = minBy(aims, troubleBy) ?? home;
      const gain = trouble - troubleBy(aim) + (aim === home || craft.path.length === 0 ? 0.5 : 0);
      return gain > 0 ? { craft, aim, gain } : [];
    });
    const order = minBy(orders, ({ gain }) => -gain);
    if (!order) return undefined;
    const { craft, aim } = order;
    return {
      craft: craft.id,
      x: Math.round(clamp(aim.x, 1, SKY.width)),
      y: Math.round(clamp(aim.y, 1, SKY.height)),
      isFirst: true,
    };
  };
}

export const bot = botTaking(20);
export const shortSighted = botTaking(70);
