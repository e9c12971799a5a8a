import { at, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { inShape } from '../../kits/arcade/view/breadth';
import { dots, drawLayers, type Layer, slab } from '../../kits/arcade/view/layers';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawWash } from '../../kits/sports/view/horizons';
import { HALF_WIDTH } from '../state';
import { GROUND_Y } from './layout';

/** One for every two digs. */
export const SITES = [
  { sky: ['#4fb8f0', '#ffeec2'], mesa: '#e8955a', soil: ['#c98a4a', '#7a4428'] },
  { sky: ['#7a8fe0', '#ffd0a0'], mesa: '#d9604a', soil: ['#c0684a', '#63302e'] },
  { sky: ['#3fc0c8', '#f5ffd6'], mesa: '#8fae7a', soil: ['#8f8a5a', '#3f4a3a'] },
  { sky: ['#7a4aa8', '#ff9a7a'], mesa: '#7a4a8a', soil: ['#8a5a7a', '#3a2448'] },
  { sky: ['#1a2060', '#5a6ab8'], mesa: '#3a4080', soil: ['#4f5a94', '#1e2248'] },
] as const;
const TIMBER = '#b87a42';

/** What stands in the old galleries to either side. Each stands on the origin. */
const ORE_CART: readonly Layer[] = [
  [dots(12, [-18, -48], [16, -48], [0, -54]), '#ffc93d'],
  ['M-36-46h72l-8 34h-56z', '#7f8aa8'],
  ['M-38-45h76M-14-40v24M14-40v24', '#565e7a', 3],
  [dots(9, [-18, -9], [18, -9]), '#4a4660'],
  [dots(3, [-18, -9], [18, -9]), '#c9d2e8'],
];
const STORES: readonly Layer[] = [
  ['M-46 0q-8-22 0-44h30q8 22 0 44z', '#b8743a'],
  ['M-49-12h36M-49-32h36', '#565e7a', 3],
  [slab(-6, -30, 36, 30), '#d9a05a'],
  ['M-6-30l36 30M30-30L-6 0', '#8a5a2a', 2],
  ['M46 0L36-52', '#b87a42', 4],
  ['M14-44q20-20 44-8q-22-4-44 8z', '#c9d2e8'],
];
const LANTERN: readonly Layer[] = [
  ['M0 0v10', '#3a2418', 2],
  [slab(-6, 12, 12, 15), '#ffe9a0'],
  ['M-9 13l9-6l9 6zM-8 26h16v3h-16z', '#8a4a2a'],
];
const AMMONITE =
  'M0 0a4 4 0 0 1 6 4a9 9 0 0 1-16-5a15 15 0 0 1 28-1a21 21 0 0 1-16 22M-10-1h-9M-3-10l-3-9M9-10l5-8M16 4l9 2';

function drawGallery(pen: Pen, stock: readonly Layer[]): void {
  box(pen, rect(-70, -104, 300, 104), [22, 0, 0, 0], '#2a1620');
  glow(pen, xy(26, -70), 90, '#ffb347', 0.6);
  placed(pen, { x: 26, y: -98 }, () => drawLayers(pen, LANTERN));
  for (const x of [-62, 96]) box(pen, rect(x, -98, 11, 98), 1, outlined(TIMBER, 1.4));
  box(pen, rect(-70, -106, 300, 11), 2, outlined(TIMBER, 1.4));
  placed(pen, { x: 14 }, () => drawLayers(pen, stock));
  line(pen, [xy(-66, 5), xy(230, 5)], darken(TIMBER, 0.2), 7, [12, 12]);
  line(pen, [xy(-68, 1), xy(230, 1)], '#aab3d0', 3);
  placed(pen, { x: 30, y: 62 }, () => shape(pen, AMMONITE, { stroke: '#f5e2c070', width: 3 }));
}

function drawCactus(pen: Pen, placement: Placement): void {
  inShape(pen, placement, () => {
    for (const joints of [
      [xy(0, -14), xy(-11, -16), xy(-11, -27)],
      [xy(0, -20), xy(10, -22), xy(10, -31)],
      [ORIGIN, xy(0, -38)],
    ])
      drawLimb(pen, joints, '#4fae5a', 7);
  });
}

export function drawDesert(pen: Pen, sight: Rect, site: number): void {
  const { sky, mesa, soil } = at(SITES, site);
  const heavens = { ...sight, height: GROUND_Y - sight.y };
  const earth = { ...sight, y: GROUND_Y, height: sight.y + sight.height - GROUND_Y };
  drawWash(pen, heavens, sky);
  for (const butte of range(8))
    placed(
      pen,
      { x: 150 * (butte - 3.7), y: GROUND_Y, scale: 0.7 + 0.25 * (butte % 3), opacity: 0.75 },
      () => shape(pen, 'M-66 0l26-18 6-32h44l4 14h16l6 20L66 0z', mesa),
    );
  for (const x of [-380, -270, -150, 135, 250, 370])
    drawCactus(pen, { x, y: GROUND_Y, scale: 0.8 + (Math.abs(x) % 4) / 10 });
  box(pen, earth, 0, downward(pen, earth, soil));
  for (const stratum of range(4))
    drawHills(
      pen,
      { ...earth, y: 60 + 95 * stratum },
      blend(soil[0], soil[1], 0.3 + 0.22 * stratum),
      24 + stratum,
      3,
    );
  sprinkle(earth, Math.round(earth.width / 3), (spot, roll) =>
    oval(pen, spot, 1.5 + 3 * roll, 1 + 1.6 * roll, roll > 0.5 ? '#ffffff1c' : '#00000020'),
  );
  box(pen, { ...earth, height: 7 }, 0, lighten(soil[0], 0.45));
  mirrored(pen, (side) => {
    const beyond = rect(HALF_WIDTH, GROUND_Y + 7, sight.width, sight.height);
    box(pen, beyond, 0, '#1e102850');
    inShape(pen, { x: HALF_WIDTH + 66, y: side > 0 ? 280 : 310, scale: 0.8 }, () =>
      drawGallery(pen, side > 0 ? STORES : ORE_CART),
    );
    for (const post of range(6)) {
      const y = GROUND_Y + 4 + 76 * post;
      drawLimb(
        pen,
        [xy(HALF_WIDTH + 10, y + 8), xy(HALF_WIDTH + 30, y + 40), xy(HALF_WIDTH + 10, y + 70)],
        darken(TIMBER, 0.25),
        7,
      );
      box(pen, rect(HALF_WIDTH, y, 14, 76), 2, outlined(TIMBER, 1.4));
      for (const nail of [9, 67]) disc(pen, xy(HALF_WIDTH + 5, y + nail), 1.6, INK);
    }
  });
}

/** Round the origin, where the rope leaves it. */
export function drawWinch(pen: Pen, turn: number): void {
  mirrored(pen, () => drawLimb(pen, [xy(20, GROUND_Y), xy(0, -14)], TIMBER, 6));
  placed(pen, { y: -12, angle: turn }, () => {
    disc(pen, ORIGIN, 15, lit(pen, '#e0b060', 15, 1.8));
    shape(pen, 'M-12 0H12M0-12V12', { stroke: '#7a4a20', width: 2.5 });
    disc(pen, ORIGIN, 4, '#4a4660');
  });
}
