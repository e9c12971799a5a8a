/** The potting bench: wishes, the things on it, and the baskets. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  divide,
  drawSlab,
  formatScore,
  type Grid,
  gridIn,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, slab } from '../../kits/arcade/view/layers';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { type Animal, drawPortrait } from '../../kits/rivals/view/portrait';
import type { Move } from '../rules';
import { BENCH, CELLS, CHAINS, type State, TIERS, type Wish } from '../state';
import { canGrant, chainOf, chainsOpen, petalsFor, tierOf } from '../things';
import { CHAIN_COLORS, drawPetal, drawThing } from './things';

export type ManorStage = Stage<State, Move>;

const GUESTS: readonly Animal[] = ['rabbit', 'frog', 'fox', 'owl', 'bear', 'panda', 'cat', 'tiger'];

export interface Layout {
  wishes: Rect[];
  grid: Grid;
  /** One for each chain, and then the compost. */
  baskets: Rect[];
  garden: Rect;
  /** A wide stage has room to show the garden all the time. */
  scene: Rect | undefined;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    const grid = gridIn(rect(8, 128, width - 16, height - 198), BENCH.columns);
    return {
      garden: rect(6, 5, width - 12, 44),
      wishes: divide(rect(6, 54, width - 12, 66), 3, 1, 5),
      grid,
      baskets: divide(rect(6, height - 62, width - 12, 57), CHAINS + 1, 1, 5),
      scene: undefined,
    };
  }
  const side = Math.min(height - 16, width * 0.5);
  const left = rect(8, 8, width - side - 96, height - 16);
  return {
    scene: { ...left, height: left.height - 126 },
    garden: rect(8, height - 128, left.width, 46),
    wishes: divide(rect(8, height - 76, left.width, 68), 3, 1, 5),
    grid: gridIn(rect(left.width + 18, 8, side, height - 16), BENCH.columns),
    baskets: divide(rect(width - 70, 8, 64, height - 16), 1, CHAINS + 1, 5),
  };
}

export function stampThing(stage: ManorStage, pen: Pen, thing: number, placement: Placement): void {
  placed(pen, placement, () =>
    stage.cached(pen, `thing ${thing}`, rectAround(ORIGIN, 60), (sprite) =>
      drawThing(sprite, thing),
    ),
  );
}

export function drawShed(pen: Pen, area: Rect, grid: Grid): void {
  for (const [index, plank] of divide(area, 1, Math.ceil(area.height / 44), 0).entries())
    box(pen, plank, 0, { fill: index % 2 ? '#5f9f7a' : '#68a983', stroke: '#3f7a5c', width: 1.5 });
  box(pen, inset(grid.area, -5), 12, outlined('#b9803f', 2));
  for (const cell of range(CELLS))
    box(
      pen,
      inset(grid.cell(cell), 1),
      7,
      (cell + Math.floor(cell / BENCH.columns)) % 2 ? '#f6e4bd' : '#efd7a5',
    );
}

export function drawWish(stage: ManorStage, pen: Pen, wish: Wish, area: Rect): void {
  const isReady = canGrant(stage.state, wish);
  const { y } = centreOf(area);
  drawSlab(pen, area, isReady ? '#b6f5a8' : '#fffaf0');
  placed(
    pen,
    { x: area.x + 20, y: y - 9 - (isReady ? 3 * pulse(stage.timeMs, 600) : 0), scale: 0.66 },
    () => drawPortrait(pen, at(GUESTS, wish.guest), isReady ? 'happy' : 'calm'),
  );
  placed(pen, { x: area.x + 11, y: y + 18, scale: 0.45 }, () => drawPetal(pen));
  text(pen, formatScore(petalsFor(wish)), xy(area.x + 18, y + 19), {
    size: 13,
    weight: 700,
    color: INK,
    align: 'left',
    maxWidth: 26,
  });
  divide(rect(area.x + 40, area.y, area.width - 43, area.height), wish.things.length, 1, 0).forEach(
    (slot, index) => {
      const thing = at(wish.things, index);
      const { x } = centreOf(slot);
      stampThing(stage, pen, thing, { x, y: y - 7, scale: Math.min(0.9, slot.width / 48) });
      disc(
        pen,
        xy(x, y + 20),
        8,
        stage.state.cells.includes(thing)
          ? '#22a855'
          : darken(at(CHAIN_COLORS, chainOf(thing)), 0.4),
      );
      text(pen, formatScore(tierOf(thing) + 1), xy(x, y + 20.5), { size: 12, weight: 700 });
    },
  );
}

export function drawBasket(stage: ManorStage, pen: Pen, chain: number, area: Rect): void {
  const isOpen = chain === CHAINS || chain < chainsOpen(stage.state);
  drawSlab(pen, area, isOpen ? (CHAIN_COLORS[chain] ?? '#8a6a4a') : '#4f7f66');
  placed(pen, { ...centreOf(area), opacity: isOpen ? 1 : 0.3 }, () => {
    if (chain === CHAINS)
      return drawLayers(pen, [
        ['M-16-2Q0-24 16-2z', '#5a3f2a'],
        [slab(-18, -3, 36, 6) + slab(-18, 5, 36, 6) + slab(-18, 13, 36, 6), '#c98f52'],
      ]);
    for (const x of [-9, 9])
      stampThing(stage, pen, chain * TIERS + Number(x > 0), { x, y: -9, scale: 0.7 });
    drawLayers(pen, [
      ['M-20-1H20L15 18H-15z', '#d9a05a'],
      ['M-17 6H17M-7-1V18M7-1V18', '#9a6430', 1.5],
    ]);
  });
}
