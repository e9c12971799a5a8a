/** The jams that `npm run jams` found. Each is stored with its van free, and slid back from there. */
import { at, minBy, type Rng } from '@playloft/engine/rules';
import { arrangementsOf } from './jam';
import jams from './jams.json' with { type: 'json' };
import { FIRST_LEVEL, snagged } from './snags';
import type { Jam } from './state';

export const LEVEL_COUNT = 24;

const JAMS_WEIGHED = 4;

/** The par of its hardest arrangement, and then for each car its way, lane, length and place. */
export function encode({ cars, places }: Jam, hardest: number): string {
  const words = cars.map(({ isAcross, lane, length }, car) =>
    [Number(isAcross), lane, length, places[car]].join(''),
  );
  return [hardest, ...words].join(' ');
}

function decode(code: string): Jam {
  const digits = code
    .split(' ')
    .slice(1)
    .map((word) => Array.from(word, Number));
  return {
    cars: digits.map((car) => ({ isAcross: car[0] === 1, lane: at(car, 1), length: at(car, 2) })),
    places: digits.map((car) => at(car, 3)),
  };
}

export function jamFor(level: number, rng: Rng): Jam & { par: number } {
  const par = 3 + Math.floor(0.7 * level);
  const hasCone = (code: string): boolean => / \d\d1/.test(code);
  const deepEnough = jams.filter(
    (code) =>
      parseInt(code) >= par &&
      (level >= FIRST_LEVEL.barrier || hasCone(code) === level >= FIRST_LEVEL.cone),
  );
  // One that goes little deeper than par uses all its cars.
  const jam = decode(
    minBy(rng.shuffled(deepEnough).slice(0, JAMS_WEIGHED), (code) => parseInt(code)) ?? '',
  );
  const { places } = rng.pick(arrangementsOf(jam).filter(({ moves }) => moves === par));
  return snagged(level, { cars: jam.cars, places, par }, rng);
}
