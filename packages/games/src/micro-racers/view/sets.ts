/** The kitchen, the garden and the desk, and a track laid over one. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  model,
  paired,
  type Part,
  part,
  type Pose,
} from '@playloft/engine/3d';
import { at, createRng, range, vec, type Vec } from '@playloft/engine/rules';
import { blend, xy } from '@playloft/engine/stage';
import { bumps, strew } from '../../kits/outdoors/view/land';
import { flowers, stones, toadstool } from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { DAYLIGHT } from '../../kits/outdoors/view/skies';
import { pointAt, type Road } from '../../kits/racing/road';
import { STRAY_METRES } from '../car';
import { type FeatureKind, HALF_WIDTH, RADII, trackOf } from '../tracks';
import {
  books,
  brick,
  daisy,
  doughnut,
  flowerpot,
  friedEgg,
  fruit,
  mug,
  pencil,
  puddle,
  RULER,
  snail,
  spoon,
  tuft,
} from './things';

const TILE = 12;
const TILES = 48;
const NIGHT_FROM = 19;

interface Set {
  haze: string;
  floorAt(column: number, row: number): string;
  track: readonly [string, string];
  /** What marks the track's edges. */
  edging: Part[][];
  small: Part[][];
  large: Part[][];
  block: Part[];
  roller: Part[];
  sticky: string;
  slick: string;
}

const SETS: readonly Set[] = [
  {
    haze: '#ffe9d1',
    floorAt: (column, row) => at(['#fff8ee', '#a8d4f7', '#5fa8ec'], (column % 2) + (row % 2)),
    track: ['#a8704f', '#9e6849'],
    edging: ['#ff9a2b', '#ff5d8f'].map((color) => [
      part('pebble', color, [1.7, 0.9, 1.7], [0, 0.3, 0], { glow: 0.3 }),
    ]),
    small: [
      fruit('#f2384a', 4),
      fruit('#7a4dff', 3),
      [
        part('drum', '#c9853f', [6, 0.9, 6], [0, 0.45, 0]),
        ...paired(
          part('rock', '#4a2b1f', 1, [1, 0.9, 1.3]),
          part('rock', '#4a2b1f', 0.9, [-1.4, 0.9, 0.8]),
        ),
      ],
    ],
    large: [
      mug('#f2594b', '#6b3d1f'),
      friedEgg(),
      doughnut('#ff7ab8'),
      doughnut('#6b3d2b'),
      fruit('#7fd13d', 10),
      spoon(),
    ],
    block: [part('cushion', '#ffffff', 3, [0, 1.5, 0], { glow: 0.4 })],
    roller: fruit('#ff8a1f', 4.6, 0),
    sticky: '#ffa814',
    slick: '#ffffff',
  },
  {
    haze: '#d9f5c2',
    floorAt: (column, row) =>
      blend('#4fb545', '#7ad45a', 0.5 + 0.5 * bumps(xy(40 * column, 40 * row))),
    track: ['#d9ae78', '#d1a46b'],
    edging: ['#e6e0f0', '#b5aecc'].map((color) => [
      part('rock', color, [1.9, 1.1, 1.6], [0, 0.3, 0], { glow: 0.2 }),
    ]),
    small: [tuft(), flowers('#ff6fae'), toadstool('#f2384a'), daisy('#ffffff')],
    large: [
      daisy('#ffffff'),
      daisy('#ff9ad5'),
      daisy('#b59aff'),
      flowerpot(),
      tuft(),
      fruit('#f2384a', 9),
    ],
    block: stones('#8f8aa8'),
    roller: snail(),
    sticky: '#6b4226',
    slick: '#5cc2ff',
  },
  {
    haze: '#f5dcb8',
    floorAt: (column, row) =>
      blend(
        '#b5733f',
        '#d1955a',
        0.5 + 0.5 * Math.sin(5 * row + 2 * Math.floor((column + 3 * row) / 9)),
      ),
    track: ['#f5f8ff', '#dfe9fb'],
    edging: ['#f2384a', '#2f7bff'].map((color) => [
      part('post', color, [1.1, 1.6, 1.1], [0, 0.8, 0], { glow: 0.3 }),
      part('gem', color, [1.8, 0.8, 1.8], [0, 1.6, 0], { glow: 0.4 }),
    ]),
    small: [
      brick('#f2384a'),
      brick('#12b58a'),
      [
        part('box', '#fff06b', [8, 0.3, 8], [0, 0.15, 0], { glow: 0.4 }),
        ...[-2, 0, 2].map((z) => part('box', '#4a5a9c', [5, 0.34, 0.25], [0, 0.16, z])),
      ],
    ],
    large: [
      pencil('#ffc21f'),
      pencil('#12b58a'),
      pencil('#f2384a'),
      books(['#7a4dff', '#f2594b']),
      books(['#1f9bf0', '#ffc21f', '#12b58a']),
      mug('#27306b', '#3d2414'),
    ],
    block: [
      part('cushion', '#ff8fb0', [3.6, 2, 2.8], [0, 1, 0], { glow: 0.3 }),
      part('box', '#2f7bff', [1.5, 2.05, 2.85], [0, 1, 0], { glow: 0.3 }),
    ],
    roller: [
      part('ball', '#19c2d6', 4.6, [0, 0, 0], { glow: 0.3 }),
      part('ball', '#ff7a1a', [4.7, 4.7, 1.4], [0, 0, 0], { glow: 0.3 }),
    ],
    sticky: '#b8e65c',
    slick: '#27309c',
  },
];

