import type { Bot } from '@playloft/engine/rules';
import { choosePlace } from './planner';
import type { Move } from './rules';
import type { State } from './state';

/** It takes about as long over a pair as a practised person does. */
const THINKING_TICKS = 66;

function botWanting(chain: number): Bot<State, Move> {
  return ({ wells: [well], phase }) => {
    const isDue = well.part === 'aiming' && well.ticks % THINKING_TICKS === THINKING_TICKS - 1;
    if (!isDue && phase !== 'waiting') return undefined;
    const { column, turn } = choosePlace(well, chain);
    return { column, turn, fall: 'drop' };
  };
}

export const bot = botWanting(4);
export const shortSighted = botWanting(2);
