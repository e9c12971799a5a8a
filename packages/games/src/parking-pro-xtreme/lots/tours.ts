/**
 * Long drives, each stacked from aisles that are driven to and fro. An aisle is entered from
 * below on the left, and left through the gap at its top right; every second one is mirrored.
 * `X` is the district's own scenery, and `_` is ice in winter.
 */
import { at } from '@playloft/engine/rules';
import { t } from '../messages';
import type { District, Lane, Lot } from './lot';

const ENTRANCE = `
  , . . , X X X X X X X X ,
  , . ^ L , , , L , , , , ,
  , . . , , , , , , , , , ,`;

const AISLES = {
  plain: `
    , X X X X X X X L . . . ,
    , . . . _ _ _ . . . . . ,
    L . . . _ _ _ _ . . . . L
    , . . . E E e e E E . O ,`,
  cones: `
    , X X X L X X X , . . . ,
    , . . . o . . . . . . . ,
    , . . . _ _ _ . . . . . L
    L . . . . . . o . . . . ,`,
  gate: `
    , X X X X X X X L , G G ,
    , O . . . _ _ _ . . . . ,
    , . . . . _ _ _ . . . . ,
    L . . . E E E E . . . . L`,
  askew: `
    , X X L X X X X , . . . ,
    , . . . . . . / . . . . ,
    L . . . _ _ . . . . . . ,
    , . . . / . . . . . . . L`,
  works: `
    , X X X X X X X L . . . ,
    , . . . . ! O . . . . . ,
    , . . . . . . . . . . . L
    L . . . . _ _ . ! = = = ,`,
  squeeze: `
    , X X X X L X X , , . . ,
    , . . . E E E E O . . . ,
    L . . . . . . . . . . . L
    , . . . . O E E . . . . ,`,
  roundabout: `
    , X X X , . . . , . . . ,
    , . . . . . . . . . . . ,
    L . . . . . * . . . . . L
    , . . . . . . . . . . O ,`,
  slalom: `
    , X X X X X X X L . . . ,
    , . . . O . . . . . . . ,
    , . . . . . . . . . . . L
    L . . . . . . O . . . . ,`,
  road: `
    , X X X L X X X , . . . ,
    - - - - - - - - - - - - -
    . . . . . . . . . . . . .
    , . . . , , L , , , , , ,`,
};

const ENDS = {
  bay: `
    , L , b , , L , , b , L ,
    , H H H H h H H H P H H ,
    , H H H H h H H H P H H ,
    , . . . . . . . . . . . ,
    L . . . . . . . . . . . L`,
  nook: `
    , L , U , , L , , U , L ,
    , H H H H H H H , , , , ,
    , H H H H H H H . . E E ,
    , . . . . . . . . . P P L
    L . . . . . . . . . E E ,`,
  kerb: `
    , L , T , , L , , T , L ,
    , E E E E E E P P . E E ,
    , . . . . . . . . . . . ,
    L . . . . . . . . . . . L`,
};

type Aisle = keyof typeof AISLES;

const SCENERY: Record<District, string> = {
  suburb: ':T*:',
  town: '*T,b',
  beach: ':U:T',
  harbour: 'C',
  winter: 'T::T:',
};

const PLACES: Record<District, string> = {
  suburb: t('Garden show'),
  town: t('Retail park'),
  beach: t('Regatta'),
  harbour: t('Freight yard'),
  winter: t('Ski race'),
};

/** The aisles are in the order in which they are driven. */
type Tour = [aisles: Aisle[], end: keyof typeof ENDS, parSeconds: number, facing?: 'south'];

