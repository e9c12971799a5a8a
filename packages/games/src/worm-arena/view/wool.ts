/** Worms are drawn facing east, for a girth of 16. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  arc,
  darken,
  disc,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { type Yarn, YARNS } from '../state';

export const DRAWN_GIRTH = 16;
export type Stripes = readonly [head: string, ...others: string[]];

const OWN_STRIPES: Record<Yarn, Stripes> = {
  candy: ['#ff4f8b', '#fff3ea'],
  bumble: ['#ffc824', '#4a3a52'],
  fairisle: ['#4fc9ff', '#ffffff', '#3f68e0', '#ffffff'],
  dragon: ['#ff4a2a', '#ff9a24', '#ffe14d', '#ff9a24'],
};

const RIVALS: readonly { name: string; stripes: Stripes }[] = [
  { name: t('Argyle'), stripes: ['#34c97a', '#187a5a'] },
  { name: t('Purl'), stripes: ['#a872ff', '#e3d1ff'] },
  { name: t('Bobbin'), stripes: ['#ff9a2e', '#7a4a2a'] },
  { name: t('Tweed'), stripes: ['#38b6f0', '#ffe14d'] },
  { name: t('Mohair'), stripes: ['#b9e03c', '#f5ffd9'] },
  { name: t('Tassel'), stripes: ['#2fd6c9', '#ff8a6b'] },
  { name: t('Cable'), stripes: ['#7f8cff', '#2e2f7a'] },
];

export function stripesOf(id: number, yarn: Yarn): Stripes {
  return id === 0 ? OWN_STRIPES[yarn] : at(RIVALS, id % RIVALS.length).stripes;
}

export function nameOf(id: number): string {
  return id === 0 ? t('You') : at(RIVALS, id % RIVALS.length).name;
}

export function stripeAt(stripes: Stripes, stitch: number): string {
  return at(stripes, Math.floor(stitch / 3) % stripes.length);
}

/** One row of knitting: a bulge with loops of yarn across it. */
export function drawStitch(pen: Pen, color: string): void {
  disc(pen, ORIGIN, DRAWN_GIRTH, darken(color, 0.38));
  for (const x of [6, -6]) {
    for (const y of [-11.5, -4, 4, 11.5]) {
      const tilt = Math.abs(y) > 5 ? Math.sign(y) : -Math.sign(y);
      const shade = Math.abs(y) > 5 ? darken(color, 0.1) : lighten(color, 0.12);
      placed(pen, { x, y, angle: tilt * 0.38 }, () => {
        oval(pen, ORIGIN, 7.6, 3.7, { fill: shade, stroke: darken(color, 0.36), width: 0.8 });
        oval(pen, xy(-1, -0.6), 4, 1, lighten(color, 0.45));
      });
    }
  }
}

export function drawPompom(pen: Pen, color: string, radius: number): void {
  for (const tuft of range(11))
    disc(
      pen,
      xy(Math.cos(tuft * 0.571) * radius * 0.72, Math.sin(tuft * 0.571) * radius * 0.72),
      radius * 0.34,
      darken(color, 0.14),
    );
  disc(
    pen,
    ORIGIN,
    radius * 0.82,
    radial(pen, ORIGIN, radius, [lighten(color, 0.55), color], xy(-radius * 0.3, -radius * 0.3)),
  );
}

export function drawHead(pen: Pen, [color, trim = color]: Stripes, isDashing: boolean): void {
  shape(pen, 'M18-4H29L34-7 31 0 34 7 29 4H18z', { fill: '#ff3a4a', stroke: '#8f1a2a', width: 1 });
  oval(pen, xy(2, 0), 23, 20, lit(pen, color, 23, 1.4));
  for (const x of [-14, -8])
    arc(pen, xy(x + 22, 0), 23, [2.3, 4], { stroke: darken(color, 0.3), width: 1.3, dash: [3, 3] });
  for (const side of [-1, 1]) {
    drawEye(pen, xy(5, side * 10), 7.6, xy(0.8, 0));
    if (isDashing) shape(pen, side > 0 ? 'M-4 17L3 3' : 'M-4-17L3-3', { stroke: INK, width: 3 });
    disc(pen, xy(20, side * 3.5), 1.2, darken(color, 0.6));
  }
  placed(pen, { x: -17 }, () => drawPompom(pen, trim, 8));
}

/** For pictures that are painted once. The path begins at the head. */
export function drawWormAlong(
  pen: Pen,
  path: readonly Vec[],
  stripes: Stripes,
  scale: number,
): void {
  const angleAt = (index: number): number => {
    const [ahead, behind] = [at(path, Math.max(0, index - 1)), at(path, Math.max(1, index))];
    return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
  };
  for (const index of range(path.length).reverse()) {
    placed(pen, { ...at(path, index), angle: angleAt(index), scale }, () =>
      index === 0 ? drawHead(pen, stripes, false) : drawStitch(pen, stripeAt(stripes, index)),
    );
  }
}

export function drawPortrait(pen: Pen, value: string): void {
  const path = range(15).map((stitch) =>
    xy(Math.cos(0.2 - stitch * 0.33) * 30, Math.sin(0.2 - stitch * 0.33) * 30),
  );
  drawWormAlong(pen, path, OWN_STRIPES[YARNS.find((yarn) => yarn === value) ?? 'candy'], 0.85);
}
