import { at, PI, range, vec } from '@playloft/engine/rules';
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
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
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

/** A round safe, 100 across. Its door swings on its right edge by `opening`, from 0 to 1. */
export function drawSafe(pen: Pen, look: string, turn: number, opening: number): void {
  disc(pen, ORIGIN, 49, lit(pen, '#8f94b0', 50, 2));
  disc(pen, ORIGIN, 45, { stroke: '#3a3658', width: 3.4, dash: [0.1, 17.57] });
  disc(pen, ORIGIN, 40, '#180f28');
  if (opening > 0) {
    glow(pen, ORIGIN, 56, '#ffd95e', 0.8 * opening);
    placed(pen, { y: 22, scale: 0.62 }, () => drawHoard(pen));
    placed(pen, { y: -10 }, () => drawGem(pen, 0));
  }
  placed(pen, { x: 40 * 0.82 * opening, scale: xy(1 - 0.82 * opening, 1) }, () => {
    disc(pen, ORIGIN, 40, lit(pen, lighten(steelOf(look), 0.12), 40, 2));
    for (const spoke of range(3)) {
      const end = vec.fromAngle(turn / 3 + (spoke * PI) / 3, 33);
      drawLimb(pen, [end, vec.scale(end, -1)], '#e8b850', 5);
    }
    placed(pen, { scale: 0.9 }, () => drawDialLock(pen, turn));
  });
  for (const y of [-22, 22]) box(pen, rectAround(xy(41, y), 14, 11), 3, outlined('#e8b850', 1.2));
}

/** A heap of coins, 90 across, whose top is a little above the origin. */
export function drawHoard(pen: Pen): void {
  for (const layer of range(4))
    for (const coin of range(5 - layer)) {
      const spot = xy(
        18 * (coin - (4 - layer) / 2) + 2 * Math.sin(3 * coin + layer),
        16 - 8 * layer,
      );
      oval(pen, vec.add(spot, xy(0, 3)), 11, 6, outlined('#d98a0b', 1));
      oval(pen, spot, 11, 6, outlined('#ffd23f', 1));
    }
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 0.92 }, () => drawSafe(pen, value, 0.6, 0));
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
  mirrored(pen, () => oval(pen, xy(11, -1), 9, 5, outlined('#3f3a58', 1.2)));
  drawLimb(pen, [xy(-15, -28), isGlad ? xy(-32, -44) : xy(-22, -14)], fur, 7);
  drawLimb(pen, [xy(15, -28), xy(27, -24)], fur, 7);
  disc(pen, xy(30, -24), 5.5, outlined('#e6eaf5', 1.3));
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
