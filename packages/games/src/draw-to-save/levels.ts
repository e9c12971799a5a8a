/** A short story to learn by, the single pages of the sketchbook, and then its longer stories. */
import { at } from '@playloft/engine/rules';
import { partOf, type Relayed } from '../kits/arcade/relay';
import { t } from './messages';
import { type Page, pageFrom, type Thing } from './page';
import { FIRST_STORY, STORIES } from './stories';

export interface Level {
  name: string;
  pages: Page[];
  /** How many pages of a story may be drawn again. */
  spares: number;
}

function page(name: string, things: string, answer: string): Level {
  return { name, pages: [pageFrom(things, answer)], spares: 0 };
}

export const LEVELS: readonly Level[] = [
  FIRST_STORY,
  page(t('Buzz'), 'floor; kitten 240,416; hive 70,150', '185,432 185,362 295,362 295,432'),
  page(
    t('Look Out Below'),
    'floor; kitten 150,416; rock 156,170; rock 140,90',
    '90,432 110,370 150,335 190,370 210,432',
  ),
  page(
    t('Put a Lid on It'),
    'floor; book 30,330 135,440; book 225,330 330,440; kitten 180,416; hive 290,120',
    '105,320 255,320',
  ),
  page(t('Mind the Gap'), 'banks; kitten 180,290', '80,385 130,385 180,410 230,385 280,385'),
  page(
    t('Two in the Rain'),
    'floor; kitten 130,416; kitten 230,416; cloud 110,100; cloud 250,120',
    '80,432 80,360 280,360 280,432',
  ),
  page(t('Top Shelf'), 'pillar; kitten 180,316; hive 60,110', '142,375 138,275 222,275 218,375'),
  page(
    t('Wet Crossing'),
    'banks; kitten 180,345; cloud 180,100',
    '280,390 80,390 80,390 110,295 240,295',
  ),
  page(
    t('Drawing Pins'),
    'pillar; kitten 180,316; pin 110,230; pin 250,260; rock 175,130; rock 190,65',
    '100,228 260,262',
  ),
  page(t('Hammock'), 'kitten 180,240; pin 90,260; pin 270,260', '90,260 140,310 220,310 270,260'),
  page(
    t('Driving Rain'),
    'banks; kitten 295,376; cloud 90,110 290,0; pin 225,320; pin 300,290',
    '225,385 225,320 225,320 300,290 300,290 335,295',
  ),
  page(
    t('Stop It at the Door'),
    'floor; book 110,300 140,440; book 220,300 250,440; hive 180,400; kitten 50,416; kitten 310,416',
    '110,290 250,290',
  ),
  page(
    t('One Pin'),
    'kitten 180,300; pin 180,190; cloud 180,80',
    '180,190 180,190 120,270 130,350 230,350 240,270 180,205',
  ),
  page(
    t('Landslide'),
    'floor; book -10,250 110,280; kitten 170,416; rock 122,180; rock 170,110; rock 215,60; hive 300,200',
    '110,432 115,360 170,335 225,360 230,432',
  ),
  page(
    t('Under the Table'),
    'floor; book 150,330 370,360; book 320,360 370,440; kitten 265,416; hive 60,130; hive 290,130',
    '110,432 175,432 175,432 175,368',
  ),
  page(
    t('Stepping Stones'),
    'book 30,400 90,490; book 270,400 330,490; kitten 135,250; kitten 225,250; butter 20,345 340,400',
    '45,305 95,305 180,332 265,305 315,305',
  ),
  page(
    t('Beehive Bridge'),
    'banks; kitten 180,345; hive 300,130',
    '290,390 70,390 70,390 140,295 220,295 270,384',
  ),
  page(
    t('Twin Towers'),
    'book 70,350 130,490; book 230,350 290,490; kitten 100,326; kitten 260,326; cloud 100,100; cloud 260,100; butter 140,240 220,330',
    '55,345 55,270 140,222 220,222 305,270 305,345',
  ),
  page(
    t('Basket'),
    'kitten 180,290; pin 120,210; pin 240,210; rock 180,90',
    '255,212 120,208 120,208 120,345 230,345 240,295',
  ),
  page(
    t('Upstairs, Downstairs'),
    'floor; book 120,300 240,325; kitten 180,276; kitten 180,416; cloud 70,100 150,0; cloud 290,100 -150,0',
    '90,432 100,220 260,220 270,432',
  ),
  page(
    t('Cocoon'),
    'kitten 180,290; pin 180,205; hive 60,420; hive 300,420',
    '165,205 195,205 240,270 225,340 135,340 120,270 170,205',
  ),
  page(
    t('Thunderstorm'),
    'pillar; kitten 180,316; cloud 80,90 170,0; ball 40,230 220,-160; hive 310,220',
    '144,420 140,290 180,262 220,290 216,420',
  ),
  page(
    t('Rope Bridge'),
    'kitten 125,290; kitten 235,290; pin 60,320; pin 300,320; cloud 110,100; cloud 250,100',
    '300,320 240,345 120,345 60,320 60,320 70,240 285,240',
  ),
  page(
    t('Everything at Once'),
    'banks; kitten 150,350; kitten 215,350; hive 50,230; cloud 290,90 -130,0; rock 180,130; rock 150,60',
    '295,390 65,390 65,390 115,305 180,285 250,305 280,384',
  ),
  ...STORIES,
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function pageOf(state: Relayed): Page {
  return at(levelAt(state.level).pages, partOf(state));
}

export function thingsOf(state: Relayed, kind: Thing['kind']): Thing[] {
  return pageOf(state).things.filter((thing) => thing.kind === kind);
}
