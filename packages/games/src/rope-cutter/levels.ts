/** The stalls of the night market, and then its banquets, whose courses `npm run banquets` made. */
import { at } from '@playloft/engine/rules';
import { partOf, type Relayed } from '../kits/arcade/relay';
import banquets from './banquets.json' with { type: 'json' };
import { t } from './messages';
import { type Stall, stallFrom } from './stall';

export interface Level {
  name: string;
  /** One, or the courses of a banquet. */
  stalls: Stall[];
  /** How many dumplings a banquet can afford to lose. */
  spares: number;
}

function stall(name: string, ...plan: string[]): Level {
  return { name, stalls: [stallFrom(plan)], spares: 0 };
}

const BANQUET_NAMES = [
  t('Full Steam'),
  t('Tea for Two'),
  t('Steam and Tea'),
  t('The Teahouse'),
  t('Long Spouts'),
  t('High Tea'),
  t('Trolley Service'),
  t('Along the Rail'),
  t('Kitchen Express'),
  t('Last Orders'),
  t('End of the Line'),
  t('Stir Fry'),
  t('Out of the Wok'),
  t('Toss and Catch'),
  t('Sizzle'),
  t('The Head Chef'),
  t('Restless Chestnuts'),
  t('Autumn Fair'),
  t('Harvest Moon'),
  t('Lantern Night'),
  t('The Emperor’s Table'),
];

const BANQUETS = BANQUET_NAMES.map((name, index) => ({
  name,
  stalls: at(banquets, index).map(stallFrom),
  spares: index < 16 ? 3 : 2,
}));

/** Nothing but pegs, and each rope can be cut at the still end of a swing. */
const FIRST_BITE: Level = {
  name: t('First Bite'),
  stalls: [
    ['peg 180,60', '180,170 180,228 180,299 180,371 180,450', 'c0@0'],
    ['peg 290,60; peg 190,60', '270,170 194,196 101,279 97,362 94,455', 'c0@0 c1@80'],
    ['peg 60,60; peg 150,110 30', '80,160 143,226 240,286 242,365 244,455', 'c0@0 c1@80'],
    [
      'peg 300,70; peg 220,70 20; peg 130,120 90',
      '280,150 220,190 135,250 70,356 62,455',
      'c0@0 c1@45 c2@110',
    ],
    ['peg 70,60; peg 170,60', '90,170 166,196 259,279 263,362 266,455', 'c0@0 c1@80'],
    [
      'peg 60,70; peg 140,70 20; peg 230,120 90',
      '80,150 140,190 225,250 290,356 298,455',
      'c0@0 c1@45 c2@110',
    ],
  ].map(stallFrom),
  spares: 4,
};

