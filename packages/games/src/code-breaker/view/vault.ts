import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';

const STEELS: Record<string, string> = { teal: '#2a6f7f', plum: '#6a3a88', brass: '#8a6a28' };

/** Each has a shape of its own, as well as a colour. */
export const GEMS = [
  { name: t('ruby'), color: '#ff3f5a', outline: 'M0 14C-22-1-11-19 0-7C11-19 22-1 0 14z' },
  { name: t('sapphire'), color: '#3f8fff', outline: 'M0-16Q22 13 0 15Q-22 13 0-16z' },
  { name: t('emerald'), color: '#2fd070', outline: 'M-8-13H8l5 5V8l-5 5H-8l-5-5V-8z' },
  {
    name: t('topaz'),
    color: '#ffcf2e',
    outline: 'M0-16l5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z',
  },
  { name: t('amethyst'), color: '#b06cff', outline: 'M0-16L13 0 0 16-13 0z' },
  { name: t('pearl'), color: '#f4f0ff', outline: 'M0-13a13 13 0 1 0 .1 0z' },
  { name: t('amber'), color: '#ff8a2a', outline: 'M0-14L16 13H-16z' },
];

export function steelOf(look: string): string {
  return STEELS[look] ?? '#2a6f7f';
}

export function drawGem(pen: Pen, gem: number): void {
  const { color, outline } = at(GEMS, gem);
  shape(pen, outline, lit(pen, color, 15, 1.5));
  placed(pen, { scale: 0.5, x: -1, y: gem === 6 ? 2 : -1 }, () =>
    shape(pen, outline, lighten(color, 0.45)),
  );
}

export function drawDialLock(pen: Pen, turn: number): void {
  disc(pen, ORIGIN, 24, lit(pen, '#d8dcec', 24, 1.6));
  placed(pen, { angle: turn }, () => {
    disc(pen, ORIGIN, 19, { stroke: '#4a4660', width: 2.4, dash: [0.1, 9.85] });
    disc(pen, ORIGIN, 12, lit(pen, '#ffc21f', 12, 1.3));
    line(pen, [xy(0, -10), xy(0, 10)], '#8a5a10', 4);
  });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  box(pen, rectAround(ORIGIN, 80), 12, lit(pen, steelOf(value), 44, 2));
  drawDialLock(pen, 0.6);
}

/** He sits on the origin, and listens through his stethoscope. */
export function drawRaccoon(pen: Pen, isGlad: boolean, sway: number): void {
  const fur = '#a8a4bc';
  placed(pen, { x: -18, y: -10, angle: 0.5 + 0.15 * sway }, () => {
    oval(pen, xy(-14, 0), 20, 9, outlined(fur, 1.5));
    shape(pen, 'M-26-6v12M-16-8v16M-6-7v14', { stroke: '#3f3a58', width: 4 });
  });
  shape(pen, 'M-20 0q-2-40 20-40t20 40z', lit(pen, '#e8702a', 24, 1.5, xy(0, -20)));
  shape(pen, 'M-10-34q10 22 20 0M0-23q4 16 28 2', { stroke: '#35304a', width: 2.2 });
  disc(pen, xy(29, -22), 5, outlined('#e6eaf5', 1.3));
  placed(pen, { y: -52 }, () => {
    mirrored(pen, () => shape(pen, 'M6-14L20-26q5 10 0 20z', outlined(fur, 1.5)));
    shape(pen, 'M0-18q18 0 22 14l6 8Q14 18 0 18T-28 4l6-8q4-14 22-14z', lit(pen, fur, 24, 1.5));
    mirrored(pen, () => {
      shape(pen, 'M2-3q10-9 21 4q-6 10-14 7z', '#3f3a58');
      if (isGlad) shape(pen, 'M7 2q4-5 8 0', { stroke: '#ffffff', width: 2 });
      else drawEye(pen, xy(11, 0), 3.8, xy(0, 0.7));
    });
    oval(pen, xy(0, 11), 9, 6.5, '#ffffff');
    oval(pen, xy(0, 8), 3.6, 2.6, INK);
    shape(pen, 'M-4 13q4 3 8 0', { stroke: INK, width: 1.2 });
  });
}

export function drawStrongroom(pen: Pen, area: Rect): void {
  box(pen, area, 0, '#2a2444');
  for (let [y, course] = [area.y, 0]; y < area.y + area.height; y += 26, course += 1)
    for (let x = area.x - 28 * (course % 2); x < area.x + area.width; x += 56)
      box(pen, rect(x, y, 53, 23), 3, (x + 3 * y) % 5 > 2 ? '#40365f' : '#382f55');
  glow(pen, centreOf(area), area.width * 0.6, '#ffd98a', 0.25);
  sprinkle(
    { ...area, y: area.y + area.height - 34, height: 34 },
    Math.round(area.width / 5),
    (spot) => oval(pen, spot, 11, 5, outlined('#ffc21f', 1)),
  );
}
