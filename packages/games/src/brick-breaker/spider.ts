/** The boss of every fifth cave swings under the roof, and drops webs that slow the bat. */
import { sin, type World } from '@playloft/engine/rules';
import type { Boss, Cue, State } from './state';

export const SPIDER_RADIUS = 30;
/** A ball that rattles against her counts once in this time. */
export const HURT_TICKS = 24;
const WEB_TICKS = { calm: 210, cross: 120 };
const POINTS = { sting: 50, beaten: 1000 };

export function swing(state: State, boss: Boss): void {
  boss.x = 112 * sin(state.ticks / 70);
  boss.y = 46 + 9 * sin(state.ticks / 31);
  const every = WEB_TICKS[boss.hits * 2 > boss.mostHits ? 'calm' : 'cross'];
  if (state.ticks % every === 0)
    state.falling.push({ x: boss.x, y: boss.y, thing: 'web', speed: 1.6, tint: 0 });
}

export function sting(state: State, boss: Boss, { cue }: World<Cue>): void {
  if (state.ticks - boss.hurtAt < HURT_TICKS) return;
  boss.hits -= 1;
  boss.hurtAt = state.ticks;
  state.hitAt = state.ticks;
  const isBeaten = boss.hits === 0;
  state.score += POINTS[isBeaten ? 'beaten' : 'sting'];
  if (isBeaten) state.boss = null;
  cue({ kind: 'stung', at: { x: boss.x, y: boss.y }, isBeaten });
}
