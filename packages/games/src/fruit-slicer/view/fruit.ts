/** Each fruit is painted with a radius of 30, whole or cut across. */
import { range, TAU } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  glow,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rect,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawHeart } from '../../kits/gauges/view/gauges';
import type { Fruit } from '../state';

export const ART_RADIUS = 30;

interface Looks {
  skin: string;
  pith: string;
  flesh: string;
  /** One of the marks that go round its outside, or the colour of its stripes. */
  outside: Mark | string;
  inside: Mark;
}

type Mark = [path: string, color: string];

const STRIPES = 'M1-27q4 7 2 13t2 14-2 14-2 13M8-25q11 6 9 13t3 12-3 12-9 13';

const MELON: Looks = {
  skin: '#3fbf4f',
  pith: '#e6ffc2',
  flesh: '#ff4560',
  outside: '#1a7a3a',
  inside: ['M0-12q4-5 0-8q-4 3 0 8z', '#3a1420'],
};
export const FRUITS: Record<Fruit, Looks> = {
  melon: MELON,
  giant: { ...MELON, skin: '#1f9e6a', flesh: '#ffd23f' },
  orange: {
    skin: '#ff8f14',
    pith: '#fff0cf',
    flesh: '#ffab26',
    outside: ['M0-20a1 1 0 1 0 .1 0M5-13a1 1 0 1 0 .1 0', '#d96a08'],
    inside: ['M-1 0V-26h2V0z', '#fff0cf'],
  },
  kiwi: {
    skin: '#a87a45',
    pith: '#c2e860',
    flesh: '#7fcf2a',
    outside: ['M0-27l1 6-2 0zM6-17l1 5h-2z', '#6b4a22'],
    inside: ['M0-9q2.5-3 0-6q-2.5 3 0 6zM4-13q1.5-2 0-4q-2 2 0 4z', '#20200f'],
  },
  dragon: {
    skin: '#f52f8f',
    pith: '#ff8fc8',
    flesh: '#fffafc',
    outside: ['M-6-19Q0-27 3-37Q8-26 6-19z', '#9be04a'],
    inside: ['M0-8a1 1 0 1 0 .1 0M5-15a1 1 0 1 0 .1 0M-2-21a1 1 0 1 0 .1 0', '#2a1430'],
  },
  coconut: {
    skin: '#7a4a2a',
    pith: '#ffffff',
    flesh: '#dcecf2',
    outside: ['M0-29l2 12-3 0zM6-15l0 8-2-1z', '#4a2a14'],
    inside: ['M-4-19q4-3 8 0z', '#ffffff'],
  },
  star: {
    skin: '#ffdc2e',
    pith: '#fff6b0',
    flesh: '#ffe96b',
    outside: ['M-6-22L0-37 6-22z', '#ffb81f'],
    inside: ['M0-3l3-9-3-6-3 6z', '#d9900b'],
  },
  heart: {
    skin: '#ffb0a0',
    pith: '#ffd9a8',
    flesh: '#ffc46b',
    outside: ['M0-26a1 1 0 1 0 .1 0', '#ff7f7f'],
    inside: ['M-4 0V-9h8V0z', '#a8482a'],
  },
};

function drawMarks(pen: Pen, [path, color]: Mark): void {
  for (const mark of range(10))
    placed(pen, { angle: (mark * TAU) / 10 }, () => shape(pen, path, color));
}

export function drawWhole(pen: Pen, fruit: Fruit): void {
  const { skin, outside } = FRUITS[fruit];
  disc(pen, ORIGIN, ART_RADIUS, outlined(skin, 2));
  if (typeof outside === 'string')
    mirrored(pen, () => shape(pen, STRIPES, { stroke: outside, width: 4.5 }));
  else drawMarks(pen, outside);
  disc(
    pen,
    ORIGIN,
    ART_RADIUS - 1,
    radial(pen, ORIGIN, ART_RADIUS, ['#ffffff80', [0.45, '#ffffff00'], '#2a104050'], xy(-11, -13)),
  );
  if (fruit === 'heart') placed(pen, { scale: 1.7 }, () => drawHeart(pen));
  else if (fruit === 'star') star(pen, ORIGIN, 18, outlined('#ffffff', 1.2));
  else if (fruit === 'coconut')
    for (const spot of [xy(-7, -9), xy(5, -11), xy(0, 0)]) disc(pen, spot, 3.6, '#2f180a');
  else if (fruit === 'orange') shape(pen, 'M0-26q6-14 20-9q-4 13-20 9z', outlined('#4fc44f', 1.2));
}

/** A half lies below the x axis, and a quarter is the right of that. */
export function drawSlice(pen: Pen, fruit: Fruit, cuts: number): void {
  const { skin, pith, flesh, inside } = FRUITS[fruit];
  clipped(pen, rect(cuts === 1 ? -40 : 0, 0, 80, 40), 0, () => {
    disc(pen, ORIGIN, ART_RADIUS, outlined(skin, 2));
    disc(pen, ORIGIN, 26.5, pith);
    disc(pen, ORIGIN, 23.5, radial(pen, ORIGIN, 24, [lighten(flesh, 0.45), flesh]));
    drawMarks(pen, inside);
  });
  line(
    pen,
    [xy(ART_RADIUS, 0), ORIGIN, cuts === 1 ? xy(-ART_RADIUS, 0) : xy(0, ART_RADIUS)],
    darken(flesh, 0.45),
    1.5,
  );
}

export function drawCracker(pen: Pen, sparkle: number): void {
  glow(pen, ORIGIN, 58, '#ff2a1f', 0.6);
  shape(pen, 'M0-26q0-12 11-14', { stroke: '#fff3df', width: 3 });
  box(pen, rectAround(ORIGIN, 32, 56), 6, lit(pen, '#2f2845', 28, 2.4));
  for (const y of [-22, 22]) box(pen, rectAround(xy(0, y), 34, 9), 3, outlined('#ff3a2a', 1.5));
  shape(pen, 'M-7-8L7 8M7-8L-7 8', { stroke: '#ffffff', width: 4.5 });
  star(pen, xy(12, -41), 8 + 4 * sparkle, outlined('#ffe14d', 1), { points: 7, waist: 0.45 });
}
