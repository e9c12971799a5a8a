/** Where she should go next. */
import { at, type Vec } from '@playloft/engine/rules';
import { isOpenTo, stepTowards } from './ground';
import { canClear, placeOf } from './hero';
import { cellOf, middleOf, TEMPLES } from './maps';
import type { State, Trial } from './state';
import { ambushersIn } from './trials';

export type Errand = 'temple' | 'lighthouse' | Trial | 'key' | 'guardian' | 'leave';

/** To tread a lamp on which she stands, she must first step off it. */
function nextStone(state: State): number {
  const place = placeOf(state);
  if (place.trial !== 'lamps') return at(place.chimes, place.rung);
  const owed = place.chimes.find(
    (cell, stone) => place.owed[stone] && cell !== cellOf(place, state.at),
  );
  return owed ?? at(place.chests, 0).cell;
}

export function errandOf(state: State): { errand: Errand; cell: number } {
  const place = placeOf(state);
  const guardian = place.foes.find(({ breed }) => breed === 'guardian');
  const [chest] = place.chests;
  if (state.place === 0 && state.tools < TEMPLES)
    return { errand: 'temple', cell: at(place.doors, state.tools) };
  if (state.place === 0)
    return guardian
      ? { errand: 'lighthouse', cell: cellOf(place, guardian) }
      : { errand: 'lighthouse', cell: place.tiles.indexOf('*') };
  if (!guardian) return { errand: 'leave', cell: at(place.doors, 0) };
  const [ambusher] = ambushersIn(place);
  if (ambusher) return { errand: 'ambush', cell: cellOf(place, ambusher) };
  if (place.rung < place.chimes.length) return { errand: place.trial, cell: nextStone(state) };
  return chest && !chest.isOpen
    ? { errand: 'key', cell: chest.cell }
    : { errand: 'guardian', cell: cellOf(place, guardian) };
}

/** The middle of the next tile on the way there. */
export function wayOn(state: State): Vec {
  const place = placeOf(state);
  const mayCross = (tile: string): boolean =>
    ['.', 's', 'k'].includes(tile) ||
    canClear(state, tile) ||
    (tile === 'w' && isOpenTo(tile, state.tools)) ||
    (tile === 'L' && state.keys > 0);
  return middleOf(
    place,
    stepTowards(place, cellOf(place, state.at), errandOf(state).cell, mayCross),
  );
}
