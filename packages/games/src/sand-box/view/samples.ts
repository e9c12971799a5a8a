/** What there is to pour, and its picture on the shelf. */
import { range } from '@playloft/engine/rules';
import { linear, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { INK, lit } from '../../kits/arcade/view/toon';
import {
  AIR,
  BEETLE,
  CLOUD,
  CORN,
  FIRE,
  FISH,
  ICE,
  LAVA,
  OIL,
  RAINBOW,
  SAND,
  SEED,
  SNOW,
  SOIL,
  STONE,
  WATER,
  WOOD,
} from '../matter';
import { t } from '../messages';
import { COLORS, CREATURES } from './jar';

const HEAP = 'M-22 17Q-12 10-5-12Q0-20 5-12Q12 10 22 17Q0 23-22 17z';
const DROP = 'M0-22C8-8 17-2 17 7A17 15 0 0 1-17 7C-17-2-8-8 0-22z';
const BLOCK = 'M-19-9L-9-18H19V9L9 18H-19zM-19-9H9V18M9-9L19-18';
const KERNELS =
  'M-17 12C-26-2-6-12-4 6Q-8 18-17 12zM6 18C-2 4 18-4 21 12Q16 22 6 18zM-3-6C-14-20 10-28 10-10Q5-2-3-6z';

export const SAMPLES: readonly (readonly [matter: number, label: string, outline?: string])[] = [
  [SAND, t('Sand'), HEAP],
  [WATER, t('Water'), DROP],
  [
    SEED,
    t('Seeds'),
    'M0 20V0C-20 2-22-10-21-14C-8-16 0-10 0 0C0-16 10-22 22-20C22-6 14 0 0 0M-8 20H8',
  ],
  [FIRE, t('Fire'), 'M0-24C4-10 20-6 17 8C14 24-16 24-17 8Q-18-2-10-10Q-8-4-5-3Q-8-14 0-24z'],
  [RAINBOW, t('Rainbow sand'), HEAP],
  [LAVA, t('Lava'), 'M-22 18Q-10 6-8-8H8Q10 6 22 18zM-5-12Q-16-24-4-21Q0-28 4-21Q16-24 5-12z'],
  [ICE, t('Ice'), BLOCK],
  [
    WOOD,
    t('Wood'),
    'M-20-9H14A7 11 0 0 1 14 13H-20A7 11 0 0 1-20-9zM14-9A7 11 0 0 0 14 13M-16-2H0M-10 6H3',
  ],
  [STONE, t('Stone'), 'M-21 16L-18-4L-4-16L13-11L22 6L17 17zM-4-16L1 0L22 6M1 0L-8 16'],
  [SOIL, t('Soil'), HEAP],
  [CORN, t('Corn'), KERNELS],
  [OIL, t('Oil'), DROP],
  [
    CLOUD,
    t('Cloud'),
    'M-13 12C-28 12-26-6-13-5C-12-22 10-22 11-6C28-8 28 12 13 12zM-8 17v5M8 17v5',
  ],
  [SNOW, t('Snow'), 'M0-22L5-9L19-11L10 0L19 11L5 9L0 22L-5 9L-19 11L-10 0L-19-11L-5-9z'],
  [FISH, t('Fish')],
  [BEETLE, t('Beetles')],
  [AIR, t('Rub out'), 'M-20 6L2-17L20 0L3 18H-8zM-10-4L9 12'],
];

export function drawSample(pen: Pen, matter: number, outline?: string): void {
  if (!outline)
    return placed(pen, { scale: 5, y: matter === BEETLE ? 7 : 0 }, () =>
      CREATURES[matter]?.(pen, 0),
    );
  const bands = range(6).map((band) => COLORS[RAINBOW + band] ?? INK);
  const color = matter === SEED ? '#5fd060' : (COLORS[matter] ?? '#ffa8c8');
  shape(
    pen,
    outline,
    matter === RAINBOW
      ? { fill: linear(pen, xy(0, -16), xy(0, 20), bands), stroke: INK, width: 1.6 }
      : lit(pen, color, 32, 1.6),
  );
}
