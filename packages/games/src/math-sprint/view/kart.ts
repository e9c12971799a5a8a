/** A kart from the side, facing right. It stands on the origin, and is about 80 units long. */
import {
  box,
  darken,
  disc,
  fade,
  type Fill,
  lighten,
  linear,
  ORIGIN,
  type Paint,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { type Animal, drawPortrait, type Mood } from '../../kits/rivals/view/portrait';

export interface Driver {
  animal: Animal;
  color: string;
}

export const DRIVERS: Driver[] = [
  { animal: 'cat', color: '#ff3d5a' },
  { animal: 'tiger', color: '#2f86e8' },
  { animal: 'frog', color: '#a259e6' },
  { animal: 'panda', color: '#17b26a' },
];
export const BODY_AREA = rect(-48, -78, 98, 80);

const INK = '#241a45';
const SHELL = 'M-36-10V-27Q-36-31-30-31H-22L-16-21H6L12-28Q34-24 43-15Q45-9 39-9z';

export function drawBody(pen: Pen, { animal, color }: Driver, mood: Mood): void {
  const inked = (fill: Fill): Paint => ({ fill, stroke: INK, width: 1.8 });
  shape(pen, 'M-34-30L-38-40', { stroke: INK, width: 3 });
  shape(pen, 'M-46-45L-28-41V-37H-46z', inked(darken(color, 0.2)));
  box(pen, rect(-17, -38, 22, 22), 8, inked('#fff4e2'));
  placed(pen, { x: -5, y: -49, angle: -0.08, scale: 0.82 }, () => drawPortrait(pen, animal, mood));
  shape(pen, 'M18-24L10-34M7-31L13-37', { stroke: INK, width: 3 });
  shape(
    pen,
    SHELL,
    inked(linear(pen, xy(0, -31), xy(0, -9), [lighten(color, 0.35), color, darken(color, 0.2)])),
  );
  shape(pen, 'M14-24Q28-21 36-16', { stroke: fade('#ffffff', 0.7), width: 2.2 });
  star(pen, xy(0, -14.5), 5.5, '#ffffff');
}

export function drawWheels(pen: Pen, turn: number): void {
  for (const [x, radius] of [
    [-23, 11],
    [25, 9],
  ] as const) {
    placed(pen, { x, y: -radius, angle: turn }, () => {
      disc(pen, ORIGIN, radius, INK);
      disc(pen, ORIGIN, radius * 0.58, '#e6e9f5');
      star(pen, ORIGIN, radius * 0.55, '#8d93b8', { points: 4, waist: 0.35 });
    });
  }
}

export function drawFlame(pen: Pen, length: number): void {
  placed(pen, { x: -37, y: -19, scale: xy(length, 1) }, () => {
    shape(pen, 'M0-7Q-16-10-44 0Q-16 10 0 7z', '#ff8a2a');
    shape(pen, 'M0-4Q-10-5-26 0Q-10 5 0 4z', '#fff3a0');
  });
}
