/** The vegetable patch from a bug's height, at four times of the year. */
import { at, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawSun } from '../../kits/sports/view/horizons';

interface Season {
  sky: readonly string[];
  far: string;
  near: string;
  petal: string;
  turf: string;
}

const SEASONS: readonly Season[] = [
  {
    sky: ['#58b9f2', '#d9f6ee'],
    far: '#a5dcb4',
    near: '#77c48a',
    petal: '#ffffff',
    turf: '#6cc24a',
  },
  {
    sky: ['#3f9fe8', '#fff0b8'],
    far: '#c2dc96',
    near: '#8fc264',
    petal: '#ffd94a',
    turf: '#86c232',
  },
  {
    sky: ['#5f4aa8', '#f58f8a', '#ffd596'],
    far: '#cf8a8c',
    near: '#96648a',
    petal: '#ffb3c7',
    turf: '#a3a83c',
  },
  {
    sky: ['#16255c', '#5c86c4'],
    far: '#4a6fae',
    near: '#35558f',
    petal: '#b9d4ff',
    turf: '#e6f4ff',
  },
];

function drawFlower(pen: Pen, foot: Vec, height: number, { near, petal }: Season): void {
  placed(pen, { ...foot, scale: height / 200 }, () => {
    shape(pen, 'M0 0Q-14-100 6-200', { stroke: near, width: 5 });
    shape(pen, 'M-5-60Q30-62 44-104Q4-102-5-60M-5-104Q-40-104-50-140Q-14-140-5-104', near);
    for (const index of range(11)) {
      placed(pen, { x: 6, y: -200, angle: (index * TAU) / 11 }, () =>
        oval(pen, xy(22, 0), 15, 6.5, blend(petal, near, 0.22)),
      );
    }
    disc(pen, xy(6, -200), 11, blend('#f5a623', near, 0.25));
  });
}

export function drawGarden(pen: Pen, area: Rect, ground: number, level: number): void {
  const season = at(SEASONS, Math.floor((level - 1) / 8) % SEASONS.length);
  const { width } = area;
  box(pen, area, 0, downward(pen, rect(0, 0, width, ground), season.sky));
  drawSun(pen, xy(width * 0.8, ground * 0.16), 24, '#fff8d6');
  sprinkle(rect(0, 30, width, ground * 0.3), 4, (spot, roll) =>
    drawCloud(pen, { ...spot, scale: 0.8 + roll, opacity: 0.55 }),
  );
  const fence = blend(season.far, season.petal, 0.2);
  box(pen, rect(area.x, ground - 120, width, 14), 0, fence);
  for (let x = 0; x < width; x += 52)
    placed(pen, { x, y: ground }, () => shape(pen, 'M0 0V-150L18-176L36-150V0z', fence));
  drawHills(pen, rect(area.x, ground - 100, width, 100), season.far, 44, 4);
  for (let x = 56; x < width; x += 205)
    drawFlower(pen, xy(x, ground), ground * (0.56 + 0.12 * Math.sin(x)), season);
  sprinkle(rect(0, ground, width, 1), Math.round(width / 13), (spot, roll) =>
    placed(pen, { ...spot, scale: xy(roll > 0.5 ? 1 : -1, 0.4 + roll) }, () =>
      shape(pen, 'M-5 0Q-4-36 14-58Q3-30 5 0z', season.near),
    ),
  );
  const soil = rect(area.x, ground, width, area.height - ground);
  box(pen, soil, 0, downward(pen, soil, ['#7d4f2e', '#46291c']));
  sprinkle(soil, 46, (spot, roll) =>
    oval(pen, spot, 3 + 7 * roll, 2 + 4 * roll, roll > 0.7 ? '#a87c55' : '#00000022'),
  );
  for (let x = -10; x < width; x += 20)
    oval(pen, xy(x, ground + 9), 13, 8, darken(season.turf, 0.25));
  box(pen, rect(area.x, ground, width, 9), 0, season.turf);
}
