/** The faces of the dials, and the seal that a lock shares with its clue. */
import { at, PI, range, TAU, vec } from '@playloft/engine/rules';
import {
  disc,
  formatScore,
  ORIGIN,
  type Pen,
  placed,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { CURIO_PAINTS } from '../../kits/curios/names';
import type { Code } from '../state';

/** No two have the same emblem, so that none need be told by hue alone. */
const SEALS: Record<Code, readonly [wax: string, emblem: string]> = {
  colours: ['#c9304a', 'M0 6C-11-1-5-9 0-3C5-9 11-1 0 6z'],
  count: ['#2f9a54', 'M-5 6Q-8-6 6-6Q8 6-5 6z'],
  arrows: ['#2a7fd0', 'M0-7Q11 6 0 6T0-7z'],
  clock: ['#b5652f', 'M-5-6H5L-5 6H5z'],
  cipher: ['#7a45c9', 'M-6 5L-7-4L-3 0L0-6L3 0L7-4L6 5z'],
  sums: ['#1f8f8a', 'M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2z'],
  dark: ['#2a2560', 'M2-6A6 6 0 1 0 6 3A6 6 0 0 1 2-6z'],
  threads: ['#d0488f', 'M-7-4L7 4V-4L-7 4z'],
  series: ['#d97a14', 'M-6-6H-2V-2H2V2H6V6H-6z'],
  gaps: ['#5a6488', 'M0-7L6 0L0 7L-6 0z'],
  voyage: ['#14609a', 'M-4 7V-7L7-3L-2 1V7z'],
  scales: ['#7a8a1f', 'M0-7L7 5H-7z'],
  belts: ['#8a2a2a', 'M2-7L-5 1H-1L-2 7L5-2H1z'],
};

export function drawSeal(pen: Pen, code: Code): void {
  const [wax, emblem] = SEALS[code];
  star(pen, ORIGIN, 13, lit(pen, wax, 14, 1.2), { points: 11, waist: 0.86 });
  disc(pen, ORIGIN, 9.4, { stroke: '#ffffff50', width: 0.9 });
  shape(pen, emblem, '#fff3c9');
}

export function drawSpots(pen: Pen, face: number, radius: number): void {
  for (const spot of range(face + 1))
    disc(
      pen,
      vec.fromAngle((spot * TAU) / (face + 1), face === 0 ? 0 : radius),
      radius / 3.4,
      '#ffffff',
    );
}

/** Colours carry a number of spots too. A wheel's first face is clockwise. */
export function drawFaceOf(pen: Pen, code: Code, face: number): void {
  if (code === 'arrows')
    return placed(pen, { angle: (face * PI) / 2 }, () =>
      shape(pen, 'M-15-5H1V-13L16 0L1 13V5H-15z', outlined('#3f97f0', 1.5)),
    );
  if (code === 'belts')
    return placed(pen, { scale: xy(face === 0 ? 1 : -1, 1) }, () =>
      shape(
        pen,
        'M-6 15A16 16 0 1 1 14-5H20L11 8L1-5H7A9 9 0 1 0-3 8z',
        outlined(face === 0 ? '#ff8a3d' : '#3fc9a0', 1.5),
      ),
    );
  if (code !== 'colours')
    return text(pen, formatScore(face), xy(0, 1), { size: 32, weight: 700, color: INK });
  disc(pen, ORIGIN, 16, outlined(at(CURIO_PAINTS, face), 1.5));
  drawSpots(pen, face, 8);
}
