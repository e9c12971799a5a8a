import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  downward,
  fade,
  glow,
  inset,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Fraction } from '../../kits/puzzles/fractions';
import { drawFraction } from '../../kits/puzzles/view/fraction';

const VELVETS: Record<string, string> = { red: '#c02848', blue: '#2f48b8', green: '#1f8f60' };
const SUITS = ['#e8354a', '#3572e0', '#2a9e58', '#9548d8'];
export const CARD = rectAround(ORIGIN, 110, 124);

export function drawCard(pen: Pen, number: Fraction, place: number): void {
  const color = at(SUITS, place);
  box(pen, shifted(CARD, 3, 5), 14, '#10082850');
  box(pen, CARD, 14, {
    fill: downward(pen, CARD, ['#ffffff', '#fff0d6']),
    stroke: '#e0b050',
    width: 2,
  });
  box(pen, inset(CARD, 7), 9, { stroke: fade(color, 0.5), width: 1.5 });
  for (const side of [-1, 1]) star(pen, xy(36 * side, 43 * side), 7, color);
  drawFraction(pen, number, xy(0, 2), 60, color);
}

/** It stands on the origin. The rabbit is out by `rise`, from 0 to 1. */
export function drawHat(pen: Pen, rise: number): void {
  clipped(pen, rect(-40, -130, 80, 96), 0, () =>
    placed(pen, { y: -2 - 50 * rise }, () => {
      mirrored(pen, () =>
        placed(pen, { x: 7, y: -24, angle: 0.15 }, () => {
          oval(pen, ORIGIN, 6, 18, outlined('#ffffff', 1.4));
          oval(pen, ORIGIN, 2.8, 13, '#ffb8cc');
        }),
      );
      oval(pen, ORIGIN, 17, 15, lit(pen, '#ffffff', 26, 1.4));
      mirrored(pen, () => drawEye(pen, xy(7, -2), 3.2));
      shape(pen, 'M-2.5 3h5L0 6z', '#f0608a');
      shape(pen, 'M-5 8q3 2 5-2q2 4 5 2', { stroke: INK, width: 1.1 });
    }),
  );
  shape(pen, 'M-22-34H22L19 0H-19z', lit(pen, '#3f3868', 24, 1.5, xy(0, -18)));
  box(pen, rect(-21, -29, 42, 8), 0, '#ffc21f');
  box(pen, rectAround(xy(0, -35), 62, 7), 3.5, outlined('#4f4880', 1.4));
}

export function drawTheatre(pen: Pen, area: Rect, look: string): void {
  const velvet = VELVETS[look] ?? '#c02848';
  for (let x = area.x; x < area.x + area.width; x += 36) {
    const fold = { ...area, x, width: 37 };
    box(
      pen,
      fold,
      0,
      linear(pen, xy(x, 0), xy(x + 36, 0), [
        darken(velvet, 0.55),
        darken(velvet, 0.15),
        darken(velvet, 0.5),
      ]),
    );
  }
  const boards = { ...area, y: area.y + area.height * 0.8 };
  box(pen, boards, 0, downward(pen, boards, ['#b87a42', [0.25, '#5a3418']]));
  glow(pen, centreOf(area), area.height * 0.62, '#ffe9b0', 0.45);
  for (let x = area.x; x < area.x + area.width + 60; x += 60)
    oval(pen, xy(x, area.y + 6), 36, 24, { fill: velvet, stroke: '#ffc21f', width: 3 });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  clipped(pen, rectAround(ORIGIN, 90), 12, () => drawTheatre(pen, rectAround(ORIGIN, 90), value));
  placed(pen, { y: 40, scale: 0.8 }, () => drawHat(pen, 1));
}
