/** How each district looks. Its rows of scenery run beside the line. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import {
  bunting,
  containers,
  cottage,
  gate,
  hoop,
  lamp,
  lighthouse,
  skyscraper,
  snowman,
  windmill,
  yacht,
} from '../../kits/outdoors/view/buildings';
import { butte, cactus, flowers, palm, pine, stones, tree } from '../../kits/outdoors/view/plants';
import { SKIES, type Skyscape } from '../../kits/outdoors/view/skies';
import { t } from '../messages';
import type { DistrictId } from '../patterns';

interface Row {
  models: Part[][];
  /** Metres from the middle of the line, and between one and the next. */
  side: number;
  gap: number;
  scale: number;
}

export interface District {
  name: string;
  sky: Skyscape;
  ground: string;
  ballast: string;
  stone: string;
  paints: readonly [string, string];
  rows: Row[];
}

const row = (side: number, gap: number, scale: number, ...models: Part[][]): Row => ({
  models,
  side,
  gap,
  scale,
});

function terrace(wall: string, awning: string, floors: number): Part[] {
  const height = 3 * floors + 1;
  return [
    part('box', wall, [8.6, height, 7], [0, height / 2, 0], { glow: 0.3 }),
    part('box', lighten(wall, 0.6), [9, 0.4, 7.5], [0, height, 0]),
    part('pyramid', darken(awning, 0.2), [9, 3, 7.4], [0, height + 1.7, 0]),
    part('box', '#2c4a78', [6, 1.9, 7.1], [0, 1.3, 0], { glow: 0.4 }),
    ...paired(
      ...range(5).map((band) =>
        part('box', band % 2 ? '#ffffff' : awning, [1.4, 0.14, 1.5], [1.4 * (band - 2), 2.8, 4.1], {
          turn: [0.4, 0, 0],
          glow: 0.4,
        }),
      ),
    ),
    ...range(floors - 1).flatMap((floor) =>
      [-2.6, 0, 2.6].map((x) =>
        part('box', '#e6f6ff', [1.3, 1.6, 7.15], [x, 5 + 3 * floor, 0], { glow: 0.6 }),
      ),
    ),
  ];
}

export const DISTRICTS: Record<DistrictId, District> = {
  town: {
    name: t('Old Town'),
    sky: SKIES.noon,
    ground: '#e3cfae',
    ballast: '#bfae9c',
    stone: '#d9825c',
    paints: ['#1f9bf0', '#ffb81f'],
    rows: [
      row(
        11,
        9,
        1,
        terrace('#ffb09a', '#e5484d', 3),
        terrace('#ffe08a', '#1f9bf0', 2),
        terrace('#9fe0d0', '#f2762d', 3),
        terrace('#cdb8f5', '#14a87a', 4),
      ),
      row(5.5, 22, 0.7, lamp('#ffe08a'), tree('#4fbf4a')),
      row(0, 60, 1.15, bunting(['#ff4d3d', '#ffd23f', '#1f9bf0', '#2fc46a'])),
    ],
  },
  meadow: {
    name: t('Sheep Meadows'),
    sky: SKIES.dawn,
    ground: '#7fd04a',
    ballast: '#c9b48f',
    stone: '#b5ad9c',
    paints: ['#14a87a', '#f2762d'],
    rows: [
      row(6.5, 7, 0.6, flowers('#ffffff'), flowers('#ff7ab8')),
      row(11, 13, 1, tree('#3fae4a'), tree('#ff9fc8')),
      row(24, 48, 1, windmill(), cottage('#fff3dc', '#e5484d')),
    ],
  },
  harbour: {
    name: t('Barrel Harbour'),
    sky: SKIES.sunset,
    ground: '#2f9fd6',
    ballast: '#c9a888',
    stone: '#8f9ab8',
    paints: ['#1f6ff0', '#ffd23f'],
    rows: [
      row(8.6, 19, 0.7, containers(), containers(), palm()),
      row(8.3, 6, 1, [
        part('box', '#e6c9a0', [5.9, 0.5, 7], [0, -0.1, 0]),
        ...paired(part('post', '#6b4a3a', [0.5, 1.4, 0.5], [0, 0.3, 3.4])),
      ]),
      row(21, 36, 1, yacht(), yacht(), lighthouse()),
      row(0, 80, 1.25, gate('#ffb81f', '#e5484d')),
    ],
  },
  canyon: {
    name: t('Pothole Canyon'),
    sky: SKIES.desert,
    ground: '#f2bd72',
    ballast: '#dba06a',
    stone: '#c9623a',
    paints: ['#14b5b0', '#7a4fd6'],
    rows: [
      row(7, 11, 0.7, cactus(), stones('#c9623a')),
      row(24, 22, 1, butte()),
      row(0, 110, 0.9, hoop(['#c9623a', '#e08a4c'], 4, 0.1, 'rock')),
    ],
  },
  peaks: {
    name: t('Springboard Peaks'),
    sky: SKIES.alpine,
    ground: '#f4f8ff',
    ballast: '#b9c4dc',
    stone: '#8a96b8',
    paints: ['#f2762d', '#14a87a'],
    rows: [
      row(7.5, 9, 0.8, pine('#1f7f5c', '#ffffff'), pine('#2a9468', '#ffffff'), snowman()),
      row(16, 14, 1.3, pine('#1f7f5c', '#ffffff'), cottage('#a9713c', '#ffffff')),
    ],
  },
  city: {
    name: t('Signal City'),
    sky: SKIES.neon,
    ground: '#3a2f6b',
    ballast: '#5f5494',
    stone: '#5a48a8',
    paints: ['#14d6e6', '#b05cff'],
    rows: [
      row(14, 15, 0.9, skyscraper('#3b2f8a', '#4de6ff', 4), skyscraper('#5a2f8a', '#ff6ee6', 6)),
      row(5.5, 18, 0.7, lamp('#4de6ff')),
      row(0, 45, 0.9, hoop(['#ff6ee6', '#4de6ff'], 0.5, 1)),
    ],
  },
};