export const LEVELS: readonly Level[] = [
  FIRST_BITE,
  stall(
    t('A Gentle Swing'),
    'peg 50,70; peg 180,70',
    '90,190 153,226 199,298 231,382 270,450',
    'c0@0 c1@29',
  ),
  stall(
    t('Three Strings'),
    'peg 50,60; peg 170,60; peg 290,90 20',
    '70,160 138,203 199,286 241,383 250,460',
    'c0@0 c1@30 c2@48',
  ),
  stall(
    t('Soap Bubble'),
    'peg 50,200; peg 170,210; bubble 255,390',
    '90,300 170,330 264,280 265,178 270,90',
    'c0@0 c1@45',
  ),
  stall(
    t('Pop'),
    'peg 80,120; peg 210,230 10; bubble 120,335',
    '80,240 161,92 173,210 180,376 220,455',
    'c0@0 c1@261 t2@285',
  ),
  stall(
    t('Up and Over'),
    'peg 310,220; peg 200,260; bubble 135,345',
    '290,320 213,367 146,269 164,154 215,65',
    'c0@0 c1@245',
  ),
  stall(
    t('Paper Fan'),
    'peg 140,70; fan 50,220 0',
    '140,220 220,197 265,284 282,376 270,450',
    't1@0 c0@30',
  ),
  stall(
    t('Adrift'),
    'peg 90,200; bubble 90,400; fan 35,280 0',
    '90,310 149,292 203,236 224,159 225,80',
    'c0@0 t2@109',
  ),
  stall(
    t('Chestnuts'),
    'peg 320,70; peg 190,70; burr 190,330; burr 240,330; burr 290,330',
    '290,170 220,209 142,288 96,379 70,455',
    'c0@0 c1@34',
  ),
  stall(
    t('Prickly Ceiling'),
    'peg 290,230; bubble 290,420; fan 335,270 180; burr 290,130; burr 230,70; burr 170,60; burr 225,400',
    '290,330 246,293 188,325 159,384 130,455',
    'c0@0 t2@132 t1@146',
  ),
  stall(
    t('Tie Your Own'),
    'peg 70,50; hook 170,220; burr 70,420',
    '70,140 70,262 204,343 297,214 290,455',
    'c0@0 t1@40 c1@95',
  ),
  stall(
    t('Hook to Hook'),
    'peg 310,40; hook 230,140; hook 130,270; burr 300,340; burr 190,480',
    '310,110 263,215 151,120 82,353 270,460',
    'c0@0 t1@22 c1@78 t2@105 c2@218',
  ),
  stall(
    t('Moored'),
    'peg 70,280; bubble 70,450; hook 170,250; burr 70,90; burr 175,400',
    '70,370 71,236 99,179 126,122 165,60',
    'c0@0 t2@192 c2@257',
  ),
  stall(
    t('Festival Drum'),
    'peg 80,50; drum 80,390 14; burr 180,470',
    '80,130 80,226 80,349 200,230 300,260',
    'c0@0',
  ),
  stall(
    t('Drum Roll'),
    'peg 60,50; peg 180,50; drum 290,370 -25; burr 190,460; burr 180,250',
    '90,130 265,135 96,226 97,346 70,430',
    'c0@0 c1@161',
  ),
  stall(
    t('Bounce and Float'),
    'peg 290,175; drum 290,420 -16; bubble 150,320; fan 40,200 0; burr 120,70',
    '290,230 290,339 172,286 202,164 250,75',
    'c0@0 t3@188',
  ),
  stall(
    t('The Pulley'),
    'pulley 110,70 190; peg 230,230 20; burr 110,440',
    '110,330 138,380 186,401 236,417 300,455',
    't0@0 c0@14 c1@60',
  ),
  stall(
    t('Heave and Hook'),
    'pulley 290,60 220; hook 190,180; burr 290,460; burr 190,400',
    '290,380 290,160 199,282 88,172 65,440',
    't0@0 c0@120 t1@140 c1@218',
  ),
  stall(
    t('Two Pulleys'),
    'pulley 60,80 150; pulley 280,80 150; burr 170,430; burr 240,430; drum 60,400 30',
    '170,330 102,360 225,342 276,384 310,450',
    't1@0 c1@19 t0@31 c0@53',
  ),
  stall(
    t('Noodle Spring'),
    'elastic 180,190 -110; peg 180,480; bubble 180,275',
    '180,390 180,319 180,230 180,139 180,60',
    'c1@0 c0@44',
  ),
  stall(
    t('Catapult'),
    'elastic 130,230 -105; peg 45,490; burr 190,400; burr 190,450',
    '70,420 213,186 179,353 31,233 300,400',
    'c1@0 c0@216',
  ),
  stall(
    t('Crosswinds'),
    'peg 180,300; bubble 180,460; fan 110,350 0; fan 335,200 180; burr 180,240; burr 290,70',
    '180,380 235,262 203,196 186,126 140,70',
    'c0@0 t2@173 t3@199',
  ),
  stall(
    t('Sky Hook'),
    'elastic 220,250 -105; peg 320,490; hook 130,110; burr 150,370; burr 170,440',
    '290,420 230,307 45,194 70,340 60,455',
    'c1@0 c0@24 t2@61 c2@83',
  ),
  stall(
    t('The Grand Feast'),
    'pulley 60,60 170; hook 160,170; bubble 270,330; fan 338,190 180; burr 60,420; burr 280,60; burr 250,450',
    '60,300 60,176 175,285 276,170 150,460',
    't0@0 c0@77 t1@108 c1@172 t3@325 t2@384',
  ),
  ...BANQUETS,
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function stallOf(state: Relayed): Stall {
  return at(levelAt(state.level).stalls, partOf(state));
}
