import { lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  scatter,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawPeaks, drawWash, footing } from '../../kits/sports/view/horizons';
import { RUNGS } from '../bank';

const COATS: Record<string, string> = { snow: '#fbf8ff', fawn: '#d9a878', gold: '#ffdc6b' };

/** She stands on the origin and faces right, 62 units tall. */
export function drawGoat(pen: Pen, look: string): void {
  const coat = COATS[look] ?? '#fbf8ff';
  for (const x of [-14, -8, 7, 13]) {
    drawLimb(pen, [xy(x, -18), xy(x, -3)], coat, 4.5);
    box(pen, rect(x - 3, -4, 6, 4), 1, '#4a4060');
  }
  shape(pen, 'M-18-30l-8-7 2 11z', outlined(coat, 1.2));
  oval(pen, xy(-1, -24), 20, 11, lit(pen, coat, 26, 1.4, xy(0, -24)));
  box(pen, rect(-13, -42, 17, 14), 4, outlined('#e8502a', 1.3));
  placed(pen, { x: 18, y: -40 }, () => {
    shape(pen, 'M-3-9q-4-14-17-11q10 3 11 14z', outlined('#c9a060', 1.2));
    shape(pen, 'M6 8l1 12 5-13z', outlined(coat, 1.1));
    shape(pen, 'M-9 0q0-11 10-10q8 1 15 11q2 8-8 8q-17 1-17-9z', lit(pen, coat, 20, 1.4));
    oval(pen, xy(-11, -1), 6, 3, outlined('#ffc4cc', 1));
    drawEye(pen, xy(3, -2), 3.2, xy(0.6, -0.3));
    disc(pen, xy(3, -2), 5.4, { stroke: '#3a3060', width: 1.3 });
    disc(pen, xy(14.5, 2), 1.4, INK);
  });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 42, x: -4, scale: 1.35 }, () => drawGoat(pen, value));
}

export function drawRope(pen: Pen): void {
  for (const radius of [10, 6]) {
    disc(pen, ORIGIN, radius, { stroke: '#8a4a1c', width: 4.4 });
    disc(pen, ORIGIN, radius, { stroke: '#ffc66a', width: 3, dash: [2, 3.4] });
  }
  drawLimb(pen, [xy(7, 7), xy(13, 11)], '#ffc66a', 3);
}

export function ledgeIn(slope: Rect, rung: number): Vec {
  const share = rung / RUNGS;
  return xy(
    slope.x + slope.width * (0.09 + 0.74 * share),
    slope.y + slope.height * (0.97 - 0.62 * share),
  );
}

export function drawMountain(pen: Pen, area: Rect, slope: Rect): void {
  const foot = slope.y + slope.height;
  const heavens = { ...area, height: foot - area.y };
  const summit = ledgeIn(slope, RUNGS);
  drawWash(pen, heavens, ['#3f98f0', '#d6f0ff']);
  for (const spot of scatter({ ...heavens, height: heavens.height * 0.5 }, 4))
    drawCloud(pen, { ...spot, opacity: 0.8 });
  drawPeaks(pen, footing(heavens, heavens.height * 0.55), '#9ab0e0', '#ffffff');
  const ledges = range(RUNGS + 1).map((rung) => ledgeIn(slope, rung));
  const far = summit.x + slope.width * 0.4;
  const ridge = ledges.map((ledge, rung) => vec.add(ledge, xy(-12 + 3 * Math.sin(2 * rung), 3)));
  const crest = xy(summit.x + 26, summit.y);
  const rock = downward(pen, slope, ['#ffffff', [0.45, '#f2f4ff'], [0.6, '#a8a2c4'], '#7a76a0']);
  polygon(pen, [xy(area.x, foot), ...ridge, crest, xy(far, foot + 2)], {
    fill: rock,
    stroke: '#4a4678',
    width: 2,
  });
  const gully = range(5).map((bend) =>
    xy(crest.x - 14 * bend + 16 * (bend % 2), lerp(crest.y, foot, bend / 4)),
  );
  polygon(pen, [...gully, xy(far, foot)], '#3a36703c');
  ledges.forEach((ledge, rung) =>
    placed(pen, ledge, () => {
      shape(
        pen,
        'M-15 1H15L19 12 6 24-17 22z',
        downward(pen, rect(0, 0, 1, 24), ['#5f5a8c', '#5f5a8c00']),
      );
      box(pen, rect(-16, -2, 32, 6), 3, outlined(rung < 7 ? '#6fcf62' : '#ffffff', 1.1));
      if (rung > 0)
        text(pen, String(rung), xy(0, 11), { size: 12, weight: 700, outline: '#3a3668' });
    }),
  );
  for (const fir of range(7))
    drawTree(
      pen,
      {
        x: lerp(slope.x + slope.width * 0.45, far, fir / 6),
        y: foot + 4,
        scale: 0.36 + 0.12 * (fir % 3),
      },
      '#2f8f68',
      'fir',
    );
  placed(pen, vec.add(summit, xy(22, 0)), () =>
    shape(pen, 'M0 0V-40l24 9L0-22', outlined('#f0403a', 1.6)),
  );
  const meadow = { ...area, y: foot };
  box(pen, meadow, 0, downward(pen, meadow, ['#5fbf62', '#1f6f50']));
  sprinkle(meadow, 60, (spot) => star(pen, spot, 3, '#ffffff70', { points: 5, waist: 0.6 }));
}
