/** Cut gems, frost and crates, each drawn round the origin for a cell 48 units wide. */
import { at, PI, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  drawSlab,
  fade,
  glow,
  inset,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  rectAround,
  scatter,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import type { Gem } from '../board';
import { t } from '../messages';

export const CELL = rectAround(ORIGIN, 48);
export const PALETTE = {
  cave: '#2a1160',
  glow: '#8b3df0',
  frost: '#bfefff',
  crate: '#c98645',
  gold: '#ffd23f',
};

const regular = (sides: number, radius: number, turn = 0): Vec[] =>
  range(sides).map((corner) => vec.fromAngle(((corner + turn) * TAU) / sides - TAU / 4, radius));

/** Every colour has its own cut. */
export const JEWELS = [
  {
    name: t('ruby'),
    color: '#ff2e55',
    outline: [
      xy(-10, -17),
      xy(10, -17),
      xy(17, -10),
      xy(17, 10),
      xy(10, 17),
      xy(-10, 17),
      xy(-17, 10),
      xy(-17, -10),
    ],
  },
  {
    name: t('sapphire'),
    color: '#22a2ff',
    outline: [xy(-11, -16), xy(11, -16), xy(21, -4), xy(0, 20), xy(-21, -4)],
  },
  { name: t('emerald'), color: '#1fd670', outline: regular(6, 20.5) },
  { name: t('topaz'), color: '#ffcb1f', outline: regular(4, 22) },
  {
    name: t('amethyst'),
    color: '#d24dff',
    outline: [xy(-2, -20), xy(2, -20), xy(21, 13), xy(18, 17), xy(-18, 17), xy(-21, 13)],
  },
  { name: t('pearl'), color: '#ffe3d6', outline: regular(12, 18.5) },
];

function drawFacets(
  pen: Pen,
  outline: readonly Vec[],
  colorOf: (facet: number) => string,
  table: string,
): void {
  const inner = outline.map((corner) => vec.scale(corner, 0.56));
  polygon(
    pen,
    outline.map((corner) => vec.add(corner, xy(1, 2.5))),
    fade('#0a0320', 0.45),
  );
  outline.forEach((corner, facet) => {
    const next = (facet + 1) % outline.length;
    const light = vec.dot(vec.normalize(vec.add(corner, at(outline, next))), xy(-0.6, -0.8));
    const color =
      light > 0 ? lighten(colorOf(facet), light * 0.55) : darken(colorOf(facet), -light * 0.42);
    polygon(pen, [corner, at(outline, next), at(inner, next), at(inner, facet)], {
      fill: color,
      stroke: color,
      width: 0.5,
    });
  });
  polygon(pen, inner, linear(pen, xy(-9, -9), xy(9, 9), [lighten(table, 0.5), table]));
  polygon(pen, outline, { stroke: darken(table, 0.6), width: 1.1 });
  star(pen, xy(-6, -8), 5.5, '#ffffff', { points: 4, waist: 0.25 });
}

export function drawGem(pen: Pen, { color, power }: Pick<Gem, 'color' | 'power'>): void {
  const jewel = JEWELS[color];
  if (power) glow(pen, ORIGIN, 30, jewel?.color ?? '#ffffff', 1);
  if (!jewel)
    return drawFacets(pen, regular(10, 21), (facet) => at(JEWELS, facet % 5).color, '#f4eeff');
  drawFacets(pen, jewel.outline, () => jewel.color, jewel.color);
  const inked = { fill: '#ffffff', stroke: darken(jewel.color, 0.6), width: 1.2 };
  if (power === 'bomb') {
    disc(pen, ORIGIN, 21, { stroke: '#ffffff', width: 2.5 });
    star(pen, ORIGIN, 12, inked, { points: 8, waist: 0.5 });
  } else if (power) {
    placed(pen, { angle: power === 'row' ? 0 : TAU / 4 }, () =>
      shape(pen, 'M-23 0L-12-8V-3H12V-8L23 0L12 8V3H-12V8z', inked),
    );
  }
}

export function drawFrost(pen: Pen, coats: number): void {
  box(pen, inset(CELL, 1), 7, {
    fill: linear(pen, CELL, xy(24, 24), [
      fade('#ffffff', 0.35 + 0.3 * coats),
      fade('#6fd3ff', 0.2 + 0.35 * coats),
    ]),
    stroke: PALETTE.frost,
    width: coats,
  });
  shape(pen, coats > 1 ? 'M-20-8L-8-20M-20 0L0-20M8 20L20 8M14 20L20 14' : 'M-20-10L-10-20', {
    stroke: '#ffffff',
    width: 1.6,
  });
}

export function drawCrate(pen: Pen, hits: number): void {
  const edge = darken(PALETTE.crate, 0.45);
  drawSlab(pen, inset(CELL, 1.5), PALETTE.crate, 6);
  box(pen, rect(-16, -17, 32, 31), 2, {
    fill: darken(PALETTE.crate, 0.18),
    stroke: edge,
    width: 1.2,
  });
  shape(pen, 'M-5-17V14M6-17V14', { stroke: edge, width: 1 });
  shape(pen, 'M-14 12L14-15', { stroke: lighten(PALETTE.crate, 0.15), width: 6 });
  if (hits < 2) return;
  box(pen, rect(-19.5, -20, 39, 37), 4, { stroke: '#aab4d0', width: 5 });
  for (const bolt of regular(4, 26.5, 0.5)) sphere(pen, xy(bolt.x, bolt.y - 1.5), 3, '#d5d9ea');
}

export function drawCave(pen: Pen, area: Rect): void {
  const { x, y, width, height } = area;
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(width, height) * 0.7, [
      PALETTE.glow,
      PALETTE.cave,
      darken(PALETTE.cave, 0.6),
    ]),
  );
  for (const [index, spot] of scatter(area, 40).entries())
    star(pen, spot, 1.5 + (index % 4), fade('#ffffff', 0.25), { points: 4, waist: 0.3 });
  for (const index of range(22)) {
    const hanging = index % 2 === 0;
    const color = at(['#5b2bc4', '#2f7fd0', '#a23bd6'], index % 3);
    placed(
      pen,
      {
        x: x + (width * index) / 21,
        y: hanging ? y : y + height,
        angle: (hanging ? PI : 0) + Math.sin(index * 7) * 0.4,
        scale: (height / 420) * (0.7 + ((index * 7) % 5) / 5),
      },
      () => {
        shape(pen, 'M-14 10V-48L0-68L14-48V10z', fade(color, 0.6));
        shape(pen, 'M-14 10V-48L0-68V10z', fade('#ffffff', 0.12));
      },
    );
  }
}
