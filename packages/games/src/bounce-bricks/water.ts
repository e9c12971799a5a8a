/** How a drop flies. It is a point, and an imp fills its whole cell, so none can squeeze between two. */
import { clamp, DEGREE, PI, range, vec, type Vec, type World } from '@playloft/engine/rules';
import { wet } from './fire';
import { CELL, type Cue, type Drop, GRID, isImp, type State, STREET, WIDTH } from './state';

export const STRIDE = 7;
export const WIDEST_ANGLE = 800;

export function cellAt({ x, y }: Vec): number {
  return Math.floor(y / CELL) * GRID.columns + Math.floor(x / CELL);
}

export function dropFrom(x: number, angle: number): Drop {
  return { x, y: STREET - 1, way: vec.fromAngle((angle / 10) * DEGREE - PI / 2), cell: -1 };
}

/** Moves a drop one stride, an axis at a time, and tells `meet` of each imp that turns it back. */
export function glide(
  cells: State['cells'],
  drop: Drop,
  meet: (cell: number, isFromBelow: boolean) => void,
): void {
  const { way } = drop;
  const x = drop.x + way.x * STRIDE;
  const beside = x < 0 || x >= WIDTH ? undefined : cellAt({ x, y: drop.y });
  if (beside === undefined || isImp(cells[beside])) {
    way.x *= -1;
    if (beside !== undefined) meet(beside, false);
  } else drop.x = x;

  const y = drop.y + way.y * STRIDE;
  const beyond = cellAt({ x: drop.x, y });
  if (y < 0 || isImp(cells[beyond])) {
    way.y *= -1;
    if (y >= 0) meet(beyond, way.y > 0);
  } else drop.y = y;
}

function pass(state: State, drop: Drop, world: World<Cue>): void {
  const { cell } = drop;
  const fixture = state.cells[cell];
  if (!fixture || isImp(fixture)) return;
  fixture.isUsed = true;
  if (fixture.kind === 'bucket') {
    state.cells[cell] = null;
    state.tank += 1;
    world.cue({ kind: 'filled', cell });
  } else if (fixture.kind === 'sprinkler') {
    world.cue({ kind: 'sprinkled', cell });
    for (const column of range(GRID.columns))
      wet(state, cell - (cell % GRID.columns) + column, 1, world);
  } else if (fixture.kind === 'standpipe') {
    world.cue({ kind: 'piped', cell });
    for (const row of range(GRID.rows))
      wet(state, row * GRID.columns + (cell % GRID.columns), 1, world);
  } else if (drop.way.y < 0) {
    // Only a rising drop is blown, or one could be kept up for ever.
    drop.way = dropFrom(0, world.rng.int(-600, 600)).way;
  }
}

export function flow(state: State, world: World<Cue>): void {
  const meet = (cell: number, isFromBelow: boolean): void =>
    isFromBelow && state.cells[cell]?.kind === 'pan'
      ? world.cue({ kind: 'clanged', cell })
      : wet(state, cell, 1, world);
  state.drops = state.drops.filter((drop) => {
    glide(state.cells, drop, meet);
    if (drop.y >= STREET) {
      state.nextX ??= clamp(drop.x, CELL / 2, WIDTH - CELL / 2);
      return false;
    }
    if (cellAt(drop) !== drop.cell) {
      drop.cell = cellAt(drop);
      pass(state, drop, world);
    }
    return true;
  });
}
