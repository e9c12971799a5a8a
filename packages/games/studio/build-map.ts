/**
 * `npm run map` packs the countries of Natural Earth's 1:110m map, which is in the public domain,
 * from the `world-atlas` package. A ring is its steps east and north, in tenths of a degree.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { gameFile } from './folders';

type Ring = number[][];
type Topology = Parameters<typeof feature>[0];

/** Names are spelt out and brought up to date. Two places are joined to the states that the UN counts them in. */
const NAMES: Partial<Record<string, string>> = {
  'United States of America': 'United States',
  'Dem. Rep. Congo': 'Democratic Republic of the Congo',
  Congo: 'Republic of the Congo',
  'Dominican Rep.': 'Dominican Republic',
  'Central African Rep.': 'Central African Republic',
  "Côte d'Ivoire": 'Côte d’Ivoire',
  'Eq. Guinea': 'Equatorial Guinea',
  eSwatini: 'Eswatini',
  'S. Sudan': 'South Sudan',
  'W. Sahara': 'Western Sahara',
  'Solomon Is.': 'Solomon Islands',
  'Falkland Is.': 'Falkland Islands',
  'Fr. S. Antarctic Lands': 'Kerguelen Islands',
  'Bosnia and Herz.': 'Bosnia and Herzegovina',
  Macedonia: 'North Macedonia',
  Turkey: 'Türkiye',
  'N. Cyprus': 'Cyprus',
  Somaliland: 'Somalia',
};

/** Natural Earth draws it by who holds it. The UN counts it in Ukraine. */
function isCrimea(ring: Ring): boolean {
  return ring.every(([east = 0, north = 0]) => east > 32 && east < 37 && north > 44 && north < 47);
}

function packed(ring: Ring): string {
  const tenths = ring
    .slice(0, -1)
    .flatMap((point) => point.map((degrees) => Math.round(10 * degrees)));
  return tenths.map((value, index) => value - (tenths[index - 2] ?? 0)).join(' ');
}

const source = createRequire(import.meta.url).resolve('world-atlas/countries-110m.json');
const topology: Topology = JSON.parse(readFileSync(source, 'utf8'));
const countries = topology.objects['countries'];
if (countries?.type !== 'GeometryCollection') throw new Error(`${source} has no countries`);

const shapes: Record<string, string[]> = {};
for (const { geometry, properties } of feature(topology, countries).features) {
  const given = String(Object(properties).name);
  if (geometry.type !== 'Polygon' && geometry.type !== 'MultiPolygon') continue;
  for (const [outer = []] of geometry.type === 'Polygon'
    ? [geometry.coordinates]
    : geometry.coordinates)
    (shapes[isCrimea(outer) ? 'Ukraine' : (NAMES[given] ?? given)] ??= []).push(packed(outer));
}
writeFileSync(
  gameFile('map-quiz', 'shapes.json'),
  `${JSON.stringify(
    Object.entries(shapes).map(([name, rings]) => ({ name, rings })),
    null,
    2,
  )}\n`,
);
