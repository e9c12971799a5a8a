/** One hole on its floating island: all of it that stands still. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  type Mesher,
  paired,
  type Part,
  part,
  type Point,
} from '@playloft/engine/3d';
import { at, clamp, createRng, range, sum, TAU, vec, type Vec } from '@playloft/engine/rules';
import { darken, xy } from '@playloft/engine/stage';
import { snowman } from '../../kits/outdoors/view/buildings';
import { addSea, strew } from '../../kits/outdoors/view/land';
import {
  cactus,
  cloud,
  crystals,
  flowers,
  palm,
  pine,
  stones,
  toadstool,
  tree,
} from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import { CUP_RADIUS, TOADSTOOL_RADIUS } from '../ball';
import {
  CELL,
  cellAt,
  CORNERS,
  CUTS,
  DOOR,
  type Green,
  greenOf,
  letterAt,
  middleOf,
  MOUND,
  spotsOf,
  STEP_HEIGHT,
} from '../green';
import { HOLES_A_COURSE } from '../holes';

const SOFT = { glow: 0.3 };
const LAWN = -0.45;
const COURSES = [
  {
    sky: SKIES.noon,
    below: '#58b8f5',
    felt: ['#3fcf5a', '#52dc6b'],
    rail: '#fff3dc',
    lawn: '#2f9e57',
    props: [tree('#5fd14d'), flowers('#ff6fae'), flowers('#ffffff'), tree('#ff9ec7')],
  },
  {
    sky: SKIES.desert,
    below: '#f2a86b',
    felt: ['#19c2a5', '#2fd1b5'],
    rail: '#e5604d',
    lawn: '#f2c27a',
    props: [cactus(), stones('#d9784a'), palm(), flowers('#ffd23f')],
  },
  {
    sky: SKIES.alpine,
    below: '#7fa8f0',
    felt: ['#35b58f', '#45c4a0'],
    rail: '#f2483d',
    lawn: '#f5f8ff',
    props: [pine('#22705f', '#ffffff'), crystals('#8fe3ff'), snowman(), pine('#2f9a7a', '#ffffff')],
  },
  {
    sky: SKIES.neon,
    below: '#2a1f6b',
    felt: ['#7a5ce6', '#8a6ff2'],
    rail: '#7dffd1',
    lawn: '#2a5a6b',
    props: [toadstool('#ff4f8b'), crystals('#ffd23f'), toadstool('#43c6ff'), flowers('#e6ff7a')],
  },
];
const GROUNDS: Record<string, string> = {
  ':': '#ffe3a0',
  '~': '#1f9bf0',
  '=': '#c9f2ff',
  '<': '#4a4670',
  '>': '#4a4670',
};
const BURROWS: Record<string, string> = { a: '#ff8a1f', b: '#ff4dc4' };

/** Its door faces +z, where the tee is. */
const MILL: Part[] = [
  ...paired(part('box', '#fff3dc', [1.3, 1, 1 - DOOR], [0, 0.5, (1 + DOOR) / 2], SOFT)),
  part('box', '#fff3dc', [1.3, 1.3, 2], [0, 1.6, 0], SOFT),
  part('pyramid', '#f2483d', [1.4, 1.2, 2.4], [0, 2.85, 0], SOFT),
];

/** The height of the felt, ramps and mounds included. */
export function heightOn(green: Green, point: Vec): number {
  const ramps = green.climbs.map((climb, row) => climb * clamp(row + 1 - point.y / CELL, 0, 1));
  const gap =
    letterAt(green, point) === 'n'
      ? vec.distance(point, middleOf(green, cellAt(green, point))) / MOUND.radius
      : 1;
  return STEP_HEIGHT * sum(ramps) + MOUND.height * Math.sqrt(Math.max(0, 1 - gap * gap));
}

export function onGreen(green: Green, point: Vec, lift = 0): Point {
  return raised(point, heightOn(green, point) + lift);
}

