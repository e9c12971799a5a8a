/** The Milky Way, poured from its jug, and the larder's planets. All are hazy, so none passes for a foe. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  disc,
  fade,
  glow,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { dots, drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawStars } from '../../kits/sports/view/horizons';
import { FIELD } from '../field';

/** The void and two clouds. They change every five sectors. */
const NEBULAS = [
  ['#1a1248', '#8a2fb0', '#2f6fd8'],
  ['#0c2238', '#1fa090', '#5a48d0'],
  ['#2a0e30', '#d8503a', '#a02f8a'],
  ['#0c0e2e', '#3a58e0', '#d83a7a'],
] as const;

const DOUGHNUT: readonly Layer[] = [
  [ellipse(0, 4, 96, 74), '#e0a04e'],
  [
    'M-94-6Q-86-68 0-70Q86-68 94-6Q92 26 74 24Q66 54 42 42Q26 66 2 50Q-24 68-40 42Q-68 52-74 24Q-94 22-94-6z',
    '#ff7fb8',
  ],
  [ellipse(0, -12, 32, 19), '#5a2a4a'],
  [
    'M-62-28l10-7M-30-50l12 1M24-52l10 5M56-28l5 10M52 12l-10 6M6 26l-12-2M-44 16l-9-8',
    '#fff3b0',
    5,
  ],
  ['M-72-4l3 8M-4-44l8-3M70-2l-2 8M26 26l8-4M-24 26l-6 6', '#7fe6ff', 5],
];

const CHEESE_MOON: readonly Layer[] = [
  ['M14-58A60 60 0 1 0 52 30A52 52 0 0 1 14-58z', '#e8ecff'],
  [dots(7, [-38, -6], [-8, 42]) + dots(4, [-28, -32], [-30, 24], [20, 46]), '#b8c0e8'],
];

const MILK_JUG: readonly Layer[] = [
  ['M-22-16q-26-4-20 16q4 12 20 10', '#dfe8ff', 6],
  ['M-20-32h52l-12 14q14 44-2 52h-36q-14-10-2-66z', '#dfe8ff'],
  ['M-24 6h48M-24 16h48', '#4f8fff', 4],
];

/** A saucepan, star by star. */
const CONSTELLATION = pointsIn('0,0 34,-12 62,-4 92,10 150,0 144,44 100,50 92,10');

function drawMilkyWay(pen: Pen, { width, height }: Rect, haze: string): void {
  const course = (share: number): Vec =>
    xy(width * (0.24 + 0.9 * share), height * (0.8 - 0.72 * share + 0.12 * Math.sin(7 * share)));
  for (const step of range(22)) glow(pen, course(step / 21), 34 + 5 * step, '#dfe8ff', 0.075);
  sprinkle(rect(0, -1, 1, 2), 420, ({ x, y }, roll) =>
    disc(
      pen,
      vec.add(course(x), xy(20 * roll, y * Math.abs(y) * (8 + 80 * x))),
      0.5 + roll,
      fade('#ffffff', 0.2 + 0.4 * roll),
    ),
  );
  placed(pen, { ...vec.add(course(0), xy(-40, 10)), angle: 0.55 }, () =>
    drawLayers(pen, MILK_JUG, [haze, 0.55]),
  );
}

export function drawNebula(pen: Pen, area: Rect, level: number): void {
  const [dark, one, other] = at(NEBULAS, Math.floor((level - 1) / 5) % NEBULAS.length);
  const haze = blend(dark, one, 0.25);
  const spot = (across: number, down: number): Vec => xy(area.width * across, area.height * down);
  box(pen, area, 0, dark);
  sprinkle(area, 9, (place, roll) =>
    glow(pen, place, 130 + 170 * roll, roll > 0.5 ? one : other, 0.38),
  );
  drawStars(pen, area);
  drawMilkyWay(pen, area, haze);
  sprinkle(area, 16, (place, roll) =>
    star(pen, place, 3 + 4 * roll, '#ffffff90', { points: 4, waist: 0.25 }),
  );
  placed(pen, { ...spot(0.42, 0.13), angle: 0.2 }, () => {
    line(pen, CONSTELLATION, '#bfd8ff48', 1.5);
    for (const corner of CONSTELLATION)
      star(pen, corner, 5, '#dfe8ffc0', { points: 4, waist: 0.35 });
  });
  glow(pen, spot(0.17, 0.28), 110, '#dfe8ff', 0.22);
  placed(pen, spot(0.17, 0.28), () => drawLayers(pen, CHEESE_MOON, [haze, 0.5]));
  placed(pen, { ...spot(0.86, 0.87), angle: -0.3, scale: 1.15 }, () => {
    const ring = { stroke: fade(lighten(other, 0.5), 0.35), width: 9 };
    glow(pen, ORIGIN, 170, '#ff7fb8', 0.25);
    oval(pen, xy(0, 12), 150, 40, ring);
    drawLayers(pen, DOUGHNUT, [haze, 0.52]);
    shape(pen, 'M-150 12A150 40 0 0 0 150 12', ring);
  });
}

/** The rim of the pan in which it all happens, with a lamp at each rivet. */
export function drawRim(pen: Pen): void {
  const field = wholeOf(FIELD);
  box(pen, inset(field, -150), 164, { stroke: '#05030f90', width: 300 });
  box(pen, inset(field, -3), 17, { stroke: '#39406b', width: 9 });
  box(pen, inset(field, -2), 16, { stroke: '#9fb0e0', width: 3 });
  box(pen, inset(field, -2), 16, { stroke: '#ffe14d', width: 5, dash: [0.1, 62] });
}
