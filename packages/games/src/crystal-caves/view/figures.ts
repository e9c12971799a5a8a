/** The miner, the cave's creatures and its fittings, at 40 units to the tile. */
import {
  box,
  darken,
  disc,
  glow,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { MinerId } from '../crew';

export const TILE = 40;
export const COLORS = {
  helmet: '#ffc21f',
  overalls: '#2f8df5',
  skin: '#ffcfa3',
  crystal: '#ff6fd8',
  wood: '#c98442',
  lamp: '#fff3b0',
};

const OUTFITS: Record<
  MinerId,
  { helmet: string; overalls: string; skin: string; hair?: [outline: string, color: string] }
> = {
  pip: COLORS,
  opal: {
    helmet: '#ff8fd8',
    overalls: '#8b5cf0',
    skin: '#b9794e',
    hair: ['M-8-32Q-20-31-19-17Q-12-17-7-24z', '#2b1c3d'],
  },
  flint: {
    helmet: '#c3ccdd',
    overalls: '#2f9a5b',
    skin: '#f2b98c',
    hair: ['M-6-26Q4-22 12-25Q12-13 4-10Q-5-14-6-26z', '#f4f1ea'],
  },
  dash: {
    helmet: '#f5493f',
    overalls: '#33344f',
    skin: '#e0a56e',
    hair: ['M8-20H-6L-22-24-17-19-23-14-5-16H8z', '#ffd23f'],
  },
};

/** Stands on the origin, facing right. `stride` swings between -1 and 1. */
export function drawMiner(pen: Pen, stride: number, airborne: boolean, who: MinerId = 'pip'): void {
  const outfit = OUTFITS[who];
  const swing = airborne ? 1.2 : stride;
  drawLimb(pen, [xy(-11, -8), xy(-15, -27)], COLORS.wood, 2.4);
  shape(pen, 'M-25-23Q-16-34-5-29Q-15-28-25-23z', outlined('#cfd6e6', 1));
  for (const side of [-1, 1]) {
    const foot = xy(6 * swing * side + side, -3 - Math.max(0, 3 * swing * side));
    drawLimb(pen, [xy(2 * side, -10), foot], outfit.overalls, 5);
    oval(pen, xy(foot.x + 1.5, foot.y + 0.5), 5, 3, outlined('#6b3a1f', 1));
  }
  box(pen, rect(-8, -21, 16, 14), 5, lit(pen, outfit.overalls, 12, 1.1, xy(0, -14)));
  drawLimb(pen, [xy(-2, -17), xy(-2 - 7 * swing, airborne ? -20 : -11)], '#f5493f', 4.2);
  disc(pen, xy(1, -28), 10.5, lit(pen, outfit.skin, 16, 1.1, xy(1, -28)));
  if (outfit.hair) shape(pen, outfit.hair[0], outlined(outfit.hair[1], 1));
  for (const x of [2, 8.5]) drawEye(pen, xy(x, -28), 2.7, xy(1, 0));
  shape(pen, 'M2-22.5Q5.5-19 9-23z', outlined('#e0456f', 0.7));
  shape(pen, 'M-12-30Q-11-44 1-44T12-33H16V-31z', lit(pen, outfit.helmet, 12, 1.1, xy(0, -37)));
  disc(pen, xy(10, -38), 3.6, outlined(COLORS.lamp, 1));
}

export const drawMinerCard = cardsOf(OUTFITS, (pen, who) =>
  placed(pen, { x: 6, y: 43, scale: 1.9 }, () => drawMiner(pen, 0.6, false, who)),
);

export function drawCrystal(pen: Pen, color = COLORS.crystal): void {
  shape(pen, 'M0-15L9-6V6L0 15-9 6V-6z', outlined(color, 1.3));
  shape(pen, 'M0-14L-8-6V6L-3 4V-4z', lighten(color, 0.6));
  shape(pen, 'M0 14L8 6V-6L3-4V4z', darken(color, 0.25));
}

/** Drawn round its middle, facing right. `beat` swings between -1 and 1. */
export function drawFoe(pen: Pen, mark: string, beat: number): void {
  if (mark === 'd') return shape(pen, 'M-10-21H10L6-2 0 18-5 0z', lit(pen, '#d9d2f0', 16, 1.3));
  if (mark === 'o') {
    placed(pen, { angle: 2 * beat }, () =>
      star(pen, ORIGIN, 19, lit(pen, '#dfe6f5', 18, 1.3), { points: 12, waist: 0.74 }),
    );
    return disc(pen, ORIGIN, 6, outlined('#ff3d5a', 1.3));
  }
  if (mark === 'b') {
    for (const leg of [-1, 0, 1])
      line(pen, [xy(8 * leg, 6), xy(9 * leg + 3 * beat * (leg ? 1 : -1), 13)], '#e8d2ff', 2.4);
    disc(pen, xy(13, 2), 7.5, lit(pen, '#6b5aa8', 12, 1.2));
    shape(pen, 'M-17 8C-19-18 13-18 11 8z', lit(pen, '#ff7a2f', 16, 1.3));
    for (const [x, y] of [
      [-9, 1],
      [-2, -5],
      [3, 3],
    ] as const)
      disc(pen, xy(x, y), 2.4, INK);
    return drawEye(pen, xy(15, 0), 3.4, xy(1, 0));
  }
  if (mark === 'f') {
    glow(pen, ORIGIN, 34, '#ffb02e', 0.7);
    placed(pen, { angle: 0.12 * beat }, () =>
      shape(
        pen,
        'M-13 2Q-15-10-7-18L-4-10 2-23 6-11 11-16Q16-6 13 3A13 12 0 0 1-13 2z',
        lit(pen, '#ffa21f', 16, 1.3),
      ),
    );
  } else if (mark === 'u')
    star(pen, ORIGIN, 19 + beat, lit(pen, '#ff3d5a', 18, 1.3), { points: 11, waist: 0.6 });
  else {
    mirrored(pen, () =>
      placed(pen, { angle: 0.5 * beat }, () =>
        shape(pen, 'M6-3Q16-16 27-5Q22-4 21 3Q16-1 13 6Q10 2 6 4z', outlined('#b58cff', 1.2)),
      ),
    );
    shape(pen, 'M-9-3L-8-15-2-9H2L8-15 9-3Q9 10 0 10T-9-3z', lit(pen, '#9a6cf0', 12, 1.2));
  }
  for (const x of [-4, 4]) drawEye(pen, xy(x, -1), 3.2, xy(0.5, 0.3));
}

/** The origin is the middle of its deck. */
export function drawRaft(pen: Pen): void {
  box(pen, rect(-TILE, 0, 2 * TILE, 12), 4, lit(pen, COLORS.wood, 30, 1.4));
  mirrored(pen, () => {
    box(pen, rect(22, -1, 8, 14), 2, outlined('#9aa3bd', 1));
    placed(pen, { x: 14, y: 18, scale: 0.5 }, () => drawCrystal(pen, '#5ee7ff'));
  });
}

/** Drawn round the middle of its tile, as are the mushroom and the way out. */
export function drawLantern(pen: Pen, isLit: boolean): void {
  drawLimb(pen, [xy(-10, 20), xy(-10, -36), xy(8, -36)], COLORS.wood, 4);
  if (isLit) glow(pen, xy(7, -18), 60, '#ffd97a', 0.8);
  shape(pen, 'M1-26H13L15-10H-1z', {
    fill: isLit ? COLORS.lamp : '#59527a',
    stroke: INK,
    width: 1.5,
  });
  shape(pen, 'M-1-26L7-33 15-26z', outlined('#9aa3bd', 1));
}

export function drawMushroom(pen: Pen): void {
  box(pen, rect(-6, 4, 12, 17), 3, outlined('#fff1d6', 1.2));
  shape(pen, 'M-20 7C-20-16 20-16 20 7Q0 12-20 7z', lit(pen, '#3ddc97', 18, 1.3));
  shape(pen, 'M-6 3L0-4 6 3', { stroke: '#ffffff', width: 3 });
}

export function drawWayOut(pen: Pen): void {
  glow(pen, xy(0, -12), 100, COLORS.lamp, 0.7);
  shape(pen, 'M-24 20V-44H24V20z', linear(pen, xy(0, -44), xy(0, 20), ['#7fd4ff', '#fffbe6']));
  shape(pen, 'M-24 20V6Q0-8 24 8V20z', '#7fd14f');
  mirrored(pen, () => box(pen, rect(22, -48, 9, 68), 2, outlined(COLORS.wood, 1.3)));
  box(pen, rect(-37, -54, 74, 11), 3, outlined(COLORS.wood, 1.3));
}
