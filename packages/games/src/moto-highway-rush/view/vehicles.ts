/** The bike and the traffic from behind, standing on the origin at 40 units to the metre. */
import { at } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  line,
  linear,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { BikeId } from '../garage';
import { type Model, VEHICLES } from '../highway';

export const UNITS_A_METRE = 40;
export const LIVERY = { tyre: '#2b2740', steel: '#cfd6e6' };

/** `fitting` is the outline of the right half of what only this bike carries. */
const OUTFITS: Record<
  BikeId,
  { fairing: string; leathers: string; trim: string; helmet: string; fitting?: string }
> = {
  falcon: { fairing: '#f5283f', leathers: '#f4f6ff', trim: '#2456d6', helmet: '#ffd21f' },
  wasp: {
    fairing: '#ffc21f',
    leathers: '#4a4768',
    trim: '#ffc21f',
    helmet: '#f4f6ff',
    fitting: 'M0-30H5L9-20H0z',
  },
  bison: {
    fairing: '#18a999',
    leathers: '#a5653a',
    trim: '#34406b',
    helmet: '#4a4768',
    fitting: 'M12-36H26Q30-36 30-31V-19Q30-15 26-15H12z',
  },
  comet: {
    fairing: '#9b5cf5',
    leathers: '#2fd8f0',
    trim: '#f4f6ff',
    helmet: '#ff5fb0',
    fitting: 'M0-43H17L26-51V-40L18-38H0z',
  },
};
const PAINTS = ['#2f8df5', '#ffc928', '#3ddc97', '#f4f1e6', '#b266ff'];
const CABINS: Record<Model, string> = {
  car: 'M-37-10V-32L-31-36-24-56H24L31-36 37-32V-10z',
  van: 'M-41-10V-50L-35-80H35L41-50V-10z',
  lorry: 'M-49-22V-128H49V-22z',
};

export function drawVehicle(pen: Pen, model: Model, paint: number): void {
  const half = VEHICLES[model].halfWidth * UNITS_A_METRE;
  const color = at(PAINTS, paint);
  shadow(pen, xy(3, 0), half + 16, 9, 0.6);
  mirrored(pen, () => box(pen, rect(half - 19, -22, 16, 23), 4, LIVERY.tyre));
  shape(pen, CABINS[model], lit(pen, color, 56, 1.8, xy(0, model === 'lorry' ? -75 : -36)));
  if (model === 'lorry') {
    box(pen, rect(-49, -88, 98, 16), 0, darken(color, 0.35));
    shape(pen, 'M0-126V-24M-9-118V-30M9-118V-30', { stroke: darken(color, 0.55), width: 2 });
  } else {
    const glass = linear(pen, xy(-20, -76), xy(14, -36), ['#bfeeff', '#2a3a70']);
    shape(
      pen,
      model === 'car' ? 'M-26-38L-21-52H21L26-38z' : 'M-33-50L-30-73H-2V-50zM33-50L30-73H2V-50z',
      glass,
    );
  }
  box(pen, rect(-half, -18, 2 * half, 9), 4, outlined('#4a4768', 1.2));
  box(pen, rect(-9, -27, 18, 8), 1.5, outlined('#fff8d0', 0.8));
  mirrored(pen, () => {
    glow(pen, xy(half - 11, -27), 16, '#ff3d3d', 0.6);
    box(pen, rect(half - 19, -31, 16, 8), 3, outlined('#ff4d4d', 1));
  });
}

/** `hang` is how far the rider leans off, from -1 to 1. */
export function drawBike(pen: Pen, hang: number, braking: boolean, bike: BikeId = 'falcon'): void {
  const { fairing, leathers, trim, helmet, fitting } = OUTFITS[bike];
  mirrored(pen, () => {
    drawLimb(pen, [xy(14, -52), xy(22, -62)], INK, 1.4);
    oval(pen, xy(24, -63), 4.5, 2.8, outlined('#bfeeff', 1));
  });
  shape(
    pen,
    'M-10-14L-18-40-15-56H15L18-40 10-14z',
    lit(pen, darken(fairing, 0.15), 24, 1.2, xy(0, -36)),
  );
  mirrored(pen, (side) => {
    const knee = xy(19 + 7 * Math.max(0, hang * side), -36);
    drawLimb(pen, [xy(6, -44), knee, xy(14, -22)], trim, 7.5);
    oval(pen, xy(14.5, -18), 4, 6, outlined(LIVERY.tyre, 1));
    disc(pen, xy(9.5, -24), 4, { fill: INK, stroke: LIVERY.steel, width: 2 });
  });
  box(pen, rect(-6.5, -28, 13, 29), 6.5, {
    fill: linear(pen, xy(-6, 0), xy(6, 0), ['#6b6788', LIVERY.tyre, INK]),
    stroke: INK,
    width: 1,
  });
  placed(pen, { y: -42, angle: 0.25 * hang }, () => {
    mirrored(pen, () => drawLimb(pen, [xy(11, -21), xy(21, -14), xy(17, -8)], leathers, 6));
    disc(pen, xy(0, -31), 9.5, lit(pen, helmet, 10, 1.1, xy(0, -31)));
    line(pen, [xy(0, -39), xy(0, -27)], fairing, 3.4);
    shape(pen, 'M-9 1L-14-22Q0-30 14-22L9 1z', lit(pen, leathers, 18, 1.2, xy(0, -12)));
    shape(pen, 'M-10-20L0-11 10-20', { stroke: trim, width: 4 });
  });
  shape(pen, 'M-11-41Q0-47 11-41L6-28H-6z', lit(pen, fairing, 12, 1.1, xy(0, -36)));
  if (fitting) mirrored(pen, () => shape(pen, fitting, outlined(fairing, 1.1)));
  glow(pen, xy(0, -34), braking ? 26 : 11, '#ff3d3d', 0.9);
  box(pen, rect(-5, -36, 10, 4), 2, '#ffd9d0');
}

export const drawBikeCard = cardsOf(OUTFITS, (pen, bike) =>
  placed(pen, { x: -8, y: 44, scale: 1.05, angle: 0.2 }, () => drawBike(pen, 0.5, false, bike)),
);
