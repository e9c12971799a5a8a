/** Each crop, about 28 units across. */
import { darken, type Pen, shape } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Crop } from '../state';

interface CropArt {
  name: string;
  note: string;
  color: string;
  body: string;
  marks: string;
  hasLeaves?: true;
}

const ROUND = 'M-13 0a13 12 0 1 0 26 0a13 12 0 1 0-26 0';

export const CROP_ART: Record<Crop, CropArt> = {
  turnip: {
    name: t('Turnip'),
    note: t('Never runs out'),
    color: '#e6a8e8',
    body: 'M0-9C16-9 13 8 0 14C-13 8-16-9 0-9',
    marks: 'M-6 3h5M2 7h3',
    hasLeaves: true,
  },
  pumpkin: {
    name: t('Pumpkin'),
    note: t('A huge blast'),
    color: '#ff8a1f',
    body: 'M0-9C19-16 19 16 0 12C-19 16-19-16 0-9',
    marks: 'M-3-9Q-9 2-3 12M3-9Q9 2 3 12M0-9L2-15',
  },
  peas: {
    name: t('Peas'),
    note: t('Five at once'),
    color: '#6fd14a',
    body: 'M-14 9Q-12-12 14-10Q12 12-14 9',
    marks: 'M-6 4h.1M0-1h.1M6-5h.1',
  },
  potato: {
    name: t('Potato'),
    note: t('Bounces twice'),
    color: '#d1a066',
    body: 'M-13 3Q-12-10 2-9T13 2T-2 10T-13 3',
    marks: 'M-5-2h1M5 3h1M3-4h1',
  },
  melon: {
    name: t('Melon'),
    note: t('Rolls downhill'),
    color: '#3fb55a',
    body: ROUND,
    marks: 'M0-12V12M-5-11Q-11 0-5 11M5-11Q11 0 5 11',
  },
  corn: {
    name: t('Corn'),
    note: t('Pops at the top'),
    color: '#ffd92e',
    body: 'M0-14Q9-12 7 10Q0 16-7 10Q-9-12 0-14',
    marks: 'M-7-5H7M-7 1H7M-7 7H7M0-13V13',
  },
  carrot: {
    name: t('Carrot'),
    note: t('Digs through hills'),
    color: '#ff7a2e',
    body: 'M-7-8Q0-12 7-8L1 15H-1z',
    marks: 'M-5-2h5M1 4h3',
    hasLeaves: true,
  },
  mud: {
    name: t('Mud pie'),
    note: t('Builds a wall'),
    color: '#8a5a3a',
    body: 'M-14 8Q-15-2-7-3Q-4-14 5-7Q14-7 14 8z',
    marks: 'M-6 3q3-3 6 0t6 0',
  },
  chilli: {
    name: t('Chilli'),
    note: t('Scorches far and wide'),
    color: '#ee2b3b',
    body: 'M-3-9Q9-12 8 0T-12 13Q-1 4-3-9',
    marks: 'M3-4V2',
    hasLeaves: true,
  },
  beehive: {
    name: t('Beehive'),
    note: t('Steers itself'),
    color: '#f5b93a',
    body: 'M-12 11Q-14-13 0-13T12 11z',
    marks: 'M-10-4H10M-12 3H12M0 8v1',
  },
};

export function drawCrop(pen: Pen, crop: Crop): void {
  const { color, body, marks, hasLeaves } = CROP_ART[crop];
  if (hasLeaves)
    shape(pen, 'M0-7Q-11-12-7-18Q0-16 0-9Q2-19 9-17Q9-10 0-7', outlined('#4cc060', 1.2));
  shape(pen, body, lit(pen, color, 18, 1.4));
  shape(pen, marks, { stroke: darken(color, 0.4), width: crop === 'peas' ? 5 : 1.5 });
}