const TOURS: Record<District, Tour[]> = {
  suburb: [
    [['plain', 'cones'], 'bay', 50],
    [['cones', 'gate', 'plain'], 'nook', 60],
    [['askew', 'plain', 'cones'], 'bay', 65, 'south'],
    [['gate', 'askew', 'works'], 'kerb', 65],
  ],
  town: [
    [['works', 'plain', 'askew'], 'bay', 60],
    [['squeeze', 'cones', 'gate'], 'nook', 60],
    [['askew', 'works', 'squeeze'], 'kerb', 65],
    [['gate', 'squeeze', 'works'], 'bay', 65, 'south'],
  ],
  beach: [
    [['cones', 'askew', 'gate'], 'nook', 60],
    [['plain', 'squeeze', 'askew'], 'bay', 65, 'south'],
    [['works', 'gate', 'cones'], 'kerb', 65],
    [['squeeze', 'askew', 'works'], 'nook', 60],
  ],
  harbour: [
    [['plain', 'gate', 'cones'], 'bay', 60],
    [['works', 'cones', 'plain'], 'nook', 60],
    [['gate', 'works', 'askew'], 'bay', 65, 'south'],
    [['askew', 'squeeze', 'gate'], 'kerb', 65],
  ],
  winter: [
    [['plain', 'cones', 'gate'], 'bay', 60],
    [['askew', 'plain', 'works'], 'nook', 60],
    [['cones', 'works', 'plain'], 'kerb', 65],
    [['gate', 'askew', 'squeeze'], 'bay', 65, 'south'],
  ],
};

function mapOf(district: District, [aisles, end]: Tour): string {
  const scenery = SCENERY[district];
  const strips = [ENTRANCE, ...aisles.map((aisle) => AISLES[aisle]), ENDS[end]].map(
    (strip, index) => {
      const rows = strip
        .trim()
        .split('\n')
        .map((row) => row.trim().split(' '));
      return index > 0 && index % 2 === 0 ? rows.map((row) => row.reverse()) : rows;
    },
  );
  const shops = 'S '.repeat(13).trim();
  const rows = strips
    .reverse()
    .flat()
    .map((row, down) =>
      row
        .map((mark, across) => {
          if (mark === 'X') return at(scenery, (across + down) % scenery.length);
          return mark !== '_' ? mark : district === 'winter' ? 'i' : '.';
        })
        .join(' '),
    );
  return [shops, ...rows].join('\n');
}

const DISTRICTS: readonly District[] = ['suburb', 'town', 'beach', 'harbour', 'winter'];

export const LONG_DRIVES: readonly Lot[] = DISTRICTS.flatMap((district) =>
  TOURS[district].map((tour, index, all) => ({
    name: t('{place} {number}', { place: PLACES[district], number: index + 1 }),
    district,
    parSeconds: tour[2],
    facing: tour[3],
    map: mapOf(district, tour),
    van: district === 'harbour' || undefined,
    night: index === all.length - 1 || undefined,
  })),
);

const COMMUTES: [District, ...Tour][] = [
  ['suburb', ['plain', 'road', 'cones', 'gate'], 'bay', 80],
  ['town', ['road', 'works', 'squeeze', 'plain'], 'nook', 80],
  ['beach', ['cones', 'askew', 'road', 'gate'], 'kerb', 85],
  ['harbour', ['gate', 'road', 'plain', 'works'], 'bay', 85],
  ['winter', ['plain', 'gate', 'road', 'cones'], 'bay', 85, 'south'],
  ['suburb', ['roundabout', 'askew', 'road', 'works'], 'nook', 80],
  ['town', ['gate', 'roundabout', 'squeeze', 'road'], 'bay', 85, 'south'],
  ['beach', ['road', 'roundabout', 'works', 'askew'], 'nook', 80],
  ['harbour', ['cones', 'roundabout', 'road', 'gate'], 'kerb', 85],
  ['winter', ['roundabout', 'road', 'plain', 'askew'], 'nook', 85],
  ['suburb', ['slalom', 'gate', 'road', 'roundabout'], 'kerb', 85],
  ['town', ['road', 'slalom', 'squeeze', 'road'], 'bay', 85, 'south'],
];

/** A road's two lanes are the row with the line, and the one below it. */
function lanesOf(map: string): Lane[] {
  return map.split('\n').flatMap((row, line): Lane[] =>
    row.startsWith('-')
      ? [
          { heading: 'west', line, cars: 1 },
          { heading: 'east', line: line + 1, cars: 1 },
        ]
      : [],
  );
}

export const RUSH_HOURS: readonly Lot[] = COMMUTES.map(([district, ...tour], index) => ({
  name: t('{place} {number}', { place: t('Rush hour'), number: index + 1 }),
  district,
  parSeconds: tour[2],
  facing: tour[3],
  map: mapOf(district, tour),
  lanes: lanesOf(mapOf(district, tour)),
  van: district === 'harbour' || undefined,
  night: index % 4 === 2 || undefined,
}));
