/** Lays out the country ahead, a stretch of hazards and then a verge at a time. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';
import { EDGE, type Kind, type Lane, type Mover, type Surface } from './state';

type Hazard = 'road' | 'rail' | 'river';

interface District {
  name: string;
  hazards: readonly Hazard[];
  traffic: readonly Kind[];
  afloat: readonly Kind[];
}

export const DISTRICTS: readonly District[] = [
  {
    name: t('Buttercup Meadow'),
    hazards: ['road', 'road', 'river'],
    traffic: ['car', 'car', 'tractor'],
    afloat: ['log'],
  },
  {
    name: t('Market Town'),
    hazards: ['road', 'road', 'rail'],
    traffic: ['car', 'bus'],
    afloat: ['log'],
  },
  {
    name: t('Turtle Marsh'),
    hazards: ['river', 'river', 'road'],
    traffic: ['tractor', 'car'],
    afloat: ['turtles', 'log', 'lily'],
  },
  {
    name: t('Frosty Fells'),
    hazards: ['river', 'rail', 'road'],
    traffic: ['bus', 'car'],
    afloat: ['floe'],
  },
  {
    name: t('Midnight Mile'),
    hazards: ['road', 'rail', 'river'],
    traffic: ['car', 'car', 'bus'],
    afloat: ['turtles', 'floe', 'lily'],
  },
];
export const DISTRICT_ROWS = 45;

const ROWS_A_NEST = 22;
const LAP = 24;
const RAIL = { lap: 130, speed: 0.34, length: 12 };
/** In two rows of verge they can never close all nine columns. */
const MOST_TREES = 3;
const LENGTHS: Partial<Record<Kind, number>> = {
  car: 1.5,
  tractor: 1.5,
  bus: 2.8,
  turtles: 3,
  floe: 2,
};
const PACES: Partial<Record<Kind, number>> = {
  tractor: 0.6,
  bus: 0.85,
  log: 0.6,
  turtles: 0.55,
  floe: 0.8,
};
const COLUMNS = range(2 * EDGE + 1).map((column) => column - EDGE);

export function districtOf(row: number): number {
  return Math.floor(Math.max(0, row) / DISTRICT_ROWS) % DISTRICTS.length;
}

export function bareLane(surface: Surface): Lane {
  return { surface, speed: 0, lap: LAP, movers: [], trees: [], hoglet: null };
}

function streamOf(rng: Rng, surface: Surface, kind: Kind, row: number, way: number): Lane {
  const lane = bareLane(surface);
  const haste = Math.min(1, row / 320);
  lane.speed = way * (PACES[kind] ?? 1) * rng.range(0.026, 0.04) * (1 + 1.1 * haste);
  const gap = (): number =>
    surface === 'road' ? rng.range(4.6, 8) - 1.2 * haste : rng.range(1, 2) + haste;
  const lengthOf = (): number => LENGTHS[kind] ?? rng.int(3, 4);
  const first = rng.range(0, LAP);
  let end = 0;
  while (end < LAP) {
    const length = lengthOf();
    lane.movers.push({ kind, x: first + end + length / 2, length });
    end += length + gap();
  }
  lane.lap = end;
  return lane;
}

function hazardLane(
  rng: Rng,
  hazard: Hazard,
  row: number,
  way: number,
  isMidstream: boolean,
): Lane {
  const { traffic, afloat } = at(DISTRICTS, districtOf(row));
  if (hazard === 'road') return streamOf(rng, hazard, rng.pick(traffic), row, way);
  if (hazard === 'rail') {
    const movers: Mover[] = [{ kind: 'train', x: rng.range(0, RAIL.lap), length: RAIL.length }];
    return { ...bareLane(hazard), speed: way * RAIL.speed, lap: RAIL.lap, movers };
  }
  // Lilies lie only between two streams, which bring her to them and take her on.
  const kind = rng.pick(afloat.filter((one) => one !== 'lily' || isMidstream));
  if (kind !== 'lily') return streamOf(rng, hazard, kind, row, way);
  const pads = rng.shuffled(COLUMNS).slice(0, 5);
  return {
    ...bareLane('lilies'),
    movers: pads.map((x) => ({ kind, x, length: 1 })),
    hoglet: at(pads, 0),
  };
}

function verge(rng: Rng, trees: number): Lane {
  const [spot = 0, ...others] = rng.shuffled(COLUMNS);
  return {
    ...bareLane('grass'),
    trees: others.slice(0, trees),
    hoglet: rng.chance(0.6) ? spot : null,
  };
}

export function layStretch(lanes: Lane[], rng: Rng): void {
  const row = lanes.length;
  const hazard = row < 8 ? 'road' : rng.pick(at(DISTRICTS, districtOf(row)).hazards);
  const widest = Math.min(hazard === 'road' ? 5 : 3, 2 + Math.floor(row / 35));
  const width = row < 8 ? 1 : rng.int(hazard === 'rail' ? 1 : 2, widest);
  const way = rng.pick([-1, 1]);
  for (const lane of range(width))
    lanes.push(hazardLane(rng, hazard, row, lane % 2 ? way : -way, lane === 1 && width === 3));
  const isNestDue =
    lanes.length - lanes.findLastIndex(({ surface }) => surface === 'nest') > ROWS_A_NEST;
  // She lands from a river where it takes her, so its bank is clear.
  lanes.push(
    isNestDue ? bareLane('nest') : verge(rng, hazard === 'river' ? 0 : rng.int(1, MOST_TREES)),
  );
  if (rng.chance(0.5)) lanes.push(verge(rng, rng.int(1, MOST_TREES)));
}
