/** A café terrace: a painted table on patterned tiles, and ivory dominoes with a brass pin. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  clipped,
  disc,
  downward,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { halvesOf, HIDDEN } from '../line';

/** The side of half a tile, as it is drawn. */
export const HALF = 40;
export const TILE = rectAround(ORIGIN, 2 * HALF - 2, HALF - 2);

const INKS = ['#000000', '#1f6fd0', '#1c8c4a', '#d6342c', '#7b3fb8', '#d9660b', '#22304a'];
/** By number: its pips, on a grid of three by three that is counted along the rows. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '012678'];

/** Lying on its side, with its higher half on the left. */
export function drawDomino(pen: Pen, tile: number): void {
  const face = tile === HIDDEN ? ['#3f63c8', '#22357e'] : ['#fffdf4', '#f0e2c2'];
  box(pen, TILE, 6, { fill: downward(pen, TILE, face), stroke: '#6b4a2a', width: 1.2 });
  box(pen, inset(TILE, 2.5), 4, { stroke: '#ffffff90', width: 1.2 });
  if (tile === HIDDEN) return star(pen, ORIGIN, 11, '#ffe3b8', { points: 8, waist: 0.6 });
  line(pen, [xy(0, -14), xy(0, 14)], '#8a7250', 1.6);
  disc(pen, ORIGIN, 2.4, outlined('#f0b93c', 0.7));
  halvesOf(tile).forEach((pips, half) => {
    for (const cell of Array.from(at(PIPS, pips), Number)) {
      const spot = xy(
        (half - 0.5) * (HALF - 1) + 10 * ((cell % 3) - 1),
        10 * (Math.floor(cell / 3) - 1),
      );
      disc(pen, spot, 4, at(INKS, pips));
      disc(pen, xy(spot.x + 1.1, spot.y + 1.3), 1.2, '#ffffff60');
    }
  });
}

function drawFrond(pen: Pen): void {
  for (const leaf of range(7))
    placed(pen, { angle: 0.34 * (leaf - 3) }, () => {
      shape(pen, 'M0 0Q34-15 74 0Q34 12 0 0z', outlined(leaf % 2 ? '#2fa352' : '#4cc463', 1));
      shape(pen, 'M4 0H66', { stroke: '#1b6e38', width: 1 });
    });
}

export function drawFloor(
  pen: Pen,
  area: Rect,
  plants: readonly (Vec & { angle: number })[],
): void {
  box(pen, area, 0, '#7c3520');
  for (const row of range(Math.ceil(area.height / 48)))
    for (const column of range(Math.ceil(area.width / 48))) {
      const slab = rect(area.x + 48 * column + 1, area.y + 48 * row + 1, 46, 46);
      box(pen, slab, 3, blend('#c9603a', '#b04e2e', ((row * 2 + column * 3) % 5) / 4));
      star(pen, centreOf(slab), 15, (row + column) % 2 ? '#f2c27a50' : '#7c352050', {
        points: 4,
        waist: 0.5,
      });
    }
  for (const plant of plants) placed(pen, plant, () => drawFrond(pen));
}

export function drawCoffee(pen: Pen): void {
  shadow(pen, xy(4, 5), 25, 25);
  disc(pen, ORIGIN, 20, outlined('#fdf6e8', 1));
  disc(pen, ORIGIN, 17, { stroke: '#2b7fd0', width: 1.5 });
  box(pen, rect(8, -3, 12, 6), 3, outlined('#ffffff', 1));
  disc(pen, ORIGIN, 12, outlined('#ffffff', 1));
  disc(pen, ORIGIN, 9, { fill: '#6a3514', stroke: '#d19a5a', width: 2 });
}

export function drawTabletop(pen: Pen, top: Rect): void {
  box(pen, shifted(top, 3, 7), 18, '#2a0c0460');
  box(pen, top, 18, outlined('#f7cf5a', 1.5));
  const planks = inset(top, 7);
  clipped(pen, planks, 12, () => {
    for (const plank of range(Math.ceil(planks.height / 44))) {
      const board = rect(planks.x, planks.y + 44 * plank, planks.width, 44);
      box(pen, board, 0, blend('#12909a', '#0d7a88', ((plank * 2) % 3) / 2));
      line(pen, [board, xy(board.x + board.width, board.y)], '#07525e', 1.2);
      for (let x = (plank * 67) % 110; x < board.width; x += 110)
        shape(pen, `M${board.x + x} ${board.y + 12 + (x % 21)}q20-4 46 1`, {
          stroke: '#ffffff1c',
          width: 1.5,
        });
    }
    glow(pen, xy(planks.x + planks.width * 0.3, planks.y), planks.width, '#fff3c0', 0.28);
  });
}
