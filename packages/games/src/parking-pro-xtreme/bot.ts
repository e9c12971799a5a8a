import type { Bot } from '@playloft/engine/rules';
import { followerOf } from './route';
import routes from './routes.json' with { type: 'json' };
import type { Move } from './rules';
import { siteOf } from './site';
import type { State } from './state';

const ROUTES: Partial<Record<string, string>> = routes;

export function routeOf(level: number): string {
  return ROUTES[siteOf({ level }).lot.name] ?? '';
}

/** Drives the route that the planner found for the lot. */
export const bot: Bot<State, Move> = (state, rng) => followerOf(routeOf(state.level))(state, rng);
