/** A snag is added to a finished jam, and par is then proved again. */
import { at, maxBy, range, type Rng } from '@playloft/engine/rules';
import { newestAt } from '../kits/puzzles/elements';
import { allows, occupantsOf, type Reached, type Slide, wayOut } from './jam';
import { EXIT_ROW, type Jam, SIZE, type Snag } from './state';

export const FIRST_LEVEL = { cone: 6, barrier: 11, oneWay: 16, lowFuel: 21 };

const SNAGS_WEIGHED = 8;

type Step = Slide & { places: number[] };

function stepsTo(reached?: Reached): Step[] {
  if (!reached?.before) return [];
  const { places } = reached.before;
  const car = places.findIndex((place, one) => place !== reached.places[one]);
  return [...stepsTo(reached.before), { places, car, to: at(reached.places, car) }];
}

function snagsFor(level: number, jam: Jam, steps: readonly Step[]): Snag[] {
  const occupants = occupantsOf(jam);
  const pads = range(SIZE * SIZE).filter(
    (square) => occupants[square] === -1 && Math.floor(square / SIZE) !== EXIT_ROW,
  );
  const movers = [...new Set(steps.map(({ car }) => car))].filter((car) => car > 0);
  const snags = newestAt<keyof typeof FIRST_LEVEL, Snag[]>(level, FIRST_LEVEL, {
    cone: [],
    barrier: pads.map((pad) => ({ kind: 'barrier', pad })),
    oneWay: movers.flatMap((car) => [-1, 1].map((way): Snag => ({ kind: 'oneWay', car, way }))),
    lowFuel: movers.map((car) => ({ kind: 'lowFuel', car, from: at(jam.places, car) })),
  });
  return snags ?? [];
}

/** A snag that shuts the shortest way and leaves a longer one, or else one that leaves it open. */
export function snagged(
  level: number,
  jam: Jam & { par: number },
  rng: Rng,
): Jam & { par: number } {
  if (level < FIRST_LEVEL.barrier) return jam;
  const steps = stepsTo(wayOut(jam));
  const jams = rng.shuffled(snagsFor(level, jam, steps)).map((snag) => ({ ...jam, snag }));
  const open = jams.filter((one) =>
    steps.every((step) => allows({ ...one, places: step.places }, step)),
  );
  const detours = jams
    .filter((one) => !open.includes(one))
    .slice(0, SNAGS_WEIGHED)
    .map((one) => ({ ...one, par: wayOut(one)?.moves ?? 0 }))
    .filter(({ par }) => par > 0);
  return maxBy([...detours, ...open], ({ par }) => par) ?? jam;
}