export function setOf(level: number): Set {
  return at(SETS, (level - 1) % SETS.length);
}

function addGround(diorama: Diorama, road: Road, set: Set): void {
  const mesher = createMesher();
  const patch = (corners: readonly Vec[], height: number, color: string): void =>
    mesher.face(
      corners.map((corner) => raised(corner, height)),
      color,
      0.1,
    );
  for (const tile of range(TILES * TILES)) {
    const [column, row] = [tile % TILES, Math.floor(tile / TILES)];
    patch(
      [xy(0, 0), xy(0, 1), xy(1, 1), xy(1, 0)].map(({ x, y }) =>
        xy(TILE * (column + x - TILES / 2), TILE * (row + y - TILES / 2)),
      ),
      -0.15,
      set.floorAt(column, row),
    );
  }
  const strip = (from: number, to: number, left: number, right: number): Vec[] => [
    pointAt(road, from, left),
    pointAt(road, from, right),
    pointAt(road, to, right),
    pointAt(road, to, left),
  ];
  for (const mark of range(road.marks.length)) {
    const [from, to] = [mark * road.step, (mark + 1) * road.step];
    patch(strip(from, to, -HALF_WIDTH - 1, HALF_WIDTH + 1), -0.05, at(set.track, mark % 2));
    if (mark % 8 === 4)
      for (const side of [-1, 1])
        patch(
          side < 0
            ? [pointAt(road, from, -1.6), pointAt(road, from + 1, 0), pointAt(road, to, 0)]
            : [pointAt(road, from + 1, 0), pointAt(road, from, 1.6), pointAt(road, to, 0)],
          0,
          blend(at(set.track, 0), '#5e3d5a', 0.3),
        );
  }
  for (const square of range(18)) {
    const [column, row] = [square % 9, Math.floor(square / 9)];
    patch(
      strip(2 * row - 2, 2 * row, 2 * column - 9, 2 * column - 7),
      0.01,
      (column + row) % 2 ? '#ffffff' : '#25203f',
    );
  }
  diorama.add(mesher.geometry(), { finish: 'grainy' });
}

export function buildSet(stage: Parameters<typeof createDiorama>[0], level: number): Diorama {
  const { road, features } = trackOf(level);
  const set = setOf(level);
  const light =
    level < NIGHT_FROM
      ? { horizon: set.haze }
      : { horizon: '#27306b', sunlight: '#ffe0a8', shade: '#8f95e0' };
  const diorama = createDiorama(stage, {
    ...DAYLIGHT,
    shade: '#eee6f5',
    zenith: light.horizon,
    fogMetres: 340,
    ...light,
  });
  const rng = createRng(level);
  addGround(diorama, road, set);
  const edges = range(Math.floor(road.length / 7)).flatMap((bead) =>
    [-1, 1].map((side) => ({
      ...raised(pointAt(road, 7 * bead, side * (HALF_WIDTH + 1.6)), 0),
      yaw: bead,
      kind: bead % 2,
    })),
  );
  set.edging.forEach((parts, kind) =>
    diorama.scatter(
      model(parts),
      edges.filter((edge) => edge.kind === kind),
    ),
  );

  // It all stands about where a hand lifts her back, so she is gone before she is far into any.
  const taken: (Vec & { reach: number })[] = [];
  const beside = (reach: number) => (): Pose | undefined => {
    const spot = pointAt(
      road,
      rng.range(0, road.length),
      rng.pick([-1, 1]) * (STRAY_METRES + reach - 4 + rng.range(0, 1.2 * reach)),
    );
    const isClear = road.marks.every((mark) => vec.distance(mark, spot) > STRAY_METRES + reach - 5);
    if (!isClear || taken.some((other) => vec.distance(other, spot) < other.reach + reach))
      return undefined;
    taken.push({ ...spot, reach });
    return { ...raised(spot, -0.1), scale: rng.range(0.85, 1.1) };
  };
  for (const _ of range(3))
    strew(
      diorama,
      rng,
      set.large.map((parts) => [parts, 7] as const),
      beside(10),
    );
  strew(
    diorama,
    rng,
    set.small.map((parts) => [parts, 40] as const),
    beside(4),
  );

  const stand = (wanted: FeatureKind, parts: Part[], scale = 1): void =>
    diorama.scatter(
      model(parts),
      features
        .filter(({ kind }) => kind === wanted)
        .map((feature) => ({ ...raised(feature, 0), yaw: feature.angle, scale })),
    );
  stand('block', set.block);
  stand('ramp', RULER);
  stand('sticky', puddle(set.sticky), RADII.sticky);
  stand('slick', puddle(set.slick), RADII.slick);
  return diorama;
}
