import { sum } from '@playloft/engine/rules';
import { placesFor, tansOf } from '../src/tangram/tans';

/** In bits: the choice among the places that fit each piece, when they are laid from the largest down. */
export function choiceIn(figure: string): number {
  const shadow = tansOf(figure);
  const counts = shadow.map(
    ({ kind }, laid) => placesFor(kind, shadow, shadow.slice(0, laid)).length,
  );
  return sum(counts.map(Math.log2));
}
