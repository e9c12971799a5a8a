/** What the case lies on in each world, seen from above, and what its tiles are made of. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  fade,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit } from '../../kits/arcade/view/toon';
import { LEVELS_A_WORLD } from '../levels';

export interface World {
  case: string;
  tiles: string;
  paint(pen: Pen, area: Rect): void;
}

function drawGround(pen: Pen, area: Rect, color: string): void {
  const reach = Math.max(area.width, area.height) * 0.7;
  box(pen, area, 0, radial(pen, centreOf(area), reach, [lighten(color, 0.12), darken(color, 0.3)]));
}

function strew(pen: Pen, area: Rect, count: number, draw: (roll: number) => void): void {
  sprinkle(area, count, (spot, roll) =>
    placed(pen, { ...spot, angle: 40 * roll, scale: 0.7 + 0.6 * roll }, () => draw(roll)),
  );
}

function drawPencil(pen: Pen): void {
  shape(pen, 'M2-1h138v12H2l-20-6z', fade('#04211f', 0.3));
  shape(pen, 'M0-6h124v12H0z', '#ffc233');
  shape(pen, 'M0-6L-20 0 0 6z', '#f6dfb8');
  shape(pen, 'M-13-2L-20 0l7 2z', '#2a1b3d');
  shape(pen, 'M124-6h9q5 6 0 12h-9z', '#ff8fa3');
}

function drawCog(pen: Pen): void {
  for (const tooth of range(8))
    placed(pen, { angle: (tooth * TAU) / 8 }, () => box(pen, rect(-3, -16, 6, 8), 1.5, '#c98f2a'));
  disc(pen, ORIGIN, 12, lit(pen, '#f0b53c', 12, 0.8));
  disc(pen, ORIGIN, 4, '#12524f');
}

function drawDaisy(pen: Pen, color: string): void {
  shape(pen, 'M0 0Q14-14 26-2Q14 8 0 0zM0 0Q-20 2-20 18Q-2 18 0 0z', '#2b7d3c');
  for (const petal of range(7)) disc(pen, vec.fromAngle((petal * TAU) / 7, 7.5), 4.2, color);
  sphere(pen, ORIGIN, 4.6, '#ffc21f');
}

function drawSnowflake(pen: Pen): void {
  for (const arm of range(6))
    placed(pen, { angle: (arm * TAU) / 6 }, () =>
      shape(pen, 'M0 0V-15M-4-13L0-9L4-13', { stroke: '#ffffffc0', width: 1.6 }),
    );
}

function drawCrystals(pen: Pen, color: string): void {
  glow(pen, xy(0, -10), 38, color, 0.5);
  for (const angle of [-0.7, 0.6, 0]) {
    placed(pen, { angle, scale: angle === 0 ? 1 : 0.72 }, () => {
      shape(pen, 'M-4 0L-7-22L0-31L7-22L4 0z', color);
      shape(pen, 'M-4 0L-7-22L0-31V0z', lighten(color, 0.45));
    });
  }
}

export const WORKSHOP: World = {
  case: '#7b4423',
  tiles: '#f2bd72',
  paint(pen, area) {
    const { x, y, width, height } = area;
    const ruling = (step: number): string => fade('#ffffff', step % 5 ? 0.07 : 0.18);
    drawGround(pen, area, '#1d8f86');
    for (const step of range(Math.ceil(Math.max(width, height) / 20))) {
      box(pen, rect(x + 20 * step, y, 1, height), 0, ruling(step));
      box(pen, rect(x, y + 20 * step, width, 1), 0, ruling(step));
    }
    strew(pen, area, 9, () => drawCog(pen));
    placed(pen, { x: x + width - 160, y: y + height - 32, angle: -0.12 }, () => drawPencil(pen));
  },
};

const GARDEN: World = {
  case: '#8f4a35',
  tiles: '#f0dcb4',
  paint(pen, area) {
    drawGround(pen, area, '#5cb849');
    sprinkle(area, 110, (spot) =>
      placed(pen, spot, () =>
        shape(pen, 'M-4 0l-2-6M0 0v-8M4 0l2-6', { stroke: '#1f6b3348', width: 1.6 }),
      ),
    );
    strew(pen, area, 26, (roll) => drawDaisy(pen, roll < 0.6 ? '#ffffff' : '#ffb0d0'));
  },
};

const POND: World = {
  case: '#3d5f9e',
  tiles: '#bdeaff',
  paint(pen, area) {
    drawGround(pen, area, '#7cc4f0');
    strew(pen, area, 14, () =>
      line(pen, [xy(-70, 0), xy(-20, 8), xy(10, -6), xy(70, 4)], '#ffffff38', 1.5),
    );
    strew(pen, area, 27, () => drawSnowflake(pen));
  },
};

const CAVE: World = {
  case: '#4b3a7a',
  tiles: '#ffc9a3',
  paint(pen, area) {
    drawGround(pen, area, '#33236b');
    strew(pen, area, 40, () =>
      oval(pen, ORIGIN, 22, 13, { fill: '#ffffff08', stroke: '#0d061c30', width: 2 }),
    );
    strew(pen, area, 19, (roll) => drawCrystals(pen, roll < 0.5 ? '#4fd6e8' : '#e57bff'));
    strew(pen, area, 31, () => star(pen, ORIGIN, 3, '#ffffff90', { points: 4, waist: 0.3 }));
  },
};

export const worldOf = ({ level }: { level: number }): World =>
  at([WORKSHOP, GARDEN, POND, CAVE], Math.floor((level - 1) / LEVELS_A_WORLD));
