/** The five settings. The vessel stands from x 0 to 340, and a wide screen shows 330 more each side. */
import { range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  glow,
  lighten,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { ROOM } from '../glass';
import {
  drawCabin,
  drawCoral,
  drawCupcake,
  drawFish,
  drawKelp,
  drawLollipop,
  drawPalm,
  drawPeak,
  drawPlanet,
  drawPyramid,
  drawRocket,
} from './props';

type Prop = [
  draw: (pen: Pen, color: string) => void,
  color: string,
  x: number,
  scale: number,
  y?: number,
];

export interface Setting {
  sky: readonly string[];
  hills: string;
  ground: string;
  /** The glass, within and at its rim. */
  inside: string;
  rim: string;
  air(pen: Pen, area: Rect): void;
  far: Prop[];
  near: Prop[];
}

const HORIZON = ROOM.floor - 16;
const PROP_REACH = 110;
const fir = (pen: Pen, color: string): void => drawTree(pen, {}, color, 'fir');
const cloud = (pen: Pen, color: string): void => drawCloud(pen, {}, color);

export const SETTINGS: readonly Setting[] = [
  {
    sky: ['#ffb3dc', '#ffd9e8', '#fff0d6'],
    hills: '#ffb9d2',
    ground: '#b9714a',
    inside: '#472a86',
    rim: '#f3d9ff',
    air(pen, area) {
      for (let x = Math.floor(area.x / 56) * 56; x < area.x + area.width; x += 56)
        box(pen, rect(x, area.y, 28, area.height), 0, '#ffffff2c');
    },
    far: [
      [cloud, '#ffffff', -190, 1.7, 90],
      [cloud, '#ffffff', 540, 1.4, 150],
      [cloud, '#ffffff', 10, 0.9, 30],
    ],
    near: [
      [drawLollipop, '#ff5d8f', -230, 1.5],
      [drawLollipop, '#3ddc97', -110, 1],
      [drawCupcake, '#fff3d6', -160, 1.1],
      [drawCupcake, '#ff9ccb', 4, 0.7],
      [drawLollipop, '#ffc93c', 345, 0.6],
      [drawLollipop, '#6fb7ff', 590, 1.35],
      [drawCupcake, '#c9a2ff', 470, 1.4],
    ],
  },
  {
    sky: ['#62e0ee', '#23a6dc', '#1a6cba'],
    hills: '#1b69ad',
    ground: '#f2d492',
    inside: '#0c357f',
    rim: '#bdf4ff',
    air(pen, area) {
      for (const x of range(7).map((ray) => -300 + 150 * ray)) {
        const beam = [xy(x, area.y), xy(x + 50, area.y), xy(x + 190, HORIZON), xy(x + 90, HORIZON)];
        polygon(pen, beam, downward(pen, area, ['#ffffff40', '#ffffff00']));
      }
      sprinkle(area, 30, (spot, roll) =>
        disc(pen, spot, 2 + 6 * roll, { fill: '#ffffff18', stroke: '#ffffff60', width: 1 }),
      );
    },
    far: [
      [drawFish, '#ff9234', -200, 1.6, 150],
      [drawFish, '#ffd23f', -120, 1, 215],
      [drawFish, '#ff7ab8', 520, 1.4, 110],
      [drawFish, '#ffd23f', 460, 0.9, 250],
      [drawKelp, '#23b58c', -280, 1.5],
      [drawKelp, '#23b58c', 620, 1.7],
    ],
    near: [
      [drawKelp, '#3ddc97', -70, 1],
      [drawCoral, '#ff6f91', -180, 1.6],
      [drawCoral, '#ffa94d', 6, 0.8],
      [drawKelp, '#3ddc97', 345, 0.7],
      [drawCoral, '#c58bff', 470, 1.3],
      [drawCoral, '#ff6f91', 570, 0.9],
    ],
  },
  {
    sky: ['#8f6ad6', '#ff9a76', '#ffe09a'],
    hills: '#eeb062',
    ground: '#dd9a4e',
    inside: '#54164a',
    rim: '#ffe3a1',
    air(pen) {
      glow(pen, xy(400, 290), 260, '#fff3c0', 0.8);
      disc(pen, xy(400, 290), 62, '#fff6d2');
    },
    far: [
      [cloud, '#ffd0c4', -170, 1.8, 110],
      [cloud, '#ffd0c4', 560, 1.3, 70],
      [drawPyramid, '#e8a257', -170, 1.7],
      [drawPyramid, '#e8a257', 90, 1.1],
      [drawPyramid, '#e8a257', 560, 1.25],
    ],
    near: [
      [drawPalm, '#3fae6a', -290, 1.4],
      [drawPalm, '#3fae6a', 338, 0.7],
      [drawPalm, '#2f9a62', 440, 1.2],
    ],
  },
  {
    sky: ['#5f9df0', '#a9d8ff', '#e9f7ff'],
    hills: '#dcecff',
    ground: '#f4faff',
    inside: '#1b2b7c',
    rim: '#d4f1ff',
    air: (pen, area) =>
      sprinkle(area, 70, (spot, roll) => disc(pen, spot, 1 + 2.5 * roll, '#ffffffb0')),
    far: [
      [drawPeak, '#8fb2ea', -200, 1.5],
      [drawPeak, '#9dbdf0', 130, 1.15],
      [drawPeak, '#8fb2ea', 520, 1.35],
    ],
    near: [
      [fir, '#2a9a86', -280, 2.1],
      [drawCabin, '#c8644a', -150, 1.4],
      [fir, '#2a9a86', -4, 1.2],
      [fir, '#35ad95', 348, 1],
      [fir, '#2a9a86', 470, 2.3],
      [fir, '#35ad95', 570, 1.6],
    ],
  },
  {
    sky: ['#1b1450', '#41268c', '#a2489f'],
    hills: '#5b449e',
    ground: '#8f86c9',
    inside: '#150c4d',
    rim: '#8ff3ff',
    air(pen, area) {
      glow(pen, xy(20, 220), 260, '#3fa9ff', 0.35);
      sprinkle(area, 80, (spot, roll) =>
        star(pen, spot, 1 + 4.5 * roll ** 3, '#ffffffd0', { points: 4, waist: 0.35 }),
      );
    },
    far: [
      [drawPlanet, '#ff9a62', -170, 1.4, 140],
      [drawPlanet, '#4fd6c0', 530, 0.8, 100],
      [drawPlanet, '#c58bff', 22, 0.35, 440],
    ],
    near: [
      [drawRocket, '#ff4d6d', 490, 1.7],
      [drawRocket, '#38b6ff', -130, 0.9],
    ],
  },
];

function drawProps(pen: Pen, area: Rect, props: readonly Prop[], reach: number): void {
  for (const [draw, color, x, scale, y = HORIZON + 5] of props) {
    if (x > area.x - reach && x < area.x + area.width + reach)
      placed(pen, { x, y, scale }, () => draw(pen, color));
  }
}

export function drawSetting(pen: Pen, area: Rect, setting: Setting): void {
  const { sky, hills, ground } = setting;
  const floor = rect(area.x, HORIZON, area.width, Math.max(90, area.y + area.height - HORIZON));
  box(pen, area, 0, downward(pen, area, sky));
  setting.air(pen, area);
  drawProps(pen, area, setting.far, PROP_REACH);
  drawHills(pen, rect(area.x, HORIZON - 52, area.width, 54), hills, 38);
  box(pen, floor, 0, downward(pen, floor, [lighten(ground, 0.15), darken(ground, 0.22)]));
  box(pen, { ...floor, height: 3 }, 0, lighten(ground, 0.5));
  sprinkle({ ...floor, y: floor.y + 10 }, 26, (spot, roll) =>
    oval(pen, spot, 3 + 9 * roll, 1 + 2 * roll, '#120a2e16'),
  );
  drawProps(pen, area, setting.near, 10);
}
