/** The wheel of letters, and where it and the crossword sit. */
import { at, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  drawSlab,
  fade,
  lighten,
  line,
  type Pen,
  placed,
  radial,
  rect,
  type Rect,
  shadow,
  shape,
  shifted,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';

export interface Layout {
  board: Rect;
  centre: Vec;
  radius: number;
}

export const INK = '#2a2150';
export const LETTER_RADIUS = 27;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (!portrait)
    return {
      board: rect(width / 2 - 345, 20, 400, height - 40),
      centre: xy(width / 2 + 210, height / 2 + 30),
      radius: 122,
    };
  const radius = 108;
  return {
    board: rect(12, 12, width - 24, height - 2 * radius - 78),
    centre: xy(width / 2, height - radius - 10),
    radius,
  };
}

export function seatOf({ centre, radius }: Layout, seat: number, count: number): Vec {
  return vec.add(centre, vec.fromAngle((seat * TAU) / count - TAU / 4, radius - LETTER_RADIUS - 7));
}

export function drawDish(pen: Pen, { centre, radius }: Layout): void {
  shadow(pen, vec.add(centre, xy(3, 8)), radius * 1.12, radius * 1.12, 0.45);
  disc(pen, centre, radius, {
    fill: radial(pen, centre, radius, ['#ffffff', '#f3ecfa']),
    stroke: '#ffffff',
    width: 3,
  });
  disc(pen, centre, radius - 5, { stroke: fade(INK, 0.08), width: 2 });
  placed(pen, centre, () =>
    shape(pen, 'M-10-5h4l11 10h5m-3-3l3 3-3 3M-10 5h4l11-10h5m-3-3l3 3-3 3', {
      stroke: fade(INK, 0.45),
      width: 2.2,
    }),
  );
}

export function drawLetters(
  pen: Pen,
  letters: readonly string[],
  spots: readonly Vec[],
  spelt: readonly number[],
  accent: string,
  finger?: Vec,
): void {
  line(
    pen,
    [...spelt.map((index) => at(spots, index)), ...(finger ? [finger] : [])],
    fade(accent, 0.8),
    9,
  );
  letters.forEach((letter, index) => {
    const chosen = spelt.includes(index);
    if (chosen)
      disc(pen, at(spots, index), LETTER_RADIUS, {
        fill: accent,
        stroke: lighten(accent, 0.5),
        width: 2,
      });
    text(pen, letter.toUpperCase(), at(spots, index), {
      size: 38,
      weight: 600,
      color: chosen ? '#ffffff' : INK,
    });
  });
}

export function drawSquare(pen: Pen, area: Rect, letter: string, color: string): void {
  drawSlab(pen, area, color, area.width / 5);
  text(pen, letter.toUpperCase(), centreOf(shifted(area, 0, -1.5)), { size: area.width * 0.68 });
}
