/** A garden is made by laying its beams out with mirrors, planting blooms in them, and taking the mirrors away. */
import { at, cellsAround, maxBy, range, type Rng } from '@playloft/engine/rules';
import { graded } from '../kits/puzzles/grading';
import { beamsIn, lightsIn, shutBlooms } from './beams';
import type { Fitting, Light, Placing, Slant, State } from './state';

export const LEVEL_COUNT = 24;
export const FIRST_LEVEL = { rock: 3, splitter: 5, mixing: 9, filter: 14 };

const PRIMARIES = [1, 2, 4];
const WHITE = 7;
const GARDENS_WEIGHED = 10;

type Garden = Pick<State, 'size' | 'fittings' | 'answer'>;

function lampAt(size: number, light: Light, rng: Rng): [number, Fitting] {
  const [way, along] = [rng.int(0, 3), rng.int(1, size - 2)];
  const cell = at([along * size, along, along * size + size - 1, (size - 1) * size + along], way);
  return [cell, { kind: 'lamp', light, way }];
}

/** Stands something in a beam, where that takes the light furthest. */
function interpose(
  { size, fittings }: Garden,
  fittingFor: (slant: Slant) => Fitting,
  rng: Rng,
): void {
  const reachOf = ({ cell, slant }: Placing): number =>
    lightsIn({ size, fittings: fittings.with(cell, fittingFor(slant)) }).filter(Boolean).length;
  const lit = lightsIn({ size, fittings }).flatMap((light, cell) =>
    light && !fittings[cell] ? cell : [],
  );
  const tries = rng
    .shuffled(lit)
    .slice(0, 5)
    .map((cell): Placing => ({ cell, slant: rng.pick(['/', '\\']) }));
  const best = maxBy(tries, reachOf);
  if (best) fittings[best.cell] = fittingFor(best.slant);
}

/** Each bloom goes where it makes the most mirrors, splitters and filters matter, and mixed light is preferred. */
function plant({ size, fittings }: Garden, count: number, rng: Rng): void {
  const lights = lightsIn({ size, fittings });
  let idle = fittings.flatMap((fitting, cell) =>
    fitting && fitting.kind !== 'lamp'
      ? [lightsIn({ size, fittings: fittings.with(cell, null) })]
      : [],
  );
  for (const _ of range(count)) {
    const free = rng
      .shuffled(range(fittings.length))
      .filter((cell) => lights[cell] && !fittings[cell]);
    const isApart = (cell: number): boolean =>
      cellsAround({ columns: size, rows: size }, cell).every(
        (other) => fittings[other]?.kind !== 'bloom',
      );
    const cell = maxBy(
      free.filter(isApart),
      (one) =>
        idle.filter((without) => without[one] !== lights[one]).length +
        (PRIMARIES.includes(at(lights, one)) ? 0 : 0.5),
    );
    if (cell === undefined) return;
    fittings[cell] = { kind: 'bloom', light: at(lights, cell) };
    idle = idle.filter((without) => without[cell] === lights[cell]);
  }
}

function sketch(level: number, rng: Rng): Garden {
  const size = level < 5 ? 5 : level < 14 ? 6 : 7;
  const garden: Garden = { size, fittings: range(size * size).map(() => null), answer: [] };
  const { fittings } = garden;
  const hasFilter = level >= FIRST_LEVEL.filter;
  const lights = rng
    .shuffled(PRIMARIES)
    .slice(0, level < FIRST_LEVEL.mixing ? 1 : level < 19 ? 2 : 3);
  for (const [cell, lamp] of lights.map((light, index) =>
    lampAt(size, hasFilter && index === 0 ? WHITE : light, rng),
  ))
    fittings[cell] = lamp;
  if (level >= FIRST_LEVEL.splitter)
    interpose(garden, (slant) => ({ kind: 'splitter', slant }), rng);
  if (hasFilter) interpose(garden, () => ({ kind: 'filter', light: at(lights, 0) }), rng);
  for (const _ of range(2 + Math.floor(level / 4)))
    interpose(garden, (slant) => ({ kind: 'mirror', slant }), rng);

  plant(garden, 3 + Math.floor(level / 5), rng);
  const dark = lightsIn(garden).flatMap((light, cell) => (light || fittings[cell] ? [] : cell));
  if (level >= FIRST_LEVEL.rock)
    for (const cell of rng.shuffled(dark).slice(0, size - 2)) fittings[cell] = { kind: 'rock' };

  for (const [cell, fitting] of fittings.entries())
    if (
      fitting?.kind === 'mirror' &&
      shutBlooms({ size, fittings: fittings.with(cell, null) }).length === 0
    )
      fittings[cell] = null;
  for (const cell of new Set(beamsIn(garden).map((beam) => beam.cell))) {
    const fitting = fittings[cell];
    if (fitting?.kind === 'mirror') garden.answer.push({ cell, slant: fitting.slant });
  }
  return {
    ...garden,
    fittings: fittings.map((fitting) => (fitting?.kind === 'mirror' ? null : fitting)),
  };
}

/**
 * Its mirrors are set from the lamps outwards. Each counts for as many as must be imagined with it
 * before another flower opens.
 */
export function foresightFor({ size, fittings: bare, answer }: Garden): number {
  const fittings = [...bare];
  let fewestShut = shutBlooms({ size, fittings }).length;
  let [foresight, unrewarded] = [0, 0];
  for (const { cell, slant } of answer) {
    fittings[cell] = { kind: 'mirror', slant };
    unrewarded += 1;
    foresight += unrewarded;
    const shut = shutBlooms({ size, fittings }).length;
    if (shut < fewestShut) [fewestShut, unrewarded] = [shut, 0];
  }
  return foresight;
}

/** One mirror or one flower is no puzzle. */
function darkSketch(level: number, rng: Rng): Garden {
  for (;;) {
    const garden = sketch(level, rng);
    if (shutBlooms(garden).length > 1 && garden.answer.length > 1) return garden;
  }
}

export function gardenFor(level: number, rng: Rng): Garden {
  return graded({
    make: () => darkSketch(level, rng),
    gradeOf: foresightFor,
    wanted: 1.5 + 0.55 * level,
    tries: GARDENS_WEIGHED,
  });
}