function addFelt(mesher: Mesher, green: Green, { felt, rail }: (typeof COURSES)[number]): void {
  for (const cell of range(green.cells.length).filter((one) => green.cells[one] !== '#')) {
    const letter = at(green.cells, cell);
    const middle = middleOf(green, cell);
    const row = Math.floor(cell / green.columns);
    const corners = CORNERS.filter((_, index) => index !== CUTS.indexOf(letter))
      .map((corner) => onGreen(green, vec.add(middle, corner)))
      .reverse();
    const color = GROUNDS[letter] ?? at(felt, (row + (cell % green.columns)) % 2);
    const climb = at(green.climbs, row);
    mesher.face(corners, climb ? darken(color, 0.14) : color, letter === '~' ? 0.6 : 0.25);
    if (climb)
      mesher.add(
        paired(
          part('box', '#ffffff', [0.1, 0.02, 0.6], [0, 0.03, 0.2], {
            turn: [0, -0.7, 0],
            glow: 0.5,
          }),
        ),
        { ...onGreen(green, middle), yaw: (climb * TAU) / 4, pitch: -0.27 },
      );
  }
  for (const [from, to] of green.walls) {
    const [near, far] = [onGreen(green, from), onGreen(green, to)];
    const middle = vec.mix(from, to, 0.5);
    const way = vec.normalize(vec.subtract(to, from));
    const isCut = way.x !== 0 && way.y !== 0;
    const out = vec.scale(xy(way.y, -way.x), isCut ? -0.16 : 0.16);
    const length = vec.distance(from, to) + 0.3;
    const parts = [
      part('box', rail, [length, 0.2, 0.34], [0, 0.3, 0], SOFT),
      part('box', darken(rail, 0.22), [length - 0.04, 2.6, 0.3], [0, -1.1, 0], SOFT),
    ];
    mesher.add(parts, {
      ...raised(vec.add(middle, out), (near.y + far.y) / 2),
      yaw: vec.angleOf(way),
      pitch: Math.atan((far.y - near.y) / CELL),
    });
  }
}

function addFittings(mesher: Mesher, green: Green): void {
  const put = (letters: string, parts: Part[], yaw = 0): void =>
    spotsOf(green, letters).forEach((spot) =>
      mesher.add(parts, { ...onGreen(green, spot, letters === 'n' ? -MOUND.height : 0), yaw }),
    );
  const discOf = (color: string, radius: number, y: number): Part[] =>
    [0, 0.314].map((turn) =>
      part('drum', color, [2 * radius, 0.04, 2 * radius], [0, y, 0], {
        turn: [0, turn, 0],
        glow: 0.6,
      }),
    );
  put('O', [...discOf('#ffffff', CUP_RADIUS + 0.1, 0.01), ...discOf('#161233', CUP_RADIUS, 0.02)]);
  put('T', paired(part('pebble', '#ffd23f', 0.26, [0, 0.08, 0.8], SOFT)), TAU / 4);
  put('n', [
    part(
      'ball',
      '#a8f07a',
      [2 * MOUND.radius, 2 * MOUND.height, 2 * MOUND.radius],
      [0, 0, 0],
      SOFT,
    ),
  ]);
  put('o', [
    part(
      'drum',
      '#fff3dc',
      [1.7 * TOADSTOOL_RADIUS, 0.6, 1.7 * TOADSTOOL_RADIUS],
      [0, 0.3, 0],
      SOFT,
    ),
    part('dome', '#f2384a', [1.35, 1.1, 1.35], [0, 0.5, 0], SOFT),
    ...range(5).map((spot) =>
      part(
        'pebble',
        '#ffffff',
        0.24,
        [0.4 * Math.cos(1.26 * spot), 0.88, 0.4 * Math.sin(1.26 * spot)],
        { glow: 0.7 },
      ),
    ),
  ]);
  put('M', MILL, TAU / 4);
  put(
    ':',
    range(4).map((grain) =>
      part(
        'pebble',
        '#e6c27a',
        [0.5, 0.08, 0.2],
        [0.6 * Math.sin(2.4 * grain), 0, 0.6 * Math.cos(3.1 * grain)],
      ),
    ),
  );
  put(
    '=',
    [-0.2, 0.15].map((z) =>
      part('box', '#ffffff', [0.9 + z, 0.02, 0.07], [0, 0.01, z], { glow: 1 }),
    ),
    -0.7,
  );
  for (const [letter, color] of Object.entries(BURROWS)) {
    put(letter.toUpperCase(), [
      part('ring', color, [1.7, 2.6, 1.7], [0, 0.05, 0], { glow: 0.6 }),
      ...discOf('#3a1f2b', 0.72, 0.02),
    ]);
    put(letter, [...discOf(color, 0.7, 0.01), ...discOf(darken(color, 0.4), 0.42, 0.02)]);
  }
}

