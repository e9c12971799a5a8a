/** A lot laid out in metres: everything about it that never moves. */
import { at, createRng, once, PI, type Rng, type Vec } from '@playloft/engine/rules';
import { contactOf, type Hull, hullOf, type Pose } from '../kits/cars/hull';
import { type Model, MODELS } from '../kits/cars/models';
import { LOTS } from './lots';
import type { Heading, Lot } from './lots/lot';
import {
  type Block,
  blocksOf,
  middleOf,
  RAISED,
  readTiles,
  TILE_METRES,
  tileAt,
  type Tiles,
} from './tiles';

export const ANGLES: Record<Heading, number> = { east: 0, south: PI / 2, west: PI, north: -PI / 2 };

const START_MARKS = '>v<^';
const BAY = { length: 2 * TILE_METRES, width: TILE_METRES };
const BARRIER = { length: TILE_METRES - 0.2, width: 0.5 };
const BARREL = { length: 1, width: 1 };
const CONE = { length: 0.45, width: 0.45 };
const GATE = { length: 2 * TILE_METRES, width: 0.3 };
/** A bumper may hang this far over a kerb. */
const OVERHANG_METRES = 0.3;
const PARKED_MODELS: Model[] = ['hatch', 'hatch', 'saloon', 'saloon', 'pickup', 'taxi', 'van'];

export interface ParkedCar extends Hull {
  model: Model;
}

export interface Site {
  lot: Lot;
  tiles: Tiles;
  /** The same map with its cones and barrels lifted off the ice. */
  ground: Tiles;
  width: number;
  height: number;
  model: 'sports' | 'van';
  start: Pose;
  bay: Hull;
  /** The other painted spaces, taken or not. */
  spaces: Hull[];
  parked: ParkedCar[];
  barriers: Hull[];
  barrels: Hull[];
  cones: Hull[];
  gates: Hull[];
  /** All that could stop a car centred here, gates and traffic aside. */
  solidsNear(point: Vec): Hull[];
}

function poseOf(pair: Block): Pose {
  return { ...middleOf(pair), angle: pair.rows > pair.columns ? ANGLES.north : ANGLES.east };
}

function spacesOf(tiles: Tiles, upright: string, level: string): Hull[] {
  const pairs = [...blocksOf(tiles, upright, 1, 2), ...blocksOf(tiles, level, 2, 1)];
  return pairs.map((pair) => hullOf(poseOf(pair), BAY));
}

/** Nobody parks perfectly. */
function parkIn({ x, y, angle }: Pose, rng: Rng): ParkedCar {
  const model = rng.pick(PARKED_MODELS);
  const turned = angle + (rng.chance(0.5) ? PI : 0) + rng.range(-0.04, 0.04);
  const pose = { x: x + rng.range(-0.1, 0.1), y: y + rng.range(-0.1, 0.1), angle: turned };
  return { ...hullOf(pose, MODELS[model]), model };
}

function slabAt(centre: Vec, length: number, width: number): Hull {
  return hullOf({ ...centre, angle: 0 }, { length, width });
}

/** Whole rows and whole columns overlap, which leaves no seam for a bumper to catch in. */
function kerbsOf(tiles: Tiles): Hull[] {
  const strips = [...blocksOf(tiles, RAISED, Infinity, 1), ...blocksOf(tiles, RAISED, 1)];
  const span = (count: number): number => count * TILE_METRES - 2 * OVERHANG_METRES;
  return strips.map((strip) => slabAt(middleOf(strip), span(strip.columns), span(strip.rows)));
}

function boundsOf(width: number, height: number): Hull[] {
  const beside = [-0.5, 1.5].map((share) => slabAt({ x: share * width, y: 0 }, width, 3 * height));
  const beyond = [-0.5, 1.5].map((share) => slabAt({ x: 0, y: share * height }, 3 * width, height));
  return [...beside, ...beyond];
}

/** Sorts solids by the tiles from which a car could reach them, on first use of each tile. */
function indexByTile({ columns }: Tiles, solids: Hull[]): Site['solidsNear'] {
  const nearby = new Map<number, Hull[]>();
  return (point) => {
    const tile = tileAt(point);
    const index = tile.row * columns + tile.column;
    const known = nearby.get(index);
    if (known) return known;
    const reach = slabAt(middleOf(tile), 3 * TILE_METRES, 3 * TILE_METRES);
    const found = solids.filter((solid) => contactOf(reach, solid));
    nearby.set(index, found);
    return found;
  };
}

function startOf(tiles: Tiles): Pose {
  const tile = at(tiles.find(START_MARKS), 0);
  const quarterTurns = START_MARKS.indexOf(tiles.markAt(tile.column, tile.row));
  return { ...middleOf(tile), angle: (quarterTurns * PI) / 2 };
}

function layOut(lot: Lot, index: number): Site {
  const tiles = readTiles(lot.map);
  const width = tiles.columns * TILE_METRES;
  const height = tiles.rows * TILE_METRES;
  const poses = (mark: string, angle = 0): Pose[] =>
    tiles.find(mark).map((tile) => ({ ...middleOf(tile), angle }));

  // The lot's own rng, not the run's: every player meets the same cars in the same places.
  const rng = createRng(index);
  const taken = spacesOf(tiles, 'H', 'E');
  const parked = [...taken, ...poses('/', -PI / 4)].map((pose) => parkIn(pose, rng));
  const barriers = [...poses('='), ...poses('!', PI / 2)].map((pose) => hullOf(pose, BARRIER));
  const barrels = poses('O').map((pose) => hullOf(pose, BARREL));
  const solids = [
    ...kerbsOf(tiles),
    ...boundsOf(width, height),
    ...parked,
    ...barriers,
    ...barrels,
  ];
  const bay = poseOf(at(blocksOf(tiles, 'P'), 0));
  return {
    lot,
    tiles,
    ground: readTiles(lot.map.replaceAll(/i [oO]/g, 'i i')),
    width,
    height,
    model: lot.van ? 'van' : 'sports',
    start: startOf(tiles),
    bay: hullOf({ ...bay, angle: lot.facing ? ANGLES[lot.facing] : bay.angle }, BAY),
    spaces: [...taken, ...spacesOf(tiles, 'h', 'e')],
    parked,
    barriers,
    barrels,
    cones: poses('o').map((pose) => hullOf(pose, CONE)),
    gates: blocksOf(tiles, 'G', 2, 1).map((pair) => hullOf(poseOf(pair), GATE)),
    solidsNear: indexByTile(tiles, solids),
  };
}

const SITES = LOTS.map((lot, index) => once(() => layOut(lot, index)));

export function siteOf({ level }: { level: number }): Site {
  return at(SITES, level - 1)();
}
