import { range, vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  contains,
  darken,
  disc,
  downward,
  glow,
  inset,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const FURS: Record<string, string> = { peach: '#ffa070', lime: '#a8e04a', violet: '#b88aff' };

export function drawWeaver(pen: Pen, look: string, wiggle: number): void {
  const fur = FURS[look] ?? '#ffa070';
  mirrored(pen, () =>
    range(4).forEach((leg) =>
      drawLimb(
        pen,
        [
          xy(12, 2 * leg),
          xy(28, -14 + 10 * leg + 2 * Math.sin(wiggle + leg)),
          xy(35 - leg, -2 + 10 * leg),
        ],
        darken(fur, 0.2),
        3.4,
      ),
    ),
  );
  star(pen, ORIGIN, 23, lit(pen, fur, 22, 1.4), { points: 18, waist: 0.9 });
  mirrored(pen, () => {
    drawEye(pen, xy(8, -2), 6.4, xy(-0.2, 0.6));
    oval(pen, xy(14, 8), 3.4, 2.2, '#ff5f8a80');
  });
  shape(pen, 'M-4 10q4 4 8 0', { stroke: INK, width: 1.6 });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.3 }, () => drawWeaver(pen, value, 0));
}

export function drawDew(pen: Pen, isFixed: boolean): void {
  if (isFixed) star(pen, ORIGIN, 22, outlined('#a8683a', 1.3), { points: 5, waist: 0.45 });
  else glow(pen, ORIGIN, 24, '#bff6ff', 0.5);
  sphere(pen, ORIGIN, isFixed ? 9 : 13, isFixed ? '#e8405a' : '#7fdcff');
  disc(pen, ORIGIN, isFixed ? 9 : 13, { stroke: '#ffffffc0', width: 1.2 });
}

export function drawHedgerow(pen: Pen, area: Rect, board: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#f0b878', [0.25, '#3f8f88'], '#123f50']));
  sprinkle(area, 26, (spot, roll) => disc(pen, spot, 10 + 26 * roll, '#fff3c210'));
  box(pen, inset(board, -4), 40, '#0c303f80');
  sprinkle(area, Math.round((area.width * area.height) / 800), (spot, roll) => {
    if (contains(inset(board, -22), spot) || spot.y < board.y * 0.5) return;
    placed(pen, { ...spot, angle: 9 * roll, scale: 0.7 + roll / 2 }, () => {
      if (roll > 0.92)
        return range(6).forEach((seed) =>
          sphere(pen, vec.fromAngle(seed * 1.26, seed < 5 ? 6 : 0), 5, '#7a3ab0'),
        );
      shape(pen, 'M-22 0Q0-22 24 0Q0 22-22 0z', outlined(blend('#1f7a58', '#7fc85a', roll), 0.8));
      shape(pen, 'M-22 0H16', { stroke: '#0f4a3a70', width: 1.2 });
    });
  });
}
