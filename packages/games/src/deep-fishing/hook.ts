/** A cast: dodge on the way down, and catch on the way up. */
import { approach, clamp, sum, type World } from '@playloft/engine/rules';
import { type Catch, type Cue, HALF_WIDTH, type State, type Swimmer } from './state';
import { creelOf, lineOf } from './tackle';
import { currentAt, isPrize, swimOf } from './waters';

export const STEERING = 6;
/** A fish is a small thing to dodge, and a large one to catch. */
export const REACH = { down: { x: 22, y: 13 }, up: { x: 34, y: 20 }, jelly: { x: 20, y: 16 } };
const FULL_SPEED = 13;
const PRIZE_IN_SIGHT = 340;
const CALM_TICKS = 24;
const GRAZE = 12;
const WORTH = { least: 8, aUnit: 0.014, clam: 45, prize: 60, graze: 2 };

/** Downwards. A full creel is reeled in fast, unless a wanted fish is in sight. */
export function speedOf(state: State): number {
  const pace = 2.3 + 0.06 * state.level;
  if (state.going === 'down') return pace;
  const isNearPrize = state.sea.some(
    (one) =>
      isPrize(state.level, one) &&
      state.hook.y > one.y - REACH.up.y &&
      state.hook.y < one.y + PRIZE_IN_SIGHT,
  );
  return state.hooked.length >= creelOf(state) && !isNearPrize ? -FULL_SPEED : -1.15 * pace;
}

function bite(state: State, swimmer: Swimmer, kind: Catch['kind'], { cue }: World<Cue>): void {
  const { hooked, level } = state;
  const isWanted = isPrize(level, swimmer);
  let worth = kind === 'clam' ? WORTH.clam : Math.round(WORTH.least + WORTH.aUnit * swimmer.y);
  if (isWanted) {
    const bait = hooked.findLastIndex((one) => one.kind !== 'clam' && !isPrize(level, one));
    if (bait < 0) return;
    worth = WORTH.prize + 2 * sum(hooked.splice(bait, 1).map((one) => one.worth));
  } else if (hooked.length >= creelOf(state)) return;
  hooked.push({ kind, worth });
  state.sea = state.sea.filter((other) => other !== swimmer);
  cue({ kind: 'hooked', at: { ...state.hook }, worth, count: hooked.length, isPrize: isWanted });
}

function turn(state: State, isLineOut: boolean, { cue }: World<Cue>): void {
  state.going = 'up';
  cue({ kind: 'turned', at: { ...state.hook }, isLineOut });
}

function meet(state: State, swimmer: Swimmer, world: World<Cue>): void {
  const { kind } = swimmer;
  if (state.going === 'up' && kind !== 'jelly') return bite(state, swimmer, kind, world);
  if (state.ticks < state.calmUntil || isPrize(state.level, swimmer)) return;
  if (state.going === 'up' && speedOf(state) === -FULL_SPEED) return;
  state.calmUntil = state.ticks + CALM_TICKS;
  if (state.going === 'up') {
    state.hooked.pop();
    world.cue({ kind: 'stung', at: { ...state.hook } });
  } else if (state.floats > 0) {
    state.floats -= 1;
    world.cue({ kind: 'glanced', at: { ...state.hook } });
  } else turn(state, false, world);
}

export function reel(state: State, world: World<Cue>): void {
  const { hook, level, ticks } = state;
  const from = hook.y;
  hook.x = clamp(
    approach(hook.x, state.target + currentAt(level, hook.y), STEERING),
    -HALF_WIDTH,
    HALF_WIDTH,
  );
  hook.y += speedOf(state);
  for (const swimmer of state.sea) {
    const reach =
      REACH[swimmer.kind === 'jelly' ? 'jelly' : state.going === 'down' ? 'down' : 'up'];
    if (Math.abs(swimmer.y - hook.y) > reach.y) continue;
    const gap = Math.abs(swimOf(swimmer, level, ticks).x - hook.x) - reach.x;
    if (gap < 0) meet(state, swimmer, world);
    else if (gap < GRAZE && from < swimmer.y && hook.y >= swimmer.y && ticks >= state.calmUntil) {
      state.score += WORTH.graze;
      world.cue({ kind: 'grazed', at: { ...hook } });
    }
  }
  if (state.going === 'down' && hook.y >= lineOf(state)) turn(state, true, world);
}
