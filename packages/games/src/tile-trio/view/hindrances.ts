import {
  box,
  disc,
  formatScore,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { State } from '../state';

export const LESSONS = {
  faceDown: t('Plain biscuits turn over once they are uncovered'),
  hot: t('Hot biscuits cool as you take others'),
  locked: t('Take the key to open the padlocks'),
  mouse: t('The mouse keeps a place until you pack five threes'),
};

const RIM = rect(-23, -24, 46, 47);
const GOLD = '#ffc21f';

function drawCount(pen: Pen, count: number, color: string): void {
  disc(pen, xy(14, 14), 10.5, outlined(color, 1.4));
  text(pen, formatScore(count), xy(14, 14), { size: 15, weight: 700, color: '#ffffff' });
}

/** The heat, padlock or key on a tile of the heap, if it has one. */
export function drawHindrance(pen: Pen, { tiles, taken }: State, tile: number): void {
  const { coolsAfter = 0, key } = tiles[tile] ?? {};
  if (coolsAfter > taken.length) {
    box(pen, RIM, 10, { fill: '#ff5a1f40', stroke: '#f0401a', width: 3.5 });
    shape(pen, 'M-12-14q-5-5 0-9t0-8M0-16q-5-5 0-9t0-8M12-14q-5-5 0-9t0-8', {
      stroke: '#ffffff',
      width: 2.6,
    });
    drawCount(pen, coolsAfter - taken.length, '#d8300f');
  } else if (key !== undefined && !taken.includes(key)) {
    box(pen, RIM, 10, { fill: '#30406030', stroke: '#46557f', width: 3.5 });
    shape(pen, 'M8 9V4a5 5 0 0 1 10 0V9', { stroke: INK, width: 3 });
    box(pen, rect(3, 8, 20, 16), 4, outlined(GOLD, 1.5));
    disc(pen, xy(13, 16), 2.6, INK);
  } else if (tiles.some((other) => other.key === tile)) {
    box(pen, RIM, 10, { stroke: GOLD, width: 4 });
    shape(pen, 'M-4 12H22V23H17V18H14V22H10V18H-4z', outlined(GOLD, 1.5));
    disc(pen, xy(-9, 15), 8, outlined(GOLD, 1.5));
    disc(pen, xy(-9, 15), 3, INK);
  }
}

export function drawMouse(pen: Pen, threesLeft: number): void {
  placed(pen, { y: -2 }, () => {
    mirrored(pen, () => {
      disc(pen, xy(13, -12), 9, outlined('#b8b0c8', 1.3));
      disc(pen, xy(13, -12), 5, '#ffb0c8');
    });
    oval(pen, xy(0, 3), 16, 15, lit(pen, '#b8b0c8', 16, 1.3));
    mirrored(pen, () => {
      disc(pen, xy(6, 0), 2.2, INK);
      shape(pen, 'M6 7l14-2M6 9l13 3', { stroke: INK, width: 0.9 });
    });
    disc(pen, xy(0, 7), 3, '#f0608f');
  });
  drawCount(pen, threesLeft, '#5a48b8');
}
