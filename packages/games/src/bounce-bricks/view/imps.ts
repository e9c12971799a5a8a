/** Each fills a cell round the origin. */
import { at, range, TAU } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Breed, Fitting } from '../state';

/** From a spark that is nearly out to one that is twice as hot as the newest. */
const HEATS = ['#ffd23f', '#ffa01f', '#ff6a2a', '#f0354a', '#c92a9a'];
const FLAME = 'M-20 12V-10l3-11 7 7 5-10 7 8 8-8 3 9 6-5 1 10V12q0 8-8 8H-12q-8 0-8-8z';

export function shadeOf(heat: number, newest: number): number {
  return Math.min(HEATS.length - 1, Math.floor((3 * heat) / newest));
}

export function drawImp(pen: Pen, breed: Breed, shade: number): void {
  const color = {
    boiler: '#c9824a',
    glutton: '#4fc44f',
    prowler: '#19b8b0',
    stoker: '#7a6a86',
    chief: '#8a3ae0',
    imp: at(HEATS, shade),
    pan: at(HEATS, shade),
  }[breed];
  if (breed === 'boiler') {
    box(pen, rect(6, -23, 8, 8), 1, outlined('#8f8fa8', 1.2));
    box(pen, rectAround(xy(0, 1), 40, 38), 12, lit(pen, color, 22, 1.8));
    for (const x of [-15, 15]) for (const y of [-9, 1, 11]) disc(pen, xy(x, y), 1.4, '#ffe9b8');
  } else {
    shape(pen, FLAME, lit(pen, color, 24, 1.6));
    oval(pen, xy(0, 8), 15, 9, fade(darken(color, 0.5), 0.3));
  }
  if (breed === 'prowler') shape(pen, 'M-20-12H20l4-4v9l-4 5H4l-4-3-4 3H-20l-4-5v-9z', INK);
  mirrored(pen, () => {
    drawEye(pen, xy(7, -7), 4, xy(-0.2, 0.8));
    line(pen, [xy(2.5, -10), xy(12, -13)], INK, 1.8);
  });
  if (breed === 'pan')
    shape(pen, 'M-22 10h4v6h36v-6h4v7q0 5-6 5H-16q-6 0-6-5z', outlined('#c8d0e8', 1.4));
  if (breed === 'chief')
    shape(pen, 'M-12-14l-3-12 8 5 7-8 7 8 8-5-3 12z', outlined('#ffd23f', 1.3));
  if (breed === 'stoker') {
    shape(pen, 'M-13-13q1-13 13-13t13 13h6v3H-19v-3z', outlined('#e8402a', 1.3));
    line(pen, [xy(18, 18), xy(18, -4)], '#e6c592', 2.6);
    shape(pen, 'M13-3v-8l5-5 5 5v8z', outlined('#ffb52e', 1.2));
  }
  if (breed === 'glutton') mirrored(pen, () => shape(pen, 'M13 0l3 8 3-8z', '#ffffff'));
}

export function drawFitting(pen: Pen, fitting: Fitting): void {
  glow(pen, ORIGIN, 24, '#7fdcff', 0.55);
  if (fitting === 'bucket') {
    shape(pen, 'M-10-6q10-17 20 0', { stroke: '#e6eaf5', width: 1.6 });
    shape(pen, 'M-12-6H12L9 13H-9z', lit(pen, '#38a8ff', 14, 1.4));
    shape(pen, 'M-4 4H4M0 0V8', { stroke: '#ffffff', width: 2.4 });
  } else if (fitting === 'sprinkler' || fitting === 'standpipe') {
    placed(pen, { angle: fitting === 'standpipe' ? TAU / 4 : 0 }, () =>
      shape(pen, 'M-19 0H19M-14-5l-5 5 5 5M14-5l5 5-5 5', { stroke: '#bff0ff', width: 2.4 }),
    );
    disc(pen, ORIGIN, 8, lit(pen, '#ffc21f', 8, 1.4));
  } else {
    for (const blade of range(3))
      placed(pen, { angle: (blade * TAU) / 3 }, () =>
        shape(pen, 'M0 0q-11-12 0-16q10 2 0 16z', outlined('#8ff0c8', 1.2)),
      );
    disc(pen, ORIGIN, 3.5, '#ffffff');
  }
}

export function drawDrop(pen: Pen): void {
  shape(pen, 'M-11 0Q-3-5 1-5a5 5 0 0 1 0 10Q-3 5-11 0z', {
    fill: '#6fd6ff',
    stroke: '#e6faff',
    width: 1.2,
  });
}
