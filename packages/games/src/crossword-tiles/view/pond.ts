/** The water, its lilies, the tiles and the dragonfly. Each piece fills a square of 40. */
import { range, TAU } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  drawSlab,
  type Grid,
  inset,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import { BLANK, bonusAt, SIZE, worthOf } from '../board';
import { t } from '../messages';

export const PETALS = { 2: '#ff9ac8', 3: '#ffc93c' };

export function drawPad(pen: Pen, color: string): void {
  placed(pen, { x: 1, y: 2 }, () => disc(pen, ORIGIN, 18, '#06404a50'));
  shape(pen, 'M7-11L8-16A18 18 0 1 0 15-10z', lit(pen, color, 20, 1));
}

export function drawLily(pen: Pen, color: string): void {
  for (const [scale, shade] of [
    [1, color],
    [0.76, lighten(color, 0.5)],
  ] as const)
    for (const petal of range(8))
      placed(pen, { scale, angle: (petal + (scale < 1 ? 0.5 : 0)) * (TAU / 8) }, () =>
        shape(pen, 'M0 0Q-11-11 0-20Q11-11 0 0z', {
          fill: shade,
          stroke: darken(color, 0.3),
          width: 0.7,
        }),
      );
  disc(pen, ORIGIN, 9, lighten(color, 0.7));
}

export function drawWater(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#0f7a80', '#0a4a62']));
  sprinkle(area, 22, (spot, roll) =>
    oval(pen, spot, 14 + 30 * roll, 5 + 9 * roll, { stroke: '#ffffff1c', width: 1.5 }),
  );
  sprinkle(area, 26, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.9 + 1.2 * roll, angle: 20 * roll }, () => {
      drawPad(pen, '#2f9a5c');
      if (roll > 0.7) placed(pen, { scale: 0.6 }, () => drawLily(pen, PETALS[2]));
    }),
  );
}

export function drawPond(pen: Pen, grid: Grid): void {
  box(pen, inset(grid.area, -3), 10, {
    fill: downward(pen, grid.area, ['#4fd0cf', '#2aa8bc']),
    stroke: '#c9f5e8',
    width: 2,
  });
  for (const cell of range(SIZE * SIZE)) {
    const { letter, word } = bonusAt(cell);
    box(pen, inset(grid.cell(cell), 1), 6, '#0a5a7430');
    placed(pen, { ...grid.centre(cell), scale: grid.cellSize / 40 }, () => {
      if (word > 1) drawLily(pen, PETALS[word === 2 ? 2 : 3]);
      else if (letter > 1) drawPad(pen, letter === 2 ? '#9be07a' : '#35b060');
      if (word * letter > 1)
        text(pen, t('×{times}', { times: word * letter }), xy(0, 1), {
          size: 14,
          weight: 700,
          color: word > 1 ? '#8a1f50' : '#0c4428',
        });
    });
  }
}

export function drawTile(pen: Pen, letter: string, color = '#fff1cf'): void {
  drawSlab(pen, rectAround(ORIGIN, 38), color, 8);
  if (letter === BLANK) return star(pen, xy(0, -2), 9, '#e0b870');
  const worth = worthOf(letter);
  text(pen, letter.toUpperCase(), xy(-2, -2), {
    size: 25,
    weight: 700,
    color: worth > 0 ? '#3a2a20' : '#c2457e',
  });
  if (worth > 0) text(pen, String(worth), xy(13, 9), { size: 11, weight: 700, color: '#7a5a34' });
}

export function drawDragonfly(pen: Pen, timeMs: number): void {
  mirrored(pen, () => {
    for (const angle of [-0.3, 0.3])
      placed(pen, { y: -4, angle: angle + 0.1 * Math.sin(timeMs / 130) }, () =>
        oval(pen, xy(12, 0), 11, 4, { fill: '#ffffffd8', stroke: '#5a48b0', width: 0.8 }),
      );
  });
  drawLimb(pen, [xy(0, 0), xy(0, 12), xy(2, 19)], '#b04af0', 3.6);
  oval(pen, xy(0, -3), 4, 6, lit(pen, '#b04af0', 8, 0.9));
  disc(pen, xy(0, -12), 6.4, lit(pen, '#d080ff', 8, 0.9, xy(0, -12)));
  mirrored(pen, () => drawEye(pen, xy(3.4, -14), 3));
  shape(pen, 'M-2-9Q0-7 2-9', { stroke: INK, width: 0.8 });
}
