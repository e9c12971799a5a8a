/**
 * `npm run jams` searches for Sundae Driver's jams. It changes one car at a time, and keeps each
 * change that leaves the hardest arrangement no easier. Writing them anew changes every level.
 */
import { writeFileSync } from 'node:fs';
import { at, createRng, range } from '@playloft/engine/rules';
import { arrangementsOf, occupantsOf, squareOf } from '../src/unblock/jam';
import { encode } from '../src/unblock/park';
import { type Car, EXIT_ROW, type Jam, SIZE } from '../src/unblock/state';
import { gameFile } from './folders';

const CLIMBS = 36;
const CHANGES = 260;
const MOST_CARS = 13;
/** A run's start lays out all of a jam's arrangements, so there may not be many. */
const MOST_ARRANGEMENTS = 2500;
const VAN: Car = { isAcross: true, lane: EXIT_ROW, length: 2 };

const rng = createRng(1);

function withAnotherCar(jam: Jam, hasCone: boolean): Jam {
  const occupants = occupantsOf(jam);
  for (const _ of range(30)) {
    const isCone = hasCone && jam.cars.every(({ length }) => length > 1);
    const length = isCone ? 1 : rng.pick([2, 2, 2, 3]);
    const car = { isAcross: isCone || rng.chance(0.5), lane: rng.int(0, SIZE - 1), length };
    const place = rng.int(0, SIZE - length);
    const fits = range(length).every((part) => occupants[squareOf(car, place + part)] === -1);
    if (fits && !(car.isAcross && car.lane === EXIT_ROW))
      return { cars: [...jam.cars, car], places: [...jam.places, place] };
  }
  return jam;
}

function climb(hasCone: boolean): string[] {
  let jam = range(11).reduce<Jam>((so) => withAnotherCar(so, hasCone), {
    cars: [VAN],
    places: [SIZE - 2],
  });
  let par = 0;
  const found = new Map<number, string>();
  for (const _ of range(CHANGES)) {
    const gone =
      jam.cars.length < MOST_CARS && rng.chance(0.3) ? -1 : rng.int(1, jam.cars.length - 1);
    const isKept = (_one: unknown, car: number): boolean => car !== gone;
    const tried = withAnotherCar(
      { cars: jam.cars.filter(isKept), places: jam.places.filter(isKept) },
      hasCone,
    );
    const all = arrangementsOf(tried, MOST_ARRANGEMENTS);
    const hardest = all.length > 0 ? at(all, all.length - 1).moves : 0;
    if (hardest < par) continue;
    [jam, par] = [tried, hardest];
    if (par >= 4) found.set(par, encode(jam, par));
  }
  return [...found.values()];
}

const jams = range(CLIMBS).flatMap((one) => climb(one % 3 === 2));
writeFileSync(gameFile('unblock', 'jams.json'), `${JSON.stringify(jams, null, 2)}\n`);
console.log(`${jams.length} jams`);
