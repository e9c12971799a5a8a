/** Where she should go next. */
import { at, type Vec } from '@playloft/engine/rules';
import { isOpenTo, stepTowards } from './ground';
import { canClear, placeOf } from './hero';
import { cellOf, middleOf, TEMPLES } from './maps';
import type { State } from './state';

export type Errand = 'temple' | 'lighthouse' | 'chimes' | 'key' | 'guardian' | 'leave';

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
  if (place.rung < place.chimes.length)
    return { errand: 'chimes', cell: at(place.chimes, place.rung) };
  return chest && !chest.isOpen
    ? { errand: 'key', cell: chest.cell }
    : { errand: 'guardian', cell: cellOf(place, guardian) };
}

/** The middle of the next tile on the way there. */
export function wayOn(state: State): Vec {
  const place = placeOf(state);
  const mayCross = (tile: string): boolean =>
    tile === '.' ||
    canClear(state, tile) ||
    (tile === 'w' && isOpenTo(tile, state.tools)) ||
    (tile === 'L' && state.keys > 0);
  return middleOf(
    place,
    stepTowards(place, cellOf(place, state.at), errandOf(state).cell, mayCross),
  );
}
