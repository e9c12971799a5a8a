/** A sound way to play. It never looks under a column, and every move that it makes is progress. */
import { at, maxBy } from '@playloft/engine/rules';
import { bare, homeShifts, isSpare } from '../kits/patience/foundations';
import {
  applyShift,
  legalShifts,
  type PatienceMove,
  pendingShift,
  type Shift,
  topOf,
  uncovers,
} from '../kits/patience/patience';
import { COLUMNS, FOUNDATIONS, laws, type State, STOCK, WASTE } from './laws';

function usefulShift(state: State): Shift | undefined {
  const goingHome = homeShifts(state, [...COLUMNS, WASTE], FOUNDATIONS);
  const spare = goingHome.find(({ card }) => isSpare(state, card, FOUNDATIONS));
  if (spare) return bare(spare);

  const building = legalShifts(laws, state).filter(({ to }) => COLUMNS.includes(to));
  const uncovering = [...building, ...goingHome].filter((shift) => uncovers(state, shift));
  const clearsColumn = ({ from, to, count }: Shift): boolean =>
    COLUMNS.includes(from) &&
    count === at(state.piles, from).length &&
    topOf(state, to) !== undefined;
  const shift =
    maxBy(uncovering, ({ from }) => at(state.hidden, from)) ??
    building.find(({ from }) => from === WASTE) ??
    goingHome[0] ??
    building.find(clearsColumn);
  return shift && bare(shift);
}

/** Whether a whole round of the stock would offer nothing. */
export function isStuck(state: State): boolean {
  const ahead = {
    ...state,
    piles: state.piles.map((cards) => [...cards]),
    hidden: [...state.hidden],
  };
  const turns = 2 * (at(state.piles, STOCK).length + at(state.piles, WASTE).length + 1);
  for (let turn = 0; turn < turns; turn += state.drawCount) {
    if (usefulShift(ahead)) return false;
    laws.draw?.(ahead);
  }
  return true;
}

export function advise(state: State): PatienceMove {
  return usefulShift(state) ?? { act: isStuck(state) ? 'stop' : 'draw' };
}

/** Plays a deal out, and so uses it up. */
export function playsOut(state: State): boolean {
  let idleDraws = 0;
  while (!laws.isWon(state)) {
    const shift = pendingShift(laws, state) ?? usefulShift(state);
    const round =
      Math.ceil((at(state.piles, STOCK).length + at(state.piles, WASTE).length) / state.drawCount) +
      1;
    idleDraws = shift ? 0 : idleDraws + 1;
    state.moves += 1;
    if (shift) applyShift(state, shift);
    else if (idleDraws > 2 * round || !laws.draw?.(state)) return false;
  }
  return true;
}
