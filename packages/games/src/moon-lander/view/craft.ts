/** The lander, her pilot and her parcels, each drawn round the origin. */
import {
  arc,
  box,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { PARCEL_SIZE } from '../cargo';
import type { Parcel } from '../state';

const PAINTS: Record<string, string> = { postbox: '#f0443c', tanker: '#5fc0f0', turtle: '#5fc060' };

export function drawRabbit(pen: Pen, fur = '#fff6ee'): void {
  mirrored(pen, () => {
    shape(pen, 'M2-6Q0-22 6-23Q12-20 8-4z', outlined(fur, 1));
    shape(pen, 'M5-9L6-18', { stroke: '#ff9db5', width: 2 });
  });
  oval(pen, ORIGIN, 11, 9.5, outlined(fur, 1));
  mirrored(pen, () => {
    oval(pen, xy(4.5, -1), 1.6, 2.2, INK);
    oval(pen, xy(7.5, 3), 2, 1.4, '#ffb3c2');
  });
  shape(pen, 'M0 2v2m-3 1q3 2 3-1q0 3 3 1', { stroke: '#b04a68', width: 1 });
}

export function drawFlame(pen: Pen, flicker: number): void {
  placed(pen, { y: 19, scale: xy(1, 1 + 0.25 * flicker) }, () => {
    glow(pen, xy(0, 14), 40, '#ffb347', 0.5);
    shape(pen, 'M-9 0Q-13 18 0 40Q13 18 9 0z', '#ff8a2b');
    shape(pen, 'M-5 0Q-7 12 0 24Q7 12 5 0z', '#fff3b0');
  });
}

export function drawCraft(pen: Pen, craft: string): void {
  mirrored(pen, () => {
    drawLimb(pen, [xy(15, 8), xy(24, 15), xy(25, 23)], '#c9d2e8', 3);
    drawLimb(pen, [xy(20, 24), xy(30, 24)], '#ffd23f', 3);
  });
  shape(pen, 'M-7 13H7L10 21H-10z', lit(pen, '#7d86a8', 20, 1.4));
  disc(pen, xy(0, -12), 19, '#2a3a7ad0');
  placed(pen, { y: -8, scale: 0.95 }, () => drawRabbit(pen));
  disc(pen, xy(0, -12), 19, { fill: '#bfefff28', stroke: '#d5f4ff', width: 1.5 });
  arc(pen, xy(0, -12), 15, [3.5, 4.2], { stroke: '#ffffffd0', width: 2.2 });
  shape(pen, 'M-24-2Q0 3 24-2Q26 16 0 17Q-26 16-24-2z', lit(pen, PAINTS[craft] ?? INK, 24, 1.8));
  box(pen, rect(-6.5, 4.5, 13, 9), 1, '#fff6ee');
  shape(pen, 'M-6 5L0 10L6 5', { stroke: '#b04a68', width: 1 });
}

export function drawCraftPortrait(pen: Pen, craft: string): void {
  placed(pen, { y: 4, scale: 1.45 }, () => drawCraft(pen, craft));
}

export function drawParcel(pen: Pen, parcel: Parcel): void {
  switch (parcel) {
    case 'crate':
      box(pen, rectAround(ORIGIN, PARCEL_SIZE), 3, lit(pen, '#e0a866', 18, 1.8));
      shape(pen, 'M0-15V15M-15 0H15', { stroke: '#e8364f', width: 3 });
      return box(pen, rect(5, -11, 7, 7), 1, '#ffffff');
    case 'anvil':
      return shape(
        pen,
        'M-22-12H17V-4Q7-3 7 4L15 10V15H-15V10L-7 4Q-7-3-12-4Q-20-6-22-12z',
        lit(pen, '#8d97bd', 20, 1.8),
      );
    case 'eggs':
      for (const x of [-9, 9, 0]) oval(pen, xy(x, -5), 7, 10, lit(pen, '#fff3dc', 16, 1.3));
      return shape(
        pen,
        'M-17-1H17L13 15H-13zM-15 7H15M-5-1V15M5-1V15',
        lit(pen, '#e0a04e', 18, 1.5),
      );
    case 'balloon':
      shape(pen, 'M0 13l-4 5h8z', '#c22f78');
      oval(pen, xy(0, -4), 17, 19, lit(pen, '#ff5fa8', 20, 1.6));
      return star(pen, xy(0, -3), 9, '#fff3b0');
    case 'ice-cream':
      shape(pen, 'M-12-2H12L0 19zM-7 3l9 10M7 3l-9 10', lit(pen, '#e0a866', 18, 1.4));
      shape(
        pen,
        'M-14 0a14 15 0 1 1 28 0q-4 4-7 0q-3 6-7 0q-4 4-7 0q-4 4-7 0z',
        lit(pen, '#ffb3d1', 20, 1.5),
      );
      return sphere(pen, xy(0, -19), 4, '#f0364f');
    case 'lantern':
      glow(pen, ORIGIN, 60, '#ffe27a', 0.6);
      box(pen, rect(-10, -10, 20, 22), 5, outlined('#fff0a0', 1.6));
      return shape(pen, 'M-13-9L0-18L13-9zM-13 11H13V15H-13z', lit(pen, '#e08a2b', 18, 1.5));
  }
}
