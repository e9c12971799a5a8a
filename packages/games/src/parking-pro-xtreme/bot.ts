import { at, type Bot, clone, createRng, range } from '@playloft/engine/rules';
import type { Pose } from '../kits/cars/hull';
import { BEAT_TICKS, controlsAt, followerOf } from './route';
import { type Move, rules } from './rules';
import { siteOf } from './site';
import type { State } from './state';
import { trackerOf } from './tracking';
import routes from './routes.json' with { type: 'json' };

const STYLES = [60, 100, 35, 150].flatMap((foresightTicks) =>
  [3, 8, 1].map((headingMetres) => ({ foresightTicks, headingMetres })),
);
const BEATS_TO_SETTLE = 12;
const WORLD = { rng: createRng(0), cue(): void {} };

export function routeOf(level: number): string {
  return routes[level - 1] ?? '';
}

function lastTickOf(level: number): number {
  return (routeOf(level).length + BEATS_TO_SETTLE) * BEAT_TICKS;
}

/** The route as it is driven from the lot's own start, with any wall that it brushes. */
function lineOf(level: number): Pose[] {
  const state = rules.start(WORLD.rng, { level, options: { car: 'sports' }, varied: false });
  return range(lastTickOf(level)).map((tick) => {
    rules.play(state, controlsAt(routeOf(level), tick), WORLD);
    rules.tick?.(state, WORLD);
    return { ...state.car };
  });
}

function parks(from: State, driver: Bot<State, Move>): boolean {
  const state = clone(from);
  const lastTick = lastTickOf(state.level);
  while (state.ticks < lastTick && ['ready', 'driving'].includes(state.stage)) {
    const move = driver(state, WORLD.rng);
    if (move) rules.play(state, move, WORLD);
    rules.tick?.(state, WORLD);
  }
  return state.stage === 'parked';
}

/** By run: the first style of driving that parks from where its car was left. */
const drivers = new WeakMap<State, Bot<State, Move>>();

/** Drives the route that the planner found for the lot. */
export const bot: Bot<State, Move> = (state, rng) => {
  let driver = drivers.get(state);
  if (!driver) {
    const [site, route, line] = [siteOf(state), routeOf(state.level), lineOf(state.level)];
    const styled = STYLES.map((style) => trackerOf(site, route, line, style));
    const choices = state.car.angle === site.start.angle ? [followerOf(route)] : styled;
    driver = choices.find((one) => parks(state, one)) ?? at(choices, 0);
    drivers.set(state, driver);
  }
  return driver(state, rng);
};
