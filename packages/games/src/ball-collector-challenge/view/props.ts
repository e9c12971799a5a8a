/** The things that stand about in the five worlds. Each stands on the origin. */
import { at, range } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { drawEye, lit } from '../../kits/arcade/view/toon';
import { TINTS } from './pieces';

export function drawLollipop(pen: Pen, color: string): void {
  line(pen, [xy(0, 0), xy(0, -120)], '#fff7ee', 7);
  sphere(pen, xy(0, -145), 42, color);
  for (const turn of range(5)) {
    const half: [number, number] = turn % 2 ? [Math.PI, 0] : [0, Math.PI];
    arc(pen, xy(turn % 2 ? -3.5 : 3.5, -145), 7 * (turn + 1), half, {
      stroke: '#ffffffd8',
      width: 5,
    });
  }
  shape(pen, 'M0-96l-17-9v18l34-18v18z', lit(pen, '#b388ff', 18, 1, xy(0, -96)));
}

export function drawCupcake(pen: Pen, color: string): void {
  shape(pen, 'M-30-34L-22 0H22L30-34z', lit(pen, '#6fd3e8', 34, 1.2, xy(0, -17)));
  shape(pen, 'M-15-32l4 30M0-32v30M15-32l-4 30', { stroke: '#ffffff80', width: 2 });
  const icing = 'M-31-31q-12-14 6-21q-4-15 14-16q11-12 22 0q18 1 14 16q18 7 6 21q-31 9-62 0z';
  shape(pen, icing, lit(pen, color, 36, 1.2, xy(0, -50)));
  sphere(pen, xy(0, -79), 8, '#ff3b55');
  for (const index of range(7))
    disc(pen, xy(-24 + 8 * index, -40 - ((index * 11) % 18)), 2.2, at(TINTS.bright, index % 5));
}

export function drawCoral(pen: Pen, color: string): void {
  const branches =
    'M0 0V-62M0-18Q-26-22-26-52M0-30Q24-34 24-70M-24-38Q-42-42-42-62M22-48Q42-48 42-64M0-62q-10-8-10-24';
  shape(pen, branches, { stroke: darken(color, 0.25), width: 13 });
  placed(pen, xy(-1.5, -1), () => shape(pen, branches, { stroke: color, width: 9 }));
  shape(pen, branches, { stroke: lighten(color, 0.55), width: 2.5, dash: [0.1, 9] });
}

export function drawKelp(pen: Pen, color: string): void {
  shape(
    pen,
    'M-5 0q-18-35-3-70t-2-70q-8-30 12-62q-2 32 8 60t0 72t-3 70z',
    lit(pen, color, 100, 0.8, xy(0, -100)),
  );
}

export function drawFish(pen: Pen, color: string): void {
  shape(pen, 'M-14 0l-16-12q4 12 0 24zM-6-9q6-12 15-1z', darken(color, 0.15));
  oval(pen, xy(0, 0), 20, 12, lit(pen, color, 16, 0.8));
  shape(pen, 'M-7-10q4 10 0 20M2-11q4 11 0 22', { stroke: '#ffffffd0', width: 3 });
  drawEye(pen, xy(12, -2), 3, xy(1, 0));
}

export function drawPyramid(pen: Pen, color: string): void {
  shape(pen, 'M-130 0L0-140L130 0z', darken(color, 0.2));
  shape(pen, 'M-130 0L0-140L34 0z', lighten(color, 0.2));
  for (const course of range(6)) {
    const half = 18.5 * (course + 1);
    line(pen, [xy(-half, -120 + 20 * course), xy(half, -120 + 20 * course)], '#7a431f28', 1.5);
  }
}

export function drawPalm(pen: Pen, color: string): void {
  shape(pen, 'M0 0Q-6-70 16-130', { stroke: '#9a6234', width: 11 });
  shape(pen, 'M0 0Q-6-70 16-130', { stroke: '#c98a4e', width: 7, dash: [3, 11] });
  for (const angle of [-2.9, -2.2, -1.4, -0.6, 0.1, 2.7]) {
    placed(pen, { x: 16, y: -130, angle, scale: xy(1, Math.cos(angle) < 0 ? -1 : 1) }, () =>
      shape(pen, 'M0 0Q34-26 68 12Q34-2 0 0z', lit(pen, color, 40, 0.8)),
    );
  }
  for (const x of [10, 21]) sphere(pen, xy(x, -124), 6, '#7a4a26');
}

export function drawPeak(pen: Pen, color: string): void {
  shape(pen, 'M-190 0L-40-210L0-260L190 0z', color);
  shape(pen, 'M0-260L190 0H40L24-120L-8-170z', darken(color, 0.14));
  shape(pen, 'M0-260L62-175L34-186L16-160L-10-186L-36-164L-44-184L-68-171L-40-210z', '#ffffffe8');
}

export function drawCabin(pen: Pen, color: string): void {
  box(pen, rect(18, -92, 14, 34), 2, darken(color, 0.3));
  shape(pen, 'M-44 0V-46L0-80L44-46V0z', lit(pen, color, 50, 1, xy(0, -40)));
  shape(pen, 'M-52-42L0-83L52-42', { stroke: '#ffffff', width: 11 });
  box(pen, rect(-30, -34, 20, 34), [10, 10, 0, 0], darken(color, 0.45));
  box(pen, rect(6, -38, 24, 22), 3, '#ffe27a');
  shape(pen, 'M18-38v22M6-27h24', { stroke: darken(color, 0.4), width: 2 });
}

export function drawPlanet(pen: Pen, color: string): void {
  const ring = { stroke: lighten(color, 0.55), width: 6 };
  placed(pen, { angle: -0.35 }, () => shape(pen, 'M-72 0a72 17 0 0 1 144 0', ring));
  sphere(pen, xy(0, 0), 42, color);
  placed(pen, { angle: -0.35 }, () => shape(pen, 'M-72 0a72 17 0 0 0 144 0', ring));
}

export function drawRocket(pen: Pen, color: string): void {
  shape(pen, 'M-18-56Q-44-36-38 0L-14-20H14L38 0Q44-36 18-56z', lit(pen, color, 40, 1, xy(0, -30)));
  shape(pen, 'M0-150Q38-100 17-18H-17Q-38-100 0-150z', lit(pen, '#e8ecff', 60, 1, xy(0, -80)));
  shape(pen, 'M0-150Q12-134 18-116Q0-110-18-116Q-12-134 0-150z', color);
  disc(pen, xy(0, -84), 11, { fill: '#38b6ff', stroke: color, width: 4 });
}