export function buildIsland(stage: Parameters<typeof createDiorama>[0], hole: number): Diorama {
  const green = greenOf(hole);
  const course = at(COURSES, Math.floor(hole / HOLES_A_COURSE));
  const diorama = createDiorama(stage, {
    ...course.sky.weather,
    horizon: course.below,
    fogMetres: 150,
  });
  const mesher = createMesher();
  const rng = createRng(hole);
  const half = xy((CELL * green.columns) / 2, (CELL * green.rows) / 2);
  const lowest =
    LAWN + Math.min(...range(green.rows + 1).map((row) => heightOn(green, xy(-1, CELL * row))));
  addFelt(mesher, green, course);
  addFittings(mesher, green);
  diorama.add(mesher.geometry());

  const shoreAt = (angle: number, margin: number): Vec => {
    const squarish = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.45;
    return vec.add(
      half,
      xy(
        (half.x + margin) * squarish(Math.cos(angle)),
        (half.y + margin) * squarish(Math.sin(angle)),
      ),
    );
  };
  const land = createMesher();
  const shore = range(28).map((step) => shoreAt((-step * TAU) / 28, 3.2 + rng.range(0, 0.6)));
  land.face(
    shore.map((spot) => raised(spot, lowest)),
    course.lawn,
    0.15,
  );
  shore.forEach((from, step) => {
    const to = at(shore, (step + 1) % shore.length);
    const under = (spot: Vec, share: number, drop: number): Point =>
      raised(vec.mix(spot, half, share), lowest - drop);
    land.face(
      [under(from, 0, 0), under(from, 0, 0.6), under(to, 0, 0.6), under(to, 0, 0)],
      darken(course.lawn, 0.2),
      0.3,
    );
    land.face(
      [under(from, 0, 0.6), under(from, 0.2, 5), under(to, 0.2, 5), under(to, 0, 0.6)],
      step % 2 ? '#a8704a' : '#94603f',
      0.3,
    );
  });
  diorama.add(land.geometry(), { finish: 'grainy' });
  addSea(diorama, course.below, -60, 1);
  strew(
    diorama,
    rng,
    course.props.map((parts) => [parts, 9] as const),
    () => {
      const spot = rng.chance(0.75)
        ? shoreAt(rng.range(0, TAU), rng.range(2, 2.8))
        : rng.pick([...spotsOf(green, '#'), xy(-2, 0)]);
      // What stands on the camera's sides is kept small.
      const isInFront = spot.x > -1 && spot.y > 0;
      return { ...raised(spot, lowest), scale: (isInFront ? 0.16 : 0.34) * rng.range(0.85, 1.2) };
    },
  );
  strew(diorama, rng, [[cloud('clouds' in course.sky ? '#ffffff' : '#6f5cc9'), 36]], () => ({
    ...raised(
      vec.add(half, vec.fromAngle(rng.range(0, TAU), rng.range(14, 60))),
      rng.range(-30, -12),
    ),
    scale: rng.range(0.4, 0.8),
  }));
  return diorama;
}
