import { type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  drawBackdrop,
  type Grid,
  gridIn,
  inset,
  type Pen,
  placed,
  pulse,
  shape,
  shifted,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { deskFor } from '../../kits/puzzles/view/desk';
import type { Move } from '../rules';
import type { State } from '../state';
import { isGateOpen, liveSquares, type Push } from '../warehouse';
import { drawWalrus } from './walrus';
import {
  drawBlock,
  drawCrate,
  drawDeck,
  drawGate,
  drawHarbour,
  drawRing,
  drawSwitch,
  SQUARE,
} from './wharf';

export type WharfStage = Stage<State, Move>;

export function gridFor(size: StageSize, squares: number): Grid {
  return gridIn(inset(deskFor(size).board, 4), squares);
}

/** The crates that are crossed out. */
export function strandedIn(state: State): number[] {
  if (state.errors === 'hidden') return [];
  const live = liveSquares(state, state.goals);
  return state.crates.filter((crate) => !live.has(crate));
}

export function drawScene(stage: WharfStage, pen: Pen, grid: Grid, hinted: Push | undefined): void {
  const { state, tweens, timeMs } = stage;
  const scale = grid.cellSize / SQUARE;
  const paintAt = (easel: Pen, spot: Vec, paint: () => void): void =>
    placed(easel, { ...spot, scale }, paint);
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      drawHarbour(easel, area);
      box(easel, shifted(inset(grid.area, -7), 0, 8), 10, '#3a2418');
      box(easel, inset(grid.area, -7), 10, outlined('#9a6238', 2));
      for (const [cell, ground] of state.ground.entries()) {
        paintAt(easel, grid.centre(cell), () => {
          drawDeck(
            easel,
            ground === 'ice',
            (cell + Math.floor(cell / state.size) * (state.size + 1)) % 2 === 0,
          );
          if (ground === 'wall') drawBlock(easel);
          if (ground === 'switch') drawSwitch(easel);
          if (state.goals.includes(cell)) drawRing(easel);
        });
      }
    },
    `wharf ${state.ground.join()} ${state.goals.join()}`,
  );
  for (const [cell, ground] of state.ground.entries()) {
    if (ground !== 'gate') continue;
    const isDown =
      isGateOpen(state.ground, state.crates) ||
      state.walrus === cell ||
      state.crates.includes(cell);
    paintAt(pen, grid.centre(cell), () =>
      drawGate(pen, tweens.value(`gate ${cell}`, Number(!isDown))),
    );
  }
  const stranded = strandedIn(state);
  for (const [index, crate] of state.crates.entries()) {
    paintAt(pen, tweens.point(`crate ${index}`, grid.centre(crate)), () =>
      drawCrate(pen, state.goals.includes(crate), stranded.includes(crate)),
    );
  }
  const spot = tweens.point('walrus', grid.centre(state.walrus));
  const way = vec.subtract(grid.centre(state.walrus), spot);
  // On a long way she hops, since a straight line may cross a wall.
  const hop = Math.min(22, Math.max(0, vec.length(way) - grid.cellSize / 2) / 3);
  paintAt(pen, xy(spot.x, spot.y - hop - pulse(timeMs, 1600)), () =>
    drawWalrus(pen, state.look, vec.normalize(way)),
  );
  if (!hinted) return;
  const [from, crate] = [grid.centre(hinted.from), grid.centre(hinted.crate)];
  placed(
    pen,
    {
      ...vec.mix(from, crate, 0.4 + 0.15 * pulse(timeMs, 700)),
      angle: vec.angleOf(vec.subtract(crate, from)),
      scale,
    },
    () => shape(pen, 'M-16-6H0V-15L18 0L0 15V6H-16z', outlined('#ffe14d', 2.2)),
  );
}
