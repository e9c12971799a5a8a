/** Each piece is drawn for a cell of 40 units around the origin. */
import {
  box,
  darken,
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
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import type { Find, Tile } from '../state';
import { drawBomb, drawHat } from './mole-art';

export interface Seam {
  floor: string;
  rock: string;
  pillar: string;
  crystal: string;
}

/** The mine goes deeper every five levels. */
export const SEAMS: readonly Seam[] = [
  { floor: '#e6bd82', rock: '#c9743c', pillar: '#66608f', crystal: '#6ff0ff' },
  { floor: '#a9d6bb', rock: '#c98f52', pillar: '#3d6a7c', crystal: '#ff8ae0' },
  { floor: '#b4b2e6', rock: '#d77f9b', pillar: '#463f86', crystal: '#8affc9' },
  { floor: '#e8c0a8', rock: '#b8503c', pillar: '#43385a', crystal: '#ffd04d' },
];

const CRYSTALS = 'M-7 4L-9-5-5-8-2-3-1-11 3-14 6-9 5-2 9-5 10 0 7 4z';

export function drawCave(pen: Pen, area: Rect, seam: Seam): void {
  box(pen, area, 0, darken(seam.pillar, 0.7));
  sprinkle(area, 150, (spot, roll) => {
    placed(pen, { ...spot, scale: 0.8 + roll, angle: roll * 9 }, () =>
      shape(
        pen,
        'M-16-6L-4-13 13-9 17 5 4 13-13 9z',
        outlined(darken(seam.pillar, 0.35 + roll * 0.25), 1),
      ),
    );
    if (roll < 0.85) return;
    glow(pen, spot, 30, seam.crystal, 0.4);
    placed(pen, spot, () => shape(pen, CRYSTALS, lit(pen, seam.crystal, 10, 1)));
  });
}

export function drawFloor(pen: Pen, cell: number, { floor }: Seam): void {
  box(pen, rectAround(ORIGIN, 40.6), 0, darken(floor, 0.16));
  box(pen, rectAround(ORIGIN, 38), 6, cell % 2 ? floor : darken(floor, 0.06));
  const roll = (cell * 0.618) % 1;
  oval(pen, xy(roll * 24 - 12, ((cell * 7) % 22) - 11), 2.4, 1.6, darken(floor, 0.2));
  oval(pen, xy(10 - roll * 20, ((cell * 13) % 24) - 12), 1.5, 1, lighten(floor, 0.4));
}

function drawBlock(pen: Pen, color: string): void {
  box(pen, rect(-17, -14, 40, 37), 7, '#1a103040');
  box(pen, rect(-19.5, -20, 39, 39), 6, outlined(darken(color, 0.35), 1.3));
  box(pen, rect(-19.5, -25, 39, 34), 6, lit(pen, color, 26, 1.3));
}

const TILES: Partial<Record<Tile, (pen: Pen, seam: Seam) => void>> = {
  pillar(pen, { pillar, crystal }) {
    drawBlock(pen, pillar);
    glow(pen, xy(0, -8), 17, crystal, 0.4);
    placed(pen, { y: -4 }, () => shape(pen, CRYSTALS, lit(pen, crystal, 10, 1)));
  },
  rubble(pen, { pillar }) {
    drawBlock(pen, darken(pillar, 0.3));
    shape(pen, 'M-8-24L-3-13-10-5M-3-13L7-9 11 3', { stroke: darken(pillar, 0.75), width: 1.5 });
  },
  rock(pen, { rock }) {
    shadow(pen, xy(2, 13), 22, 9, 0.45);
    shape(pen, 'M-18 8L-17-9-7-19 8-19 17-9 19 8 11 17-10 17z', lit(pen, rock, 20, 1.5));
    shape(pen, 'M-15-8L-6-17 7-17 13-9 4-2-8-1z', lighten(rock, 0.3));
    shape(pen, 'M4-2L7 6 3 11M-8-1L-11 8M7 6L14 8', { stroke: darken(rock, 0.45), width: 1.3 });
  },
  keg(pen) {
    shadow(pen, xy(2, 14), 19, 7, 0.45);
    shape(pen, 'M-13-15Q-20 0-13 15Q0 20 13 15Q20 0 13-15z', lit(pen, '#e8392f', 20, 1.5));
    shape(pen, 'M-15-7Q0-2 15-7M-15 10Q0 15 15 10', { stroke: '#3a2a45', width: 2.5 });
    oval(pen, xy(0, -15), 13, 5, outlined('#f2b56b', 1.4));
    shape(pen, 'M0-4Q6 2 4 7Q0 11-4 7Q-6 3-2 1z', '#ffe45c');
  },
  water(pen) {
    box(pen, rectAround(ORIGIN, 40), 9, outlined('#1f74c4', 1));
    box(pen, rect(-19, -13, 38, 32), 9, '#3fb4f0');
    shape(pen, 'M-12-2q4-4 8 0t8 0M-2 9q4-4 8 0t7 0', { stroke: '#d9f6ff', width: 1.6 });
  },
  tunnel(pen, { rock }) {
    oval(pen, ORIGIN, 18, 16, lit(pen, rock, 18, 1.2));
    oval(pen, xy(0, 1), 13, 11, '#1c1230');
    shape(pen, 'M-5-11V8M5-11V8M-5-5H5M-5 2H5', { stroke: '#e0b070', width: 2 });
  },
  vent(pen) {
    disc(pen, ORIGIN, 17, lit(pen, '#574a66', 17, 1.2));
    disc(pen, ORIGIN, 12, '#ff6a2a');
    glow(pen, ORIGIN, 12, '#ffe45c');
    for (const x of [-6, 0, 6]) line(pen, [xy(x, -11), xy(x, 11)], '#3a2f4a', 2.4);
  },
};

export function drawTile(pen: Pen, tile: Tile, seam: Seam): void {
  TILES[tile]?.(pen, seam);
}

/** It lies level, and is turned by whoever draws it. */
export function drawPrism(pen: Pen): void {
  disc(pen, ORIGIN, 16.5, { fill: '#2b3a72', stroke: '#ffd76b', width: 2.2 });
  glow(pen, ORIGIN, 20, '#7df3ff', 0.6);
  shape(pen, 'M-21 0L-13-5H13L21 0 13 5H-13z', outlined('#5fd9ff', 1.2));
  shape(pen, 'M-19 0L-12.5-4H12.5L19 0z', '#e8fdff');
}

const FINDS: Record<Find, (pen: Pen) => void> = {
  reach(pen) {
    shape(
      pen,
      'M1-12Q11-1 8 6Q5 12-1 11Q-10 10-9 1Q-8-3-5-5Q-5-1-2-1Q-3-7 1-12z',
      outlined('#ff6a2a', 1.2),
    );
    shape(pen, 'M0 0Q6 6 2 10Q-5 10-3 5z', '#ffe45c');
  },
  bomb: (pen) => placed(pen, { y: 1, scale: 0.62 }, () => drawBomb(pen, '#ffffff')),
  speed: (pen) => shape(pen, 'M4-12L-8 2H-1L-4 12 8-3H1z', outlined('#ffd52e', 1.3)),
  hat: (pen) => placed(pen, { y: 5, scale: 0.7 }, () => drawHat(pen, '#ffc933', ORIGIN)),
  boot: (pen) => shape(pen, 'M-8-10H2V0Q11 1 11 9H-8zM-8 6H10', outlined('#e8592f', 1.3)),
};

export function drawFind(pen: Pen, find: Find): void {
  glow(pen, ORIGIN, 26, '#ffffff', 0.7);
  disc(pen, ORIGIN, 15.5, { fill: '#f2fbff', stroke: '#22a5c9', width: 2.4 });
  FINDS[find](pen);
}
