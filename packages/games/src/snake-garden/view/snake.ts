import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  easeOut,
  finish,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { Breed } from '../state';

export type Face = 'calm' | 'hungry' | 'dizzy' | 'glad';

export const SKINS: Record<Breed, { skin: string; marks: string }> = {
  grass: { skin: '#3d7bff', marks: '#9be7ff' },
  python: { skin: '#a75be8', marks: '#ffd1f2' },
  coral: { skin: '#f5423c', marks: '#ffe9a8' },
  corn: { skin: '#ffb21f', marks: '#d9480f' },
};

const GIRTH = 23;
const TAPER = 22;
/** Points along the spine, for each cell. */
export const BEADS = 6;

/** Facing right. */
export function drawHead(pen: Pen, snake: Breed, face: Face, tongue: number): void {
  const { skin } = SKINS[snake];
  if (tongue > 0)
    placed(pen, { x: 8 + 10 * tongue }, () =>
      shape(pen, 'M0 0h11l4-3M11 0l4 3', { stroke: '#ff3d6e', width: 2.2 }),
    );
  shape(
    pen,
    'M-13 0c0-12 7-16 14-16c10 0 18 8 18 16s-8 16-18 16c-7 0-14-4-14-16z',
    lit(pen, skin, 22, 1.8),
  );
  if (face === 'hungry') {
    oval(pen, xy(14, 0), 6.5, 10, outlined('#8f1440', 1.4));
    oval(pen, xy(13, 0), 3, 5, '#ff7d9c');
  } else shape(pen, 'M11-8q7 8 0 16', { stroke: darken(skin, 0.65), width: 1.5 });
  for (const side of [-1, 1]) {
    const eye = xy(0, 8.5 * side);
    if (face === 'calm' || face === 'hungry') drawEye(pen, eye, 6, xy(0.9, 0));
    else
      placed(pen, eye, () => {
        disc(pen, ORIGIN, 6, outlined(face === 'dizzy' ? '#ffffff' : skin, 1.2));
        shape(pen, face === 'dizzy' ? 'M-3-3l6 6M3-3l-6 6' : 'M1-3.5q-5 3.5 0 7', {
          stroke: INK,
          width: 1.8,
        });
      });
  }
}

/** `spine` begins at the head, and has a gap where it is underground. `swellAt` widens a bead. */
export function drawBody(
  pen: Pen,
  snake: Breed,
  spine: readonly (Vec | undefined)[],
  swellAt: (bead: number) => number,
): void {
  const { skin, marks } = SKINS[snake];
  const girthAt = (bead: number): number =>
    GIRTH * (0.3 + 0.7 * easeOut(Math.min(1, (spine.length - 1 - bead) / TAPER))) + swellAt(bead);
  const coat = (color: string, shift: Vec, widthOf: (girth: number) => number): void => {
    pen.beginPath();
    spine.forEach((point, bead) => {
      if (!point) return;
      const { x, y } = vec.add(point, shift);
      const radius = widthOf(girthAt(bead)) / 2;
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, TAU);
    });
    finish(pen, color);
  };
  coat('#173a1a40', xy(2, 4), (girth) => girth + 2);
  coat(darken(skin, 0.68), ORIGIN, (girth) => girth + 3.4);
  coat(darken(skin, 0.18), ORIGIN, (girth) => girth);
  coat(skin, xy(-1, -1.6), (girth) => girth * 0.8);
  spine.forEach((point, bead) => {
    if (point && bead > 3 && bead % 4 === 0)
      star(pen, point, girthAt(bead) * (bead % 8 ? 0.19 : 0.3), marks, { points: 4, waist: 0.7 });
  });
}

/** Curled round the origin, about 110 units across. */
export function drawCoil(pen: Pen, snake: Breed, face: Face): void {
  const spine = range(56).map((bead) => vec.fromAngle(-0.5 - bead * 0.108, 44 - bead * 0.17));
  drawBody(pen, snake, spine, () => 0);
  placed(pen, { ...at(spine, 0), angle: 1.3, scale: 1.2 }, () => drawHead(pen, snake, face, 0.8));
}

export function drawSnakePortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 0.75, x: -3 }, () => drawCoil(pen, value as Breed, 'calm'));
}
