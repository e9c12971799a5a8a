/** The causeway and all that stands on it. */
import { type Diorama, model, type Part, type Pose } from '@playloft/engine/3d';
import { at, clamp, createRng, PI, range } from '@playloft/engine/rules';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea } from '../../kits/outdoors/view/land';
import { HALF_ROAD } from '../crowd';
import {
  type Gates,
  gatesAt,
  GEYSER_TICKS,
  HALF_PLANKS,
  metresOf,
  perilsAt,
  type Row,
  type Sum,
  type Trap,
} from '../rows';
import {
  bannerOf,
  GATE_POST,
  isletOf,
  type Land,
  SLAB_METRES,
  slabOf,
  TRAP_MODELS,
  TROLL_GATE,
  veilOf,
} from './props';

export const isGain = ({ sign }: Sum): boolean => sign === 'plus' || sign === 'times';
export const [GAIN, LOSS] = ['#1f8fff', '#f0384a'];

const [gainVeil, lossVeil] = [veilOf(GAIN), veilOf(LOSS)];
const VEILS = [gainVeil, lossVeil];
const MODELS = {
  ...TRAP_MODELS,
  post: GATE_POST,
  gain: bannerOf(GAIN),
  loss: bannerOf(LOSS),
  gainVeil,
  lossVeil,
} satisfies Record<string, Part[]>;
type Piece = [keyof typeof MODELS, Pose];

function gatePieces(gates: Gates, x: number, ticks: number): Piece[] {
  const pieces = gatesAt(gates, ticks).flatMap(({ sum, span: [from, to] }): Piece[] => {
    const across = { x, y: 0, z: (from + to) / 2, yaw: PI / 2, stretch: to - from };
    return [
      ['post', { x, y: 0, z: from }],
      [isGain(sum) ? 'gain' : 'loss', across],
      [isGain(sum) ? 'gainVeil' : 'lossVeil', across],
    ];
  });
  return [...pieces, ['post', { x, y: 0, z: HALF_ROAD }]];
}

function trapPieces(trap: Trap, x: number, ticks: number): Piece[] {
  const [from, to] = at(perilsAt(trap, ticks), 0);
  const middle = { x, y: 0, z: 0 };
  const spot = { ...middle, z: (from + to) / 2 };
  switch (trap.kind) {
    case 'stakes':
      return [['stakes', spot]];
    case 'saw':
      return [
        ['groove', middle],
        ['saw', { ...spot, y: 0.6, roll: ticks / 5 }],
      ];
    case 'log':
      return [
        ['frame', middle],
        ['log', { ...middle, y: 9, roll: -Math.asin(spot.z / 8.2) }],
      ];
    case 'bridge':
    case 'raft':
      return [
        ['rapids', middle],
        ['bridge', { ...middle, z: to + HALF_PLANKS }],
      ];
    case 'geyser': {
      // It sinks as its time runs out, which warns of the change of sides.
      const left = 1 - ((ticks + trap.phase) % GEYSER_TICKS) / GEYSER_TICKS;
      return [
        ['vents', middle],
        ['geyser', { ...spot, y: 2.2 * (clamp(2 * left, 0, 1) - 1) + 0.15 * Math.sin(ticks) }],
      ];
    }
  }
}

function addCountry(diorama: Diorama, land: Land, rows: readonly Row[]): void {
  const metres = metresOf(rows.length);
  const rng = createRng(rows.length);
  addHorizon(diorama, land.sky);
  addSea(diorama, land.water, -1.6);
  const isBridged = (x: number): boolean =>
    rows.some(({ kind }, row) => (kind === 'bridge' || kind === 'raft') && metresOf(row) === x);
  const slabs = range(metres / SLAB_METRES + 14).map((slab) => (slab - 7) * SLAB_METRES);
  const causeway = diorama.flock(model(slabOf(land)), slabs.length);
  causeway.show(slabs.filter((x) => !isBridged(x)).map((x) => ({ x, y: 0, z: 0 })));
  const islets = range(Math.ceil(metres / 8) + 8).map((islet) => ({
    x: islet * 8,
    y: -0.5,
    z: (islet % 2 ? -1 : 1) * rng.range(11, 13 + 7 * (islet % 3)),
    yaw: rng.range(0, PI),
  }));
  diorama.scatter(model(isletOf(land)), islets);
  land.growth.forEach((parts, kind) =>
    diorama.scatter(
      model(parts),
      islets.filter((_, islet) => islet % 3 === kind).map((pose) => ({ ...pose, scale: 0.6 })),
    ),
  );
  diorama.add(model(TROLL_GATE)).position.x = metres + 9;
}

/** Returns what shows the rows from one on, as they are at a tick. */
export function buildRoad(
  diorama: Diorama,
  land: Land,
  rows: readonly Row[],
): (first: number, ticks: number) => void {
  addCountry(diorama, land, rows);
  const flocks = Object.entries(MODELS).map(([name, parts]) => ({
    name,
    flock: diorama.flock(model(parts), 24, VEILS.includes(parts) ? { finish: 'glassy' } : {}),
  }));
  return (first, ticks) => {
    const pieces = rows.flatMap((row, index) => {
      if (index < first - 1 || index > first + 4 || row.kind === 'goblins') return [];
      if (row.kind !== 'gates') return trapPieces(row, metresOf(index), ticks);
      return index < first ? [] : gatePieces(row, metresOf(index), ticks);
    });
    for (const { name, flock } of flocks)
      flock.show(pieces.filter(([piece]) => piece === name).map(([, pose]) => pose));
  };
}
