/** Showers and gusts, which take the last ten seconds of every half minute on the nights that have them. */
import { at, type Rng, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { NIGHTS } from './nights';
import type { State } from './state';

const SPELL_TICKS = 30 * TICKS_PER_SECOND;
const CALM_TICKS = 20 * TICKS_PER_SECOND;
const GUST_PACE = 0.9;

/** How far she is blown to the right in a tick. Gusts come from each side in turn. */
export function gustOf({ level, ticks }: State): number {
  if (at(NIGHTS, level - 1).omen !== 'wind' || ticks % SPELL_TICKS < CALM_TICKS) return 0;
  return Math.floor(ticks / SPELL_TICKS) % 2 === 0 ? GUST_PACE : -GUST_PACE;
}

export function weather(state: State, rng: Rng): void {
  const { level, ticks, candle, drops } = state;
  const isRaining = at(NIGHTS, level - 1).omen === 'rain' && ticks % SPELL_TICKS >= CALM_TICKS;
  candle.x += gustOf(state);
  if (isRaining && ticks % 15 === 0)
    drops.push({
      x: candle.x + rng.range(-420, 420),
      y: candle.y - 500,
      velocity: { x: 0, y: 2.2 },
      until: ticks + 450,
    });
}
