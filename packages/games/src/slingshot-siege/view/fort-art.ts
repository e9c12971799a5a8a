import { PI, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  lighten,
  line,
  linear,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { Material, Rank } from '../state';

export const MATERIAL_COLORS: Record<Material, string> = {
  wood: '#e0a04e',
  ice: '#a5e6fb',
  stone: '#9aa0b4',
  mushroom: '#f0566a',
};
export const SLUG_COLORS: Record<Rank, string> = {
  page: '#b277e8',
  floater: '#d59af2',
  knight: '#8a5fd6',
  king: '#e5703f',
  snail: '#9ac86a',
  nurse: '#ff9ec4',
};

function drawGrain(pen: Pen, material: Material, length: number, girth: number): void {
  const ink = { wood: '#a56726', ice: '#ffffffd0', stone: '#6c7189', mushroom: '#fff6e6' }[
    material
  ];
  if (material === 'mushroom') {
    for (const [index, along] of [-0.65, -0.2, 0.25, 0.65].entries())
      disc(pen, xy(length * along, girth * (index % 2 ? 0.3 : -0.3)), 2 + girth / 5, ink);
    return;
  }
  if (material === 'wood') {
    line(pen, [xy(-length * 0.6, -girth * 0.3), xy(length * 0.3, -girth * 0.3)], ink, 1.1);
    line(pen, [xy(-length * 0.2, girth * 0.35), xy(length * 0.65, girth * 0.35)], ink, 1.1);
    for (const end of [-1, 1]) disc(pen, xy(end * (length - 5), 0), 1.6, '#6b4019');
    return;
  }
  for (const along of [-0.5, -0.3, 0.45]) {
    const slant = material === 'ice' ? 3 : 0;
    line(
      pen,
      [xy(length * along - slant, girth * 0.6), xy(length * along + slant, -girth * 0.6)],
      ink,
      1.8,
    );
  }
}

/** `soundness` falls from 1 to 0 as it is damaged. */
export function drawBlock(
  pen: Pen,
  corners: readonly Vec[],
  material: Material,
  soundness = 1,
): void {
  const width = Math.max(...corners.map(({ x }) => x));
  const height = Math.max(...corners.map(({ y }) => y));
  const [length, girth] = [Math.max(width, height), Math.min(width, height)];
  polygon(pen, corners, lit(pen, MATERIAL_COLORS[material], length, 2));
  placed(pen, { angle: height > width ? PI / 2 : 0 }, () => {
    drawGrain(pen, material, corners.length === 3 ? length / 2 : length, girth);
    if (soundness < 0.75) shape(pen, 'M-4-7l4 5l-4 3l5 6M0-2l7 1', { stroke: INK, width: 1.3 });
    if (soundness < 0.4) shape(pen, 'M-16-6l3 6l-4 6M14 7l-2-7l5-5', { stroke: INK, width: 1.3 });
  });
}

export function drawKeg(pen: Pen): void {
  box(pen, rect(-17, -13, 34, 30), 7, lit(pen, '#e8322b', 20, 2));
  box(pen, rect(-14, -18, 28, 7), 2, lit(pen, '#ffd23f', 14, 2));
  oval(pen, xy(0, 3), 12, 10, '#fff3cf');
  shape(pen, 'M0-6Q9 2 5 8Q0 13-5 8Q-8 3-3-1Q-2 3 0 2Q2-1 0-6z', '#f2591d');
}

function drawDandelion(pen: Pen): void {
  const head = xy(0, -58);
  line(pen, [xy(0, -14), head], '#5c8f3a', 2.2);
  glow(pen, head, 30, '#ffffff', 0.8);
  for (const seed of range(14)) {
    const tip = vec.add(head, vec.fromAngle((seed * TAU) / 14, 19));
    line(pen, [head, tip], '#ffffff', 1);
    disc(pen, tip, 3.4, '#ffffff');
  }
}

/** A slug of radius 20, who faces left. */
export function drawSlug(pen: Pen, rank: Rank, isAfraid: boolean, sway = 0): void {
  const color = SLUG_COLORS[rank];
  if (rank === 'floater') drawDandelion(pen);
  const eyes = [xy(-12 + sway, -21), xy(5 + sway, -23)];
  for (const eye of eyes) drawLimb(pen, [xy(eye.x * 0.6, -8), eye], color, 4);
  shape(
    pen,
    'M-19 19Q-24 16-19 8Q-20-15-2-16Q14-16 16 4Q19 12 26 13Q26 20 16 20z',
    lit(pen, color, 22, 2),
  );
  shape(pen, 'M-17 15q5 3 9 0t9 0t9 0t9 1', { stroke: lighten(color, 0.5), width: 2.4 });
  for (const spot of [xy(9, -2), xy(11, 7)]) disc(pen, spot, 2.3, darken(color, 0.3));
  if (rank === 'knight') {
    shape(pen, 'M-20-5Q-18-21-2-21Q15-21 17-5Q-2-10-20-5z', lit(pen, '#9a6531', 20, 2));
    shape(pen, 'M-12-16l5 7M-3-19l6 10M7-17l4 8', { stroke: '#5e3a17', width: 1.2 });
  }
  if (rank === 'snail') {
    disc(pen, xy(11, 0), 18, lit(pen, '#e8923c', 24, 2));
    shape(pen, 'M11 0a3 3 0 0 1 4 3a7 7 0 0 1-12-4a11 11 0 0 1 20-2', {
      stroke: '#7d3410',
      width: 2,
    });
  }
  if (rank === 'nurse') {
    shape(pen, 'M-16-24L-20-42Q-3-48 14-42L10-24z', outlined('#ffffff', 1.6));
    shape(pen, 'M-3-42v10M-8-37h10', { stroke: '#2fae6a', width: 3.6 });
  }
  if (rank === 'king')
    shape(pen, 'M-13-11L-16-30L-9-23L-3-37L3-23L12-30L9-11z', lit(pen, '#ffd23f', 26, 1.6));
  for (const eye of eyes)
    drawEye(pen, vec.add(eye, xy(0, rank === 'king' ? 13 : 0)), isAfraid ? 6.4 : 5.4, xy(-0.9, 0));
  if (isAfraid) oval(pen, xy(-6, 5), 5, 6, { fill: '#5a1240', stroke: INK, width: 1.4 });
  else shape(pen, 'M-14 2Q-5 12 3 0Q-5 4-14 2z', { fill: '#ffffff', stroke: INK, width: 1.5 });
}

/** A stack of upturned flowerpots, centred on the origin. */
export function drawPots(pen: Pen, height: number): void {
  const count = Math.ceil(height / 70);
  const each = height / count;
  for (const pot of range(count)) {
    const top = each * pot - height / 2;
    const clay = {
      fill: linear(pen, xy(-46, 0), xy(46, 0), ['#f2a070', '#d9693a', '#a34422']),
      stroke: '#5e2412',
      width: 2,
    };
    polygon(pen, [xy(-43, top), xy(43, top), xy(47, top + each), xy(-47, top + each)], clay);
    box(pen, rect(-50, top + each - 14, 100, 14), 4, clay);
    line(pen, [xy(-33, top + 6), xy(-35, top + each - 20)], '#ffffff50', 3);
  }
}
