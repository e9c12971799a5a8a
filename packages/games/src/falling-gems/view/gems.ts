/** Gems and geodes, drawn for a cell of 40 units. Each kind has its own cut as well as its colour. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  darken,
  glow,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { SHELL, STAR } from '../heap';

const regular = (corners: number, radius: number, start: number): Vec[] =>
  range(corners).map((corner) => vec.fromAngle(start + (corner * TAU) / corners, radius));

const KINDS: readonly { color: string; cut: Vec[] }[] = [
  { color: '#ff3557', cut: [xy(-10, -16), xy(10, -16), xy(19, -5), xy(0, 19), xy(-19, -5)] },
  {
    color: '#22d36f',
    cut: [
      xy(-10, -17),
      xy(10, -17),
      xy(16, -11),
      xy(16, 11),
      xy(10, 17),
      xy(-10, 17),
      xy(-16, 11),
      xy(-16, -11),
    ],
  },
  {
    color: '#2f9fff',
    cut: [xy(0, -20), xy(13, -5), xy(17, 7), xy(9, 18), xy(-9, 18), xy(-17, 7), xy(-13, -5)],
  },
  { color: '#ffc820', cut: regular(6, 19.5, 0) },
  { color: '#cf62ff', cut: regular(4, 20.5, 0) },
];
const ROCK = 'M-18-8L-10-17 6-18 17-10 19 6 11 17-7 18-18 10z';
const LIGHT = vec.normalize(xy(-0.5, -0.85));

export function colorOf(gem: number): string {
  return KINDS[(gem % SHELL) - 1]?.color ?? '#ffffff';
}

function drawCut(pen: Pen, kind: number): void {
  const { color, cut } = at(KINDS, kind - 1);
  const table = cut.map((corner) => vec.add(vec.scale(corner, 0.55), xy(0, -1)));
  polygon(pen, cut, { fill: color, stroke: darken(color, 0.62), width: 2.6 });
  cut.forEach((corner, index) => {
    const next = (index + 1) % cut.length;
    const facing = vec.dot(vec.normalize(vec.add(corner, at(cut, next))), LIGHT);
    polygon(
      pen,
      [corner, at(cut, next), at(table, next), at(table, index)],
      facing > 0 ? lighten(color, facing * 0.62) : darken(color, -facing * 0.38),
    );
  });
  polygon(pen, table, {
    fill: linear(pen, xy(-8, -10), xy(8, 10), [lighten(color, 0.45), color]),
    stroke: lighten(color, 0.5),
    width: 0.8,
  });
  star(pen, xy(-6, -8), 5, '#ffffff', { points: 4, waist: 0.28 });
}

export function drawGem(pen: Pen, gem: number): void {
  if (gem === STAR) {
    glow(pen, ORIGIN, 24, '#ffffff', 0.8);
    star(pen, ORIGIN, 20, lit(pen, '#fff3b8', 20, 2), { waist: 0.52 });
    KINDS.forEach(({ color }, point) =>
      star(pen, vec.fromAngle((point * TAU) / 5 - TAU / 4, 9), 4, color, { points: 4 }),
    );
    return;
  }
  if (gem < SHELL) return drawCut(pen, gem);
  const isFlinty = gem > 2 * SHELL;
  shape(pen, ROCK, lit(pen, isFlinty ? '#4a5068' : '#9c8f96', 20, 1.8));
  shape(pen, 'M-10-17L-6-9M17-10L9-5M11 17L6 9M-18 10L-9 5', { stroke: '#2a2038', width: 1.2 });
  star(pen, ORIGIN, 12.5, '#2a2038', { points: 7, waist: 0.8 });
  placed(pen, { scale: 0.46 }, () => drawCut(pen, gem % SHELL));
  if (isFlinty) shape(pen, 'M-15-12L15 12M15-12L-15 12', { stroke: '#c9d2e8', width: 2.6 });
}
