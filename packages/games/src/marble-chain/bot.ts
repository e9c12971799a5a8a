/** Takes a shot a second at the longest run of its colour that it can see, the foremost first. */
import { at, type Bot, DEGREE, maxBy, vec } from '@playloft/engine/rules';
import { runAround } from './chain';
import { reefOf } from './levels';
import { placedPearls } from './matches';
import { canPluck, type Move } from './rules';
import { firstInLine } from './shots';
import type { State } from './state';

const TICKS_A_SHOT = 54;
const SWAPPING_TICK = 36;

interface Chance {
  angle: number;
  worth: number;
  pluckWorth: number;
}

function chancesFor(state: State, hue: number): Chance[] {
  const { seat, tracks } = reefOf(state.level);
  const pearls = placedPearls(state);
  return pearls.flatMap((target) => {
    const offset = vec.subtract(target, seat);
    if (firstInLine(pearls, seat, vec.normalize(offset))?.met !== target) return [];
    const { pearl, track } = target;
    const chain = at(state.chains, track);
    const index = chain.indexOf(pearl);
    const urgency = pearl.along / at(tracks, track).length;
    const alike =
      pearl.hue === hue
        ? Math.min(3, runAround(chain, index, (other) => other.hue === hue).length)
        : 0;
    const isWedge =
      chain[index - 1]?.hue === chain[index + 1]?.hue && chain[index - 1]?.hue !== pearl.hue;
    const angle = Math.round((10 * vec.angleOf(offset)) / DEGREE + 3600) % 3600;
    return {
      angle,
      worth: alike > 0 ? alike + urgency : -urgency,
      pluckWorth: isWedge ? urgency : 0,
    };
  });
}

function bestFor(state: State, hue: number): Chance | undefined {
  return maxBy(chancesFor(state, hue), ({ worth }) => worth);
}

export const bot: Bot<State, Move> = (state) => {
  const [loaded, next] = state.hand;
  const beat = state.ticks % TICKS_A_SHOT;
  if (beat === SWAPPING_TICK)
    return (bestFor(state, next)?.worth ?? 0) > (bestFor(state, loaded)?.worth ?? 0)
      ? { swap: true }
      : undefined;
  if (beat !== 0) return undefined;
  const wedge = canPluck(state)
    ? maxBy(chancesFor(state, loaded), ({ pluckWorth }) => pluckWorth)
    : undefined;
  if (wedge && wedge.pluckWorth > 0) return { angle: wedge.angle, pluck: true };
  const best = bestFor(state, loaded);
  return best && { angle: best.angle, pluck: false };
};
