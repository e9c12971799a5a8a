/** The next step of a way to light the garden that keeps her own mirrors, if any way does. */
import { type Beam, cellAfter, lampBeamsIn, lightsIn, onwardFrom, shutBlooms } from './beams';
import type { Fitting, Placing, State } from './state';

type Garden = Pick<State, 'size' | 'fittings' | 'answer'>;

export type Advice =
  /** So many `mirrors`, of which this is the first, open that `bloom`. */
  | (Placing & { kind: 'set'; mirrors: number; bloom: number })
  /** A mirror is `dark`, `spoils` a bloom, or is proved a `deadEnd`. It is `astray` if the search gave up. */
  | { kind: 'dark' | 'spoils' | 'deadEnd' | 'astray'; cell: number; bloom?: number };

/** Squares that light may enter in all the searches for one hint, which bounds the wait. */
const MOST_STEPS = 300_000;
const CHOICES: readonly (Fitting | null)[] = [
  null,
  { kind: 'mirror', slant: '/' },
  { kind: 'mirror', slant: '\\' },
];

function mirrorsIn({ fittings }: Garden): Placing[] {
  return fittings.flatMap((fitting, cell) =>
    fitting?.kind === 'mirror' ? { cell, slant: fitting.slant } : [],
  );
}

const isAmong = (placings: readonly Placing[], { cell, slant }: Placing): boolean =>
  placings.some((other) => other.cell === cell && other.slant === slant);

/** Follows the light, and settles each empty square as it is first reached. A wrong colour on a bloom ends a try. */
function search(garden: Garden, budget: { steps: number }): Placing[] | undefined {
  const bench = { size: garden.size, fittings: [...garden.fittings] };
  const { size, fittings } = bench;
  const beams = lampBeamsIn(bench);
  const blooms = fittings.flatMap((fitting, cell) =>
    fitting?.kind === 'bloom' ? { cell, light: fitting.light } : [],
  );
  const isNew = (beam: Beam): boolean =>
    !beams.some(
      ({ cell, way, light }) => cell === beam.cell && way === beam.way && light === beam.light,
    );
  const lightOn = (cell: number): number =>
    beams.reduce((light, beam) => (beam.cell === cell ? light | beam.light : light), 0);

  function follow(index: number, spare: number): Placing[] | undefined {
    const beam = beams[index];
    if (!beam) return blooms.every(({ cell, light }) => lightOn(cell) === light) ? [] : undefined;
    const cell = cellAfter(size, beam);
    if (cell === undefined) return follow(index + 1, spare);
    const standing = fittings[cell] ?? null;
    budget.steps -= 1;
    if (budget.steps < 0 || (standing?.kind === 'bloom' && beam.light & ~standing.light))
      return undefined;
    const isOpen = !standing && spare > 0 && lightOn(cell) === 0;
    const known = beams.length;
    for (const choice of isOpen ? CHOICES : [standing]) {
      fittings[cell] = choice;
      const added = isOpen && choice?.kind === 'mirror' ? [{ cell, slant: choice.slant }] : [];
      beams.push(...onwardFrom(bench, beam).filter(isNew));
      const rest = follow(index + 1, spare - added.length);
      if (rest) return [...added, ...rest];
      beams.length = known;
    }
    fittings[cell] = standing;
    return undefined;
  }
  return follow(0, garden.answer.length - mirrorsIn(garden).length);
}

/** The mirrors to add to hers, from the lamps outwards. */
function wayOn(garden: Garden, budget: { steps: number }): Placing[] | undefined {
  const hers = mirrorsIn(garden);
  return hers.every((placing) => isAmong(garden.answer, placing))
    ? garden.answer.filter((placing) => !isAmong(hers, placing))
    : search(garden, budget);
}

function firstOf(way: readonly Placing[], garden: Garden): Advice | undefined {
  const [first] = way;
  const [shut, fittings] = [shutBlooms(garden), [...garden.fittings]];
  for (const [index, { cell, slant }] of way.entries()) {
    fittings[cell] = { kind: 'mirror', slant };
    const stillShut = shutBlooms({ ...garden, fittings });
    const bloom = shut.find((one) => !stillShut.includes(one));
    if (first && bloom !== undefined) return { ...first, kind: 'set', mirrors: index + 1, bloom };
  }
  return undefined;
}

export function adviceFor(garden: Garden): Advice | undefined {
  const budget = { steps: MOST_STEPS };
  const way = wayOn(garden, budget);
  if (way) return firstOf(way, garden);

  const isProved = budget.steps >= 0;
  const without = (cell: number): Garden => ({
    ...garden,
    fittings: garden.fittings.with(cell, null),
  });
  const strays = mirrorsIn(garden).filter((placing) => !isAmong(garden.answer, placing));
  const stray = strays.find(({ cell }) => wayOn(without(cell), budget)) ?? strays[0];
  if (!stray) return undefined;
  const { cell } = stray;
  if (lightsIn(garden)[cell] === 0) return { kind: 'dark', cell };
  const shutAnyway = shutBlooms(without(cell));
  const bloom = shutBlooms(garden).find((one) => !shutAnyway.includes(one));
  if (bloom !== undefined) return { kind: 'spoils', cell, bloom };
  return { kind: isProved ? 'deadEnd' : 'astray', cell };
}
