/** Each is 48 units across, round the origin. */
import { vec } from '@playloft/engine/rules';
import { disc, ORIGIN, oval, type Pen, placed, shape, star, xy } from '@playloft/engine/stage';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const SPRING = { sun: '#ffc21f', rays: '#ff8a1f', moon: '#a8c4ff', land: '#4fae6a' };
const SEASONS: Record<string, typeof SPRING> = {
  spring: SPRING,
  autumn: { sun: '#ff8a3a', rays: '#e0402f', moon: '#d8c8ff', land: '#c9782f' },
  winter: { sun: '#fff0a0', rays: '#ffb84d', moon: '#7fe8f0', land: '#c8dcf5' },
};

export function seasonOf(look: string): typeof SPRING {
  return SEASONS[look] ?? SPRING;
}

export function drawSunFace(pen: Pen, look: string): void {
  const { sun, rays: flames } = seasonOf(look);
  star(pen, ORIGIN, 23, outlined(flames, 1.1), { points: 10, waist: 0.72 });
  disc(pen, ORIGIN, 15, lit(pen, sun, 16, 1.1));
  mirrored(pen, () => {
    oval(pen, xy(5.5, -2), 1.8, 2.5, INK);
    oval(pen, xy(9.5, 3.5), 2.8, 1.8, '#ff6a5a90');
  });
  shape(pen, 'M-4.5 4q4.5 5 9 0', { stroke: INK, width: 1.5 });
}

export function drawMoonFace(pen: Pen, look: string): void {
  shape(pen, 'M6-19A19 19 0 1 0 18 7Q4 10 0-1T6-19z', lit(pen, seasonOf(look).moon, 20, 1.3));
  shape(pen, 'M-12-2q3 3.5 6 0M-7 8q3 2.5 6 1', { stroke: INK, width: 1.5 });
  oval(pen, xy(-12, 4), 2.8, 1.8, '#ff8fb890');
  star(pen, xy(12, -7), 4.5, '#fff3a8');
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { x: -18, y: -12, scale: 1.25 }, () => drawSunFace(pen, value));
  placed(pen, { x: 22, y: 16, scale: 1.25 }, () => drawMoonFace(pen, value));
}

/** Scales that stand on the origin. `tilt` is positive when the moon's side is down. */
export function drawScales(pen: Pen, look: string, tilt: number): void {
  shape(pen, 'M-20 0q14-6 16-18v-44h8v44q2 12 16 18z', lit(pen, '#e0b050', 30, 1.4, xy(0, -30)));
  const ends = [-1, 1].map((side) => vec.add(xy(0, -62), vec.fromAngle(tilt, 44 * side)));
  drawLimb(pen, ends, '#f2c860', 4);
  disc(pen, xy(0, -62), 6, outlined('#fff3a8', 1.3));
  ends.forEach((end, side) =>
    placed(pen, end, () => {
      shape(pen, 'M-17 38L0 0 17 38', { stroke: '#f2c860', width: 1.2 });
      placed(pen, { y: 24, scale: 0.72 }, () => (side ? drawMoonFace : drawSunFace)(pen, look));
      shape(pen, 'M-19 38H19Q15 47 0 47T-19 38z', outlined('#e0b050', 1.2));
    }),
  );
}
