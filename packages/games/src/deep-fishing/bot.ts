/** Tries places across the water, for what the hook would meet there in the next second or so. */
import { approach, type Bot, maxBy, range } from '@playloft/engine/rules';
import { speedOf, STEERING } from './hook';
import type { Move } from './rules';
import type { State } from './state';
import { priceOf } from './tackle';
import { currentAt, isPrize, swimOf } from './waters';

const PLACES = range(17).map((step) => 20 * (step - 8));
const FORESIGHT_TICKS = 70;

function worthOf(state: State, x: number): number {
  const { hook, level, going } = state;
  const speed = speedOf(state);
  let worth = -0.002 * Math.abs(x - state.target);
  for (const swimmer of state.sea) {
    const due = (swimmer.y - hook.y) / speed;
    const isWanted = isPrize(level, swimmer);
    if (due < -6 || due > FORESIGHT_TICKS || (isWanted && going === 'down')) continue;
    const ticks = Math.max(0, due);
    const place = approach(hook.x, x + currentAt(level, swimmer.y), STEERING * ticks);
    const gap = Math.abs(swimOf(swimmer, level, state.ticks + due).x - place);
    const isToDodge = going === 'down' || swimmer.kind === 'jelly';
    worth +=
      (Math.max(0, 1 - gap / (isToDodge ? 60 : 40)) * (isToDodge ? -300 : isWanted ? 3000 : 100)) /
      (ticks + 15);
  }
  return worth;
}

export const bot: Bot<State, Move> = (state) => {
  if (state.going === 'boat') {
    const wares = state.tackle.line < 2 ? (['line'] as const) : (['floats', 'creel'] as const);
    const buy = wares.find((ware) => (priceOf(state, ware) ?? Infinity) <= state.purse);
    return buy ? { buy } : { x: 0 };
  }
  if (state.ticks % 4 !== 0) return undefined;
  const x = maxBy(PLACES, (place) => worthOf(state, place)) ?? 0;
  return Math.abs(x - state.target) > 8 ? { x } : undefined;
};
