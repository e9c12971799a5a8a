import { at, range } from '@playloft/engine/rules';
import { occupantsOf, type Slide } from '../jam';
import { t } from '../messages';
import { EXIT_ROW, type Jam, SIZE } from '../state';

function barsTheVan(jam: Jam, car: number): boolean {
  const occupants = occupantsOf(jam);
  return range(SIZE)
    .slice(at(jam.places, 0))
    .some((column) => occupants[EXIT_ROW * SIZE + column] === car);
}

/** Every slide of a shortest way out, but for the last, makes room for a later one. */
export function reasonFor(jam: Jam, { car, to }: Slide, moves: number): string {
  if (moves === 1) return t('Nothing is in the van’s way now');
  const after = { cars: jam.cars, places: jam.places.with(car, to) };
  return barsTheVan(jam, car) && !barsTheVan(after, car)
    ? t('This clears the van’s lane. Moves to go: {moves}', { moves })
    : t('This makes room for another. Moves to go: {moves}', { moves });
}

export const LESSONS = {
  cone: t('Cones stay put'),
  barrier: t('Park on the round pad to lift the barrier'),
  oneWay: t('The car with the arrow goes only that way'),
  lowFuel: t('The car with the fuel can moves only once'),
};
