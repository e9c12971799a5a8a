/** The shapes of the farm. A pen is a cell, and a fence lies between two posts. */
import { at, once, range, type Vec } from '@playloft/engine/rules';

const PLANS = {
  paddock: ['####', '####', '####', '####'],
  meadow: ['#####', '#####', '#####', '#####', '#####'],
  pond: ['.####.', '######', '##..##', '##..##', '######', '.####.'],
  heart: ['##.##', '#####', '#####', '.###.', '..#..'],
  ranch: ['..##..', '.####.', '######', '######', '######', '##..##'],
};

export type FieldId = keyof typeof PLANS;

export interface Fence {
  from: Vec;
  to: Vec;
  /** One at the edge of the farm, and else two. */
  pens: number[];
}

export interface Field {
  size: number;
  /** By the top left post of each. */
  pens: Vec[];
  fences: Fence[];
  /** By pen. */
  fencesOf: number[][];
}

const SIDES = [
  [0, 0, 1, 0],
  [0, 0, 0, 1],
  [1, 0, 1, 1],
  [0, 1, 1, 1],
] as const;

function survey(plan: string[]): Field {
  const pens = plan.flatMap((row, y) =>
    range(row.length).flatMap((x) => (row[x] === '#' ? { x, y } : [])),
  );
  const fences: Fence[] = [];
  const fencesOf = pens.map(({ x, y }, pen) =>
    SIDES.map(([fromX, fromY, toX, toY]) => {
      const [from, to] = [
        { x: x + fromX, y: y + fromY },
        { x: x + toX, y: y + toY },
      ];
      const known = fences.findIndex(
        (one) => one.from.x === from.x && one.from.y === from.y && one.to.x === to.x,
      );
      const fence = known >= 0 ? known : fences.push({ from, to, pens: [] }) - 1;
      at(fences, fence).pens.push(pen);
      return fence;
    }),
  );
  return { size: plan.length, pens, fences, fencesOf };
}

const FIELDS = new Map(Object.entries(PLANS).map(([id, plan]) => [id, once(() => survey(plan))]));

export function fieldOf(id: FieldId): Field {
  return FIELDS.get(id)?.() ?? survey(PLANS.paddock);
}

/** How many of a pen's four sides are still open. */
export function gapsIn({ fencesOf }: Field, built: readonly boolean[], pen: number): number {
  let gaps = 0;
  for (const fence of at(fencesOf, pen)) gaps += Number(!built[fence]);
  return gaps;
}

export function openFences(built: readonly boolean[]): number[] {
  return range(built.length).filter((fence) => !built[fence]);
}

/** The pens that building this fence would close. */
export function closedBy(field: Field, built: readonly boolean[], fence: number): number[] {
  return at(field.fences, fence).pens.filter((pen) => gapsIn(field, built, pen) === 1);
}

/** It neither closes a pen nor leaves one for the next player to close. */
export function isSafe(field: Field, built: readonly boolean[], fence: number): boolean {
  return at(field.fences, fence).pens.every((pen) => gapsIn(field, built, pen) > 2);
}
