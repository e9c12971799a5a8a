import { at, type Bot, clone, createRng } from '@playloft/engine/rules';
import { BEAT_TICKS } from './route';
import routes from './routes.json' with { type: 'json' };
import { type Move, rules } from './rules';
import { siteOf } from './site';
import type { State } from './state';
import { trackerOf } from './tracking';

const ROUTES: Partial<Record<string, string>> = routes;
const STYLES = [60, 100, 35, 150].flatMap((foresightTicks) =>
  [3, 8, 1].map((headingMetres) => ({ foresightTicks, headingMetres })),
);
const BEATS_TO_SETTLE = 12;
const WORLD = { rng: createRng(0), cue(): void {} };

export function routeOf(level: number): string {
  return ROUTES[siteOf({ level }).lot.name] ?? '';
}

function parks(from: State, driver: Bot<State, Move>): boolean {
  const state = clone(from);
  const lastTick = (routeOf(state.level).length + BEATS_TO_SETTLE) * BEAT_TICKS;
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
    const styled = STYLES.map((style) => trackerOf(siteOf(state), routeOf(state.level), style));
    driver = styled.find((one) => parks(state, one)) ?? at(styled, 0);
    drivers.set(state, driver);
  }
  return driver(state, rng);
};
