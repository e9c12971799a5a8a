/** What stands beside the pitch, on the origin at 50 units to the metre. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  downward,
  glow,
  lighten,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  linear,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawTree } from '../../kits/arcade/view/scenery';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { drawSupporters, STILL } from '../../kits/sports/view/crowd';
import { drawPalm } from '../../kits/sports/view/horizons';

/** Each comes in three variants. */
export type Prop = (pen: Pen, variant: number) => void;

export const PROP_AREA = rect(-125, -290, 250, 305);
export const FANS = ['#ffd21f', '#2f6df5', '#ffffff', '#e8392f'];
const PAINTS = ['#ff8f6b', '#ffd166', '#5cc8c2'];
const BRIGHTS = ['#ff5d8f', '#2f9df5', '#ffb02e'];

export const drawHouse: Prop = (pen, variant) => {
  const paint = at(PAINTS, variant);
  const wall = rect(-95, -210 - 30 * variant, 190, 210 + 30 * variant);
  box(pen, wall, 0, downward(pen, wall, [lighten(paint, 0.15), darken(paint, 0.18)]));
  box(pen, rect(-102, wall.y - 12, 204, 16), 3, darken(paint, 0.4));
  for (const pane of range(6)) {
    const frame = rect(-76 + 58 * (pane % 3), wall.y + 22 + 62 * Math.floor(pane / 3), 36, 42);
    box(pen, frame, [16, 16, 2, 2], { fill: '#3b4f8f', stroke: '#fff6e6', width: 4 });
    if (pane % 2) box(pen, rect(frame.x - 4, frame.y + 36, 44, 10), 4, '#3fae5a');
  }
  box(pen, rect(-76, -58, 152, 58), 0, '#39406f');
  for (const stripe of range(8))
    box(
      pen,
      rect(-88 + 22 * stripe, -76, 22, 28),
      [0, 0, 11, 11],
      stripe % 2 ? '#ffffff' : at(BRIGHTS, variant),
    );
};

export const drawLamp: Prop = (pen, variant) => {
  shadow(pen, xy(4, 0), 20, 6);
  shape(pen, 'M0 0V-160M-6 0H6M0-128H30', { stroke: '#34406b', width: 6 });
  shape(pen, 'M-9-160L-13-184H13L9-160zM-15-184L0-195 15-184z', {
    fill: '#fff1b8',
    stroke: '#34406b',
    width: 4,
  });
  shape(pen, 'M7-124H30V-82L18-92 7-82z', at(BRIGHTS, variant));
};

export const drawCoconutPalm: Prop = (pen, variant) => {
  shadow(pen, xy(30, 0), 60, 10, 0.25);
  drawPalm(pen, { x: -26, scale: 1.8 + 0.15 * variant }, '#35c46a', '#a8703f');
};

export const drawParasol: Prop = (pen, variant) => {
  shadow(pen, xy(12, 0), 55, 11, 0.25);
  shape(pen, 'M-40 8L-28-8H14L6 8z', at(BRIGHTS, (variant + 1) % 3));
  placed(pen, { angle: 0.14 }, () => {
    shape(pen, 'M0 0V-112', { stroke: '#fff6e6', width: 4 });
    shape(
      pen,
      'M-56-72Q0-146 56-72Q38-80 20-70Q0-80-20-70Q-38-80-56-72z',
      outlined(at(BRIGHTS, variant), 1.5),
    );
    shape(pen, 'M0-109Q18-98 20-70Q0-80-20-70Q-18-98 0-109z', '#ffffff');
  });
};

export const drawAutumnTree: Prop = (pen, variant) =>
  drawTree(pen, { scale: 2.8 + 0.2 * variant }, at(['#f08a24', '#d9482b', '#f2bd2e'], variant));

export const drawToadstools: Prop = (pen, variant) => {
  for (const size of [1, 0.6]) {
    placed(pen, { x: (size - 0.8) * (variant ? 90 : -90), scale: size }, () => {
      shadow(pen, xy(4, 0), 22, 5);
      shape(pen, 'M-7 0L-5-22H5L7 0z', outlined('#fff1d8', 1.2));
      shape(pen, 'M-23-20C-20-50 20-50 23-20z', outlined('#e8392f', 1.4));
      for (const x of [-11, 0, 11]) disc(pen, xy(x, x ? -27 : -35), 3.4, '#ffffff');
    });
  }
};

export const drawFir: Prop = (pen, variant) =>
  placed(pen, { scale: 2.6 + 0.3 * variant }, () => {
    drawTree(pen, {}, '#237a78', 'fir');
    shape(
      pen,
      'M0-85L10-67 3-70-1-65-5-70-10-67zM-9-57H9L16-45 6-49 0-43-7-49-16-45zM-14-34H14L21-22 9-27 1-20-9-27-21-22z',
      '#f4faff',
    );
  });

export const drawSnowman: Prop = (pen, variant) => {
  shadow(pen, xy(6, 0), 32, 8, 0.3);
  shape(pen, 'M-16-42L-40-58M16-42L40-60', { stroke: '#7a4a2a', width: 3 });
  const snow = {
    fill: linear(pen, xy(-10, -50), xy(26, -10), ['#ffffff', '#c3d7f5']),
    stroke: '#8fabdc',
    width: 1.5,
  };
  disc(pen, xy(0, -24), 26, snow);
  disc(pen, xy(0, -60), 17, snow);
  shape(pen, 'M-14-46Q0-40 14-46M9-44L13-28', { stroke: at(BRIGHTS, variant), width: 6 });
  shape(pen, 'M-18-72H18v-4H11V-92H-11v16h-7z', INK);
  shape(pen, 'M-6-64v1M6-64v1', { stroke: INK, width: 3.5 });
  shape(pen, 'M-1-60L15-56-1-54z', '#ff8a1f');
};

export const drawTerrace: Prop = (pen, variant) => {
  box(pen, rect(-112, -128, 224, 128), 8, '#1d2766');
  placed(pen, { scale: 2.6 }, () =>
    clipped(pen, rect(-43, -80, 86, 80), 0, () =>
      drawSupporters(STILL, pen, rect(-60 - 12 * variant, -54, 130, 40), {
        shirts: FANS,
        haze: '#1d2766',
        roar: 0.45,
      }),
    ),
  );
  box(pen, rect(-114, -36, 228, 36), 3, outlined(darken(at(BRIGHTS, variant), 0.25), 2));
  for (const x of [-70, 0, 70]) star(pen, xy(x, -17), 12, '#ffffffb0');
};

export const drawBeacon: Prop = (pen, variant) => {
  glow(pen, xy(0, -46), 50, at(BRIGHTS, variant), 0.7);
  shape(pen, 'M0 0V-70', { stroke: '#ffffff', width: 3.5 });
  shape(pen, 'M2-70L32-58 2-46z', at(BRIGHTS, variant));
};
