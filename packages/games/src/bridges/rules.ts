/** Islands are joined into one network, each by its number of bridges. A cell is a strait, with up to two. */
import { at, maxBy, range, type Rng, sum } from '@playloft/engine/rules';
import { type Clue, fillingsOf, listedClue } from '../kits/logic/clues';
import { createRules, type Grade, type Logic, type Plan } from '../kits/logic/logic';
import { givensFor, type Puzzle, puzzleOf, type Reasoning, solve } from '../kits/logic/solver';
import { chartFor, cross, type Island, type Strait, straitsOf } from './chart';
import { ALLOWS, FIRST_LEVEL, LESSONS } from './landmarks';
import { t } from './messages';

export interface Archipelago extends Plan {
  size: number;
  islands: Island[];
  straits: Strait[];
  /** Straits that must have a bridge. */
  pillars: number[];
}

function grade(
  size: number,
  islands: number,
  hardest: Reasoning,
  misty = 0,
): Grade & { islands: number; misty: number } {
  return { size, islands, hardest, misty };
}

export const LEVELS = [
  ...[5, 6, 7].map((islands) => grade(5, islands, 'direct')),
  ...[9, 11, 13].map((islands) => grade(7, islands, 'direct')),
  ...[13, 15].map((islands) => grade(7, islands, 'supposed')),
  ...[16, 19].map((islands) => grade(9, islands, 'direct')),
  ...[0, 0, 1, 2, 3].map((misty) => grade(9, 22, 'supposed', misty)),
  ...[0, 1, 2, 3, 5].map((misty) => grade(10, 28, 'supposed', misty)),
];

const CHARTS_TRIED = 3;
const PILLARS = 2;
const NONE = 1;
/** Every way to bridge an island's straits, by how many it has. */
const SPANS = range(5).map((straits) => fillingsOf(straits, 3, () => true));
const UNCROSSED = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 0],
  [2, 0],
];

export function straitsAt(straits: readonly Strait[], island: number): number[] {
  return straits.flatMap((strait, cell) => (strait.includes(island) ? cell : []));
}

function networkClue(islands: number, straits: readonly Strait[]): Clue {
  const around = range(islands).map((island) =>
    straitsAt(straits, island).map((cell) => ({ cell, beyond: sum(at(straits, cell)) - island })),
  );
  return {
    cells: range(straits.length),
    why: t('All the islands must be joined'),
    narrow(candidates) {
      const reached = new Set([0]);
      for (const island of reached)
        for (const { cell, beyond } of at(around, island))
          if (candidates[cell] !== NONE) reached.add(beyond);
      return reached.size === islands;
    },
  };
}

function puzzleFor({ islands, straits, pillars }: Omit<Archipelago, 'size' | 'givens'>): Puzzle {
  const totals = islands.flatMap(({ bridges, landmark }, island) => {
    const cells = straitsAt(straits, island);
    if (landmark) {
      const allowed = at(SPANS, cells.length).filter((values) => values.every(ALLOWS[landmark]));
      return listedClue(cells, allowed, LESSONS[landmark]);
    }
    if (bridges === null) return [];
    const fillings = at(SPANS, cells.length).filter((values) => sum(values) === bridges);
    return listedClue(
      cells,
      fillings,
      t('{bridges, plural, one {This island has # bridge} other {This island has # bridges}}', {
        bridges,
      }),
    );
  });
  const crossings = straits.flatMap((one, first) =>
    straits.flatMap((other, second) =>
      first < second && cross(islands, one, other)
        ? listedClue([first, second], UNCROSSED, t('Bridges may not cross'))
        : [],
    ),
  );
  return puzzleOf(straits.length, 3, [
    ...totals,
    ...crossings,
    ...pillars.map((cell) => listedClue([cell], [[1], [2]], LESSONS.pillar)),
    networkClue(islands.length, straits),
  ]);
}

function planFor(rng: Rng, level: number): Archipelago {
  const { size, islands: count, hardest, misty } = at(LEVELS, level - 1);
  const { spots, bridges } = chartFor(size, count, rng);
  const straits = straitsOf(spots);
  const hidden = rng.shuffled(range(spots.length)).slice(0, misty);
  const islands = spots.map((spot, island): Island => ({
    ...spot,
    bridges: hidden.includes(island)
      ? null
      : sum(straitsAt(straits, island).map((cell) => at(bridges, cell))),
  }));
  for (const landmark of ['castle', 'lighthouse'] as const) {
    const sites = islands.filter((one, island) => {
      const own = straitsAt(straits, island).map((cell) => at(bridges, cell));
      return one.bridges !== null && own.length > 1 && own.every(ALLOWS[landmark]);
    });
    if (level >= FIRST_LEVEL[landmark] && sites.length > 0)
      Object.assign(rng.pick(sites), { bridges: null, landmark });
  }
  // Where two straits cross, a pillar could belong to either.
  const moorings = straits.flatMap((strait, cell) =>
    at(bridges, cell) > 0 && !straits.some((other) => cross(spots, strait, other)) ? cell : [],
  );
  const pillars = level < FIRST_LEVEL.pillar ? [] : rng.shuffled(moorings).slice(0, PILLARS);
  return {
    size,
    islands,
    straits,
    pillars,
    givens: givensFor(puzzleFor({ islands, straits, pillars }), bridges, hardest, (open) =>
      rng.pick(open),
    ),
  };
}

export const logic: Logic<Archipelago> = {
  levels: LEVELS,
  blank: 0,
  puzzleOf: puzzleFor,
  make(rng, level) {
    const plans = range(CHARTS_TRIED).map(() => planFor(rng, level));
    const isTricky = at(LEVELS, level - 1).hardest === 'supposed';
    function meritOf(plan: Archipelago): number {
      const isTooPlain = isTricky && solve(puzzleFor(plan), plan.givens, 'direct').isSolved;
      const given = plan.givens.filter((one) => one !== null).length;
      const landmarks = plan.islands.filter(({ landmark }) => landmark).length;
      return plan.islands.length + 10 * landmarks - 3 * given - (isTooPlain ? 100 : 0);
    }
    return maxBy(plans, meritOf) ?? at(plans, 0);
  },
};

export const rules = createRules(logic);
