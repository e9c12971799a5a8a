import { vec, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Move } from '../rules';
import type { Frog, State } from '../state';

export type ClimbStage = Stage<State, Move>;

const SKINS: Record<Frog, { skin: string; toes: string }> = {
  lime: { skin: '#7be02f', toes: '#ff8a1f' },
  dart: { skin: '#2f8fff', toes: '#ffe14d' },
  tomato: { skin: '#ff4a33', toes: '#ffd0a0' },
  moon: { skin: '#e6dcff', toes: '#a96bff' },
};

/** Her feet are at the origin when she crouches. `leap` stretches her legs, from 0 to 1. */
export function drawFrog(pen: Pen, frog: Frog, leap: number, gaze: Vec): void {
  const { skin, toes } = SKINS[frog];
  const drawToes = (spot: Vec): void => {
    for (const toe of [xy(-4, 2), xy(0, 4), xy(4, 2)])
      disc(pen, vec.add(spot, toe), 2.7, outlined(toes, 0.9));
  };
  mirrored(pen, () => {
    const foot = vec.mix(xy(17, -4), xy(11, 15), leap);
    drawLimb(pen, [xy(8, -11), vec.mix(xy(24, -18), xy(16, 0), leap), foot], darken(skin, 0.1), 6);
    drawToes(foot);
  });
  oval(pen, xy(0, -17), 13, 14, lit(pen, skin, 16, 1.6, xy(0, -17)));
  oval(pen, xy(0, -13), 8, 8, '#fff8d6');
  mirrored(pen, () => {
    const hand = vec.mix(xy(22, -34), xy(19, -16), leap);
    drawLimb(pen, [xy(11, -21), hand], skin, 4);
    drawToes(vec.add(hand, xy(1, -3)));
    disc(pen, xy(11, -43), 9, outlined(skin, 1.6));
  });
  oval(pen, xy(0, -32), 20, 13, lit(pen, skin, 20, 1.6, xy(0, -32)));
  for (const side of [-1, 1]) {
    drawEye(pen, xy(11 * side, -43), 6, gaze);
    oval(pen, xy(14 * side, -30), 3.4, 2.2, '#ff7f9080');
  }
  shape(
    pen,
    leap > 0.5 ? 'M-8-31h16q-1 9-8 9t-8-9z' : 'M-8-30q8 6 16 0q-8 3-16 0z',
    outlined('#d9305c', 1.3),
  );
}

export function drawFrogPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 36, scale: 1.5 }, () => drawFrog(pen, value as Frog, 0, ORIGIN));
}

export function drawWasp(pen: Pen, flap: number): void {
  for (const side of [-1, 1])
    placed(pen, { x: 3 * side, y: -10, angle: side * (0.3 + 0.5 * flap) }, () =>
      oval(pen, xy(0, -11), 7, 13, outlined('#e6f8ff', 1)),
    );
  shape(pen, 'M-18-3L-30 2-18 6z', INK);
  oval(pen, ORIGIN, 21, 15, lit(pen, '#ffc21f', 20, 1.8));
  shape(pen, 'M-11-11q-4 11 0 22M-2-13q-3 13 0 26', { stroke: INK, width: 4.5 });
  drawEye(pen, xy(11, -2), 5, xy(0.6, 0.4));
  shape(pen, 'M5-10l12 5M11 8l6-2', { stroke: INK, width: 2.2 });
}
