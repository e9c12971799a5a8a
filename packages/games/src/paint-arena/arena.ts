/**
 * The four arenas. Each is one quarter, mirrored both ways.
 *
 *   # a wall    T a pillar    c low cover    S a robots' gate    P a heart    X a paint barrel
 */
import { at, cellsAround, flood, minBy, once, range, type Vec, vec } from '@playloft/engine/rules';

const QUARTERS = [
  ['#######', '#S.....', '#..c..X', '#.cT...', '#....c.', '#P.....', '#..c...'],
  ['#######', '#S..#.P', '#......', '#.##.c.', '#.#X...', '#...c..', '#c.....'],
  ['#######', '#.....S', '#.T.c..', '#P...T.', '#.cX...', '#...T..', '#S.....'],
  ['#######', '##S...c', '#...#..', '#.#.X..', '#.#..c.', '#P.....', '##..T..'],
];

export const CELL_METRES = 3;
export const SIDE = 13;
export const CENTRE = { x: (SIDE * CELL_METRES) / 2, y: (SIDE * CELL_METRES) / 2 };
const HEIGHTS: Record<string, number> = { '#': 3.6, T: 3.6, c: 1 };
const GRID = { columns: SIDE, rows: SIDE };

export interface Arena {
  marks: string[];
  /** By goal and then by cell, the steps between them. */
  steps: (() => number[])[];
}

export const cellAt = ({ x, y }: Vec): number =>
  SIDE * Math.floor(y / CELL_METRES) + Math.floor(x / CELL_METRES);
export const middleOf = (cell: number): Vec => ({
  x: ((cell % SIDE) + 0.5) * CELL_METRES,
  y: (Math.floor(cell / SIDE) + 0.5) * CELL_METRES,
});
export const heightOf = (mark = '#'): number => HEIGHTS[mark] ?? 0;
export const heightAt = ({ marks }: Arena, point: Vec): number => heightOf(marks[cellAt(point)]);

function arenaOf(quarter: readonly string[]): Arena {
  const folded = (index: number): number => Math.min(index, SIDE - 1 - index);
  const marks = range(SIDE * SIDE).map((cell) =>
    at(quarter, folded(Math.floor(cell / SIDE))).charAt(folded(cell % SIDE)),
  );
  const stepsTo = (goal: number): number[] => {
    const steps = marks.map((_, cell) => (cell === goal ? 0 : Infinity));
    flood(goal, (cell) => {
      const open = cellsAround(GRID, cell).filter((next) => heightOf(marks[next]) === 0);
      for (const next of open) steps[next] = Math.min(at(steps, next), at(steps, cell) + 1);
      return open;
    });
    return steps;
  };
  return { marks, steps: marks.map((_, goal) => once(() => stepsTo(goal))) };
}

export const ARENAS = QUARTERS.map(arenaOf);

export function spotsOf({ marks }: Arena, wanted: string): Vec[] {
  return marks.flatMap((mark, cell) => (mark === wanted ? middleOf(cell) : []));
}

/** The first step of a shortest walk, at length 1. */
export function wayTo(arena: Arena, from: Vec, to: Vec): Vec {
  const steps = at(arena.steps, cellAt(to))();
  const next = minBy(cellsAround(GRID, cellAt(from)), (cell) => at(steps, cell));
  const goal = next === undefined || cellAt(from) === cellAt(to) ? to : middleOf(next);
  return vec.normalize(vec.subtract(goal, from));
}

/** Over low cover, but not through walls. */
export function canSee(arena: Arena, from: Vec, to: Vec): boolean {
  const looks = Math.ceil(vec.distance(from, to) / 0.6);
  for (let look = 1; look < looks; look += 1) {
    if (heightAt(arena, vec.mix(from, to, look / looks)) > 1) return false;
  }
  return true;
}

const BODY_METRES = 0.75;

/** Moves a body by a step, sliding along what it meets. */
export function shuffle(arena: Arena, body: Vec, step: Vec): void {
  const isClear = (x: number, y: number): boolean =>
    [-BODY_METRES, BODY_METRES].every(
      (side) =>
        heightAt(arena, { x: x + side, y: y - BODY_METRES }) +
          heightAt(arena, { x: x + side, y: y + BODY_METRES }) ===
        0,
    );
  if (isClear(body.x + step.x, body.y)) body.x += step.x;
  if (isClear(body.x, body.y + step.y)) body.y += step.y;
}
