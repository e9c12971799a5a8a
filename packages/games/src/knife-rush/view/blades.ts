/** The point is at the origin and the handle below it. */
import {
  box,
  darken,
  disc,
  linear,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import type { Blade } from '../rules';
import { PALETTE } from './art';

const EDGE = { stroke: '#2b2440', width: 1.4 };

function drawHilt(pen: Pen, grip: string): void {
  box(pen, rect(-4.5, 49, 9, 28), 3, {
    ...EDGE,
    fill: linear(pen, xy(-5, 0), xy(5, 0), [grip, darken(grip, 0.4)]),
  });
  shape(pen, 'M-4 56l8 2M-4 62l8 2M-4 68l8 2', { stroke: darken(grip, 0.65), width: 1.3 });
  box(pen, rect(-11.5, 45, 23, 6), 3, { ...EDGE, fill: PALETTE.gold });
  disc(pen, xy(0, 79), 5, { ...EDGE, fill: PALETTE.gold });
}

const BLADES: Record<Blade, (pen: Pen) => void> = {
  dagger(pen) {
    shape(pen, 'M0 0Q9 18 7 46H-7Q-9 18 0 0z', { ...EDGE, fill: PALETTE.steel });
    shape(pen, 'M0 2Q8 18 6.3 46H0z', '#9fb0cc');
    drawHilt(pen, '#35d0c0');
  },
  cleaver(pen) {
    shape(pen, 'M-5 0L0 8 5 2Q10 22 8 46H-7z', { ...EDGE, fill: PALETTE.steel });
    for (const y of [18, 28, 38]) disc(pen, xy(0.5, y), 3, '#6b7594');
    drawHilt(pen, '#ffd84a');
  },
  kris(pen) {
    shape(pen, 'M0 0Q8 8 3 15Q11 23 5 31Q11 39 7 46H-7Q-3 39-8 31Q-2 23-7 15Q0 8 0 0z', {
      ...EDGE,
      fill: linear(pen, ORIGIN, xy(0, 46), ['#fff3a0', '#ff6a2b']),
    });
    drawHilt(pen, '#9b5cf5');
  },
  carrot(pen) {
    shape(pen, 'M0 58L-11 78-4 74 0 84 4 74 11 78z', { ...EDGE, fill: '#4fc44a' });
    shape(pen, 'M0 0Q8 26 8 56Q0 64-8 56Q-8 26 0 0z', { ...EDGE, fill: '#ff8f24' });
    shape(pen, 'M-4 22h5M7 34H1M-7 46h6', { stroke: '#b8500f', width: 1.4 });
  },
};

export function drawKnife(pen: Pen, blade: Blade = 'dagger'): void {
  BLADES[blade](pen);
}

export const drawBladeCard = cardsOf(BLADES, (pen, blade) =>
  placed(pen, { x: 30, y: -38, angle: 0.67, scale: 1.15 }, () => drawKnife(pen, blade)),
);
