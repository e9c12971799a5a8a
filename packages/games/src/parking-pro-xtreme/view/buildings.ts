/** Shops, houses and containers, each filling a block of tiles. */
import { at, range, type Rng } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  inset,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  text,
} from '@playloft/engine/stage';
import { AWNING_COLORS, PALETTE, type Theme } from './palette';

const CONTAINER_COLORS = ['#d9534f', '#2f8fcf', '#e9b23c', '#3aa981', '#8b6fc9'];
const STRIPE_METRES = 0.62;
/** Lettering is drawn large and scaled down, since browsers round very small fonts. */
const SIGN_SCALE = 0.05;

function drawAwning(pen: Pen, area: Rect, color: string): void {
  const stripes = Math.round(area.width / STRIPE_METRES);
  const width = area.width / stripes;
  box(pen, shifted(area, 0.25, 0.4), 0.3, PALETTE.shade);
  for (const stripe of range(stripes)) {
    const cloth = stripe % 2 ? PALETTE.paint : color;
    const strip = { ...area, x: area.x + stripe * width, width };
    box(pen, strip, [0, 0, width / 2, width / 2], darken(cloth, 0.14));
    box(pen, { ...strip, height: area.height - 0.42 }, 0, cloth);
  }
}

function drawRoofGear(pen: Pen, roof: Rect, rng: Rng): void {
  const sides = rng.shuffled([0.24, 0.74]);
  const [fan, skylight] = sides.map((share) => ({
    x: roof.x + roof.width * share,
    y: roof.y + 1.15,
  }));
  placed(pen, { ...fan }, () => {
    box(pen, rect(-0.5, -0.4, 1.4, 1.2), 0.15, PALETTE.shade);
    box(pen, rectAround(ORIGIN, 1.4, 1.2), 0.15, '#e4e8ef');
    disc(pen, ORIGIN, 0.44, '#5b647a');
    shape(pen, 'M-.25-.25l.5.5M.25-.25l-.5.5', { stroke: '#c4ccd9', width: 0.14 });
  });
  placed(pen, { ...skylight }, () => {
    box(pen, rectAround(ORIGIN, 1.9, 1.1), 0.08, {
      fill: '#8fd3f4',
      stroke: PALETTE.paint,
      width: 0.14,
    });
    shape(pen, 'M0-.5v1M-.7.2l.4-.5', { stroke: PALETTE.paint, width: 0.08 });
  });
}

export function drawShop(pen: Pen, plot: Rect, theme: Theme, index: number, rng: Rng): void {
  const color = at(theme.roofs, index % theme.roofs.length);
  const accent = at(AWNING_COLORS, index % AWNING_COLORS.length);
  const roof = rect(plot.x + 0.15, plot.y + 0.3, plot.width - 0.3, plot.height - 1.3);
  const eaves = roof.y + roof.height;
  box(pen, shifted(roof, 0.45, 0.5), 0.2, PALETTE.shade);
  drawAwning(pen, rect(roof.x + 0.3, eaves, roof.width - 0.6, 1.25), accent);
  box(pen, roof, 0.2, { fill: lighten(color, 0.4), stroke: darken(color, 0.35), width: 0.08 });
  box(pen, inset(roof, 0.3), 0.1, darken(color, 0.22));
  box(pen, shifted(inset(roof, 0.4), 0.1, 0.1), 0.1, color);
  if (roof.width < 4) return;
  if (roof.height > 3) drawRoofGear(pen, inset(roof, 0.4), rng);
  placed(pen, { x: centreOf(roof).x, y: eaves - 0.7, scale: SIGN_SCALE }, () => {
    box(pen, rect(-42, -9, 90, 27), 7, PALETTE.shade);
    box(pen, rectAround(ORIGIN, 90, 27), 7, {
      fill: darken(accent, 0.25),
      stroke: PALETTE.paint,
      width: 2,
    });
    text(pen, at(theme.signs, index % theme.signs.length), ORIGIN, { size: 17, weight: 700 });
  });
}

/** A hipped roof, whose four slopes catch the light differently. */
export function drawHouse(pen: Pen, plot: Rect, theme: Theme, rng: Rng): void {
  const color = rng.pick(theme.roofs);
  const roof = inset(plot, 0.55);
  const { x, y, width, height } = roof;
  const hip = Math.min(width, height) / 2;
  const ridge = [x + hip, x + width - hip].map((along) => ({ x: along, y: y + height / 2 }));
  const [west, east] = [at(ridge, 0), at(ridge, 1)];
  const topLeft = { x, y };
  const topRight = { x: x + width, y };
  const bottomLeft = { x, y: y + height };
  box(pen, shifted(roof, 0.55, 0.65), 0.2, PALETTE.shade);
  box(pen, roof, 0.1, darken(color, 0.14));
  polygon(pen, [topLeft, topRight, east, west], lighten(color, 0.25));
  polygon(pen, [topLeft, west, bottomLeft], lighten(color, 0.08));
  polygon(pen, [topRight, east, { x: x + width, y: y + height }], darken(color, 0.28));
  for (let course = 0; course < hip; course += 0.48) {
    box(pen, inset(roof, course), 0, { stroke: '#120a2e22', width: 0.06 });
  }
  line(pen, ridge, lighten(color, 0.45), 0.2);
  placed(pen, { x: east.x, y: east.y + hip * 0.4 }, () => {
    box(pen, rect(-0.2, -0.2, 1, 1), 0.1, PALETTE.shade);
    box(pen, rectAround(ORIGIN, 0.7), 0.05, { fill: '#3a2b33', stroke: '#c98a6b', width: 0.24 });
  });
}

export function drawContainer(pen: Pen, plot: Rect, rng: Rng): void {
  const color = rng.pick(CONTAINER_COLORS);
  const steel = inset(plot, 0.3);
  box(pen, shifted(steel, 0.35, 0.4), 0.1, PALETTE.shade);
  box(pen, steel, 0.1, { fill: color, stroke: darken(color, 0.45), width: 0.12 });
  for (let x = steel.x + 0.3; x < steel.x + steel.width - 0.3; x += 0.44) {
    const rib = rect(x, steel.y + 0.25, 0.12, steel.height - 0.5);
    box(pen, rib, 0, lighten(color, 0.25));
    box(pen, shifted(rib, 0.12, 0), 0, darken(color, 0.2));
  }
}
