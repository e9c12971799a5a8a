/** Nibs and his pod, which points right, and what he cooks. */
import { PI } from '@playloft/engine/rules';
import {
  box,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const ENAMELS: Record<string, string> = { kettle: '#3fc8d8', skillet: '#8f7ae0', wok: '#f0553c' };

function drawHamster(pen: Pen): void {
  mirrored(pen, () => disc(pen, xy(9, -10), 4.6, outlined('#e8903a', 1)));
  oval(pen, ORIGIN, 13, 12, outlined('#ffb04a', 1));
  mirrored(pen, () => {
    oval(pen, xy(5.5, 5), 6.5, 5.5, '#fff3dc');
    disc(pen, xy(5, -2.5), 2.2, INK);
    disc(pen, xy(4.4, -3.2), 0.8, '#ffffff');
  });
  box(pen, rect(-2, 4, 4, 4.5), 1, { fill: '#ffffff', stroke: INK, width: 0.6 });
  oval(pen, xy(0, 2), 2.2, 1.6, '#f0607a');
}

/** He stays upright, whichever way the pod is turned. */
export function drawPod(pen: Pen, pod: string, angle: number): void {
  placed(pen, { angle }, () => {
    shape(pen, 'M-18-8L-31-11V11L-18 8z', lit(pen, '#8d97bd', 30, 1.6));
    shape(
      pen,
      'M4-18Q-12-34-27-29L-17-10zM4 18Q-12 34-27 29L-17 10z',
      lit(pen, '#ffd23f', 34, 1.8),
    );
    shape(
      pen,
      'M-22 0Q-22-22 0-22Q20-20 37 0Q20 20 0 22Q-22 22-22 0z',
      lit(pen, ENAMELS[pod] ?? INK, 28, 2),
    );
    shape(pen, 'M26-9L37 0L26 9Q29 0 26-9z', '#fff3dc');
  });
  disc(pen, ORIGIN, 17, { fill: '#27306a', stroke: '#e9f6ff', width: 2 });
  placed(pen, { y: 1 }, () => drawHamster(pen));
}

export function drawPodPortrait(pen: Pen, pod: string): void {
  placed(pen, { scale: 1.2 }, () => drawPod(pen, pod, -PI / 2));
}

export function drawFlame(pen: Pen, length: number): void {
  placed(pen, { x: -29, scale: xy(length / 100, 1) }, () => {
    glow(pen, xy(-40, 0), 70, '#ff8a2b', 0.45);
    shape(pen, 'M0-9Q-30-32-70-20L-58-13L-100 0L-58 13L-70 20Q-30 32 0 9z', '#ff6a2b');
    shape(pen, 'M0-7Q-30-22-74 0Q-30 22 0 7z', '#ffc93f');
    shape(pen, 'M0-5Q-16-11-40 0Q-16 11 0 5z', '#fffbe0');
  });
}

export function drawKernel(pen: Pen): void {
  glow(pen, ORIGIN, 22, '#ffd23f', 0.5);
  shape(pen, 'M0 11Q-11 0-8-7Q0-13 8-7Q11 0 0 11z', lit(pen, '#ffc21f', 11, 1.4));
  oval(pen, xy(0, 4), 2.4, 4.4, '#fff6d0');
}

export function drawPopcorn(pen: Pen): void {
  const puffs = [
    [-9, 3, 7],
    [10, 2, 6.5],
    [-5, -7, 8],
    [5, -8, 6],
    [1, 4, 9.5],
  ] as const;
  for (const [x, y, radius] of puffs) disc(pen, xy(x, y), radius + 1.3, '#b5803a');
  for (const [x, y, radius] of puffs)
    disc(
      pen,
      xy(x, y),
      radius,
      radial(pen, xy(x - 2, y - 3), radius * 1.4, ['#ffffff', '#ffe08a']),
    );
  shape(pen, 'M-6 10Q1 6 7 11Q1 17-6 10z', '#d9822b');
}
