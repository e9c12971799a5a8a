/** The next thing worth doing, for the bot and for a newcomer. */
import { at } from '@playloft/engine/rules';
import type { Move } from './rules';
import { EMPTY, FEATURES, type State, STYLES } from './state';
import { canGrant, chainOf, costOfNext, isMergeable } from './things';

export function nextMove(state: State): Move {
  const { cells, wishes, restored } = state;
  if (restored.length < FEATURES && state.petals >= costOfNext(state))
    return { feature: restored.length, style: restored.length % STYLES };
  const grant = wishes.findIndex((wish) => canGrant(state, wish));
  if (grant >= 0) return { grant };
  const lacking = at(wishes, state.granted % 3).things.find((thing) => !cells.includes(thing)) ?? 0;
  const isSpare = (thing: number): boolean =>
    isMergeable(thing) &&
    !wishes.some(
      ({ things }) =>
        things.includes(thing) && thing >= lacking && chainOf(thing) === chainOf(lacking),
    );
  const from = cells.findIndex((thing, cell) => isSpare(thing) && cells.lastIndexOf(thing) > cell);
  if (from >= 0) return { from: cells.lastIndexOf(at(cells, from)), to: from };
  return cells.includes(EMPTY)
    ? { take: chainOf(lacking) }
    : {
        compost: cells.findIndex(
          (thing) => thing >= 0 && (chainOf(thing) !== chainOf(lacking) || thing > lacking),
        ),
      };
}
