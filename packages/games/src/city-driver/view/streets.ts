/** All that stands still in a town. */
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
import { at, createRng, PI, range, vec, type Vec } from '@playloft/engine/rules';
import { darken, xy } from '@playloft/engine/stage';
import { lamp, lighthouse, yacht } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea, strew } from '../../kits/outdoors/view/land';
import { flowers, palm, tree } from '../../kits/outdoors/view/plants';
import { raised } from '../../kits/outdoors/view/points';
import { SKIES } from '../../kits/outdoors/view/skies';
import { RAMP, TREE_OFFSET, WORKS_HALF } from '../cab';
import { CELL, KERB, QUAY, SPAN, townOf, WALL } from '../town';

/** Each serves five shifts. */
const DISTRICTS = [
  {
    sky: SKIES.noon,
    walls: ['#ff9a8a', '#ffe08a', '#8fd6ff', '#b8eba0'],
    roof: '#e5604d',
    pane: '#35579c',
    tree: tree('#3fbe52'),
  },
  {
    sky: SKIES.dawn,
    walls: ['#ffffff', '#bff0f0', '#ffd9e6', '#fff0c2'],
    roof: '#2f8be8',
    pane: '#35579c',
    tree: palm(),
  },
  {
    sky: SKIES.sunset,
    walls: ['#e0785a', '#f2c28a', '#c98ad6', '#f2a65a'],
    roof: '#5a4a8a',
    pane: '#ffe08a',
    tree: tree('#ff9a2b'),
  },
  {
    sky: SKIES.neon,
    walls: ['#5a4fc2', '#2f8fb5', '#b54fa8', '#4a6be0'],
    roof: '#2f2a66',
    pane: '#ffe9a0',
    tree: tree('#2fb59a'),
  },
];
export const ROAD = '#6a6a8c';
const HOUSE = WALL * (2 / 3);
const QUARTERS = range(4).map((quarter) => (quarter * PI) / 2);

/** Its shop faces +x. Its windows run right through it, so a corner house has them on both streets. */
function house(wall: string, roof: string, pane: string, floors: number, awning: string): Part[] {
  const tall = 3.6 + 2.8 * floors;
  const lit = { glow: 0.8 };
  return [
    part('box', wall, [HOUSE, tall, HOUSE], [0, tall / 2, 0], { glow: 0.3 }),
    part('box', '#ffffff', [HOUSE + 0.5, 0.4, HOUSE + 0.5], [0, tall, 0], { glow: 0.3 }),
    part('pyramid', roof, [HOUSE + 0.4, 3.2, HOUSE + 0.4], [0, tall + 1.8, 0], { glow: 0.15 }),
    part('box', darken(wall, 0.3), [1.1, 2.6, 1.1], [-1, tall + 2, 2.6]),
    part('box', pane, [HOUSE + 0.2, 2, 5.4], [0, 1.6, -1.4], lit),
    part('box', darken(roof, 0.3), [HOUSE + 0.2, 2.6, 1.6], [0, 1.3, 3.2]),
    ...range(5).map((stripe) =>
      part(
        'box',
        stripe % 2 ? '#ffffff' : awning,
        [1.9, 0.15, 1.9],
        [HOUSE / 2 + 0.7, 3.2, 1.9 * (stripe - 2)],
        { turn: [0, 0, -0.45], glow: 0.4 },
      ),
    ),
    ...range(floors).flatMap((floor) =>
      [-3.3, 0, 3.3].flatMap((across) => [
        part('box', pane, [HOUSE + 0.2, 1.5, 1.4], [0, 5.1 + 2.8 * floor, across], lit),
        part('box', pane, [1.4, 1.5, HOUSE + 0.2], [across, 5.1 + 2.8 * floor, 0], lit),
      ]),
    ),
  ];
}

const HUMP: Part[] = [
  part(
    'pyramid',
    '#ff7a1a',
    [RAMP.length + 1, RAMP.height, RAMP.width + 1],
    [0, RAMP.height / 2, 0],
    { glow: 0.4 },
  ),
  part('pyramid', '#ffffff', [5.4, 1.2, 5.4], [0, 1.24, 0], { glow: 0.4 }),
  part('pyramid', '#ff7a1a', [2.8, 0.6, 2.8], [0, 1.58, 0], { glow: 0.4 }),
];

const BARRIER: Part[] = [
  ...range(9).map((stripe) =>
    part('box', stripe % 2 ? '#ffffff' : '#f2384a', [0.3, 1, 2], [0, 1.3, 2 * (stripe - 4)], {
      glow: 0.5,
    }),
  ),
  ...paired(
    part('cone', '#ff7a1a', [1.2, 2.6, 1.2], [0, 1.3, 8], { glow: 0.5 }),
    part('cone', '#ff7a1a', [1.2, 2.6, 1.2], [0, 1.3, 3], { glow: 0.5 }),
  ),
  part('boulder', '#a8764a', [7, 4, 8], [-5, 0, 2]),
];

function round(centre: Vec, offset: Vec, height = 0): Pose[] {
  return QUARTERS.map((yaw) => ({
    ...raised(vec.add(centre, vec.rotate(offset, yaw)), height),
    yaw,
  }));
}

function addGround(diorama: Diorama, level: number): void {
  const { houses, parks, stands } = townOf(level);
  const mesher = createMesher();
  const patch = (centre: Vec, half: Vec, height: number, color: string, yaw = 0): void =>
    mesher.face(
      [xy(-1, -1), xy(-1, 1), xy(1, 1), xy(1, -1)].map(({ x, y }) =>
        raised(vec.add(centre, vec.rotate(xy(x * half.x, y * half.y), yaw)), height),
      ),
      color,
      0.15,
    );
  const middle = xy(SPAN / 2, SPAN / 2);
  const reach = SPAN / 2 + QUAY;
  patch(middle, xy(reach, reach), 0, ROAD);
  for (const block of [...houses, ...parks]) patch(block, xy(KERB, KERB), 0.04, '#e6dcd2');
  for (const park of parks) {
    patch(park, xy(WALL + 1, WALL + 1), 0.08, '#62cf5a');
    for (const yaw of [PI / 4, -PI / 4]) patch(park, xy(15, 1.6), 0.11, '#ffe6a8', yaw + PI / 4);
  }
  for (const stand of stands) {
    const yaw = Math.round(stand.x / CELL) % 2 === 1 ? 0 : PI / 2;
    const off = (along: number, across: number): Vec =>
      vec.add(stand, vec.rotate(xy(along, across), yaw));
    for (const dash of range(5)) patch(off(6 * (dash - 2), 0), xy(1.6, 0.2), 0.03, '#ffe27a', yaw);
    for (const end of [-17.5, 17.5])
      for (const stripe of range(7))
        patch(off(end, 2.2 * (stripe - 3)), xy(1.5, 0.6), 0.03, '#ffffff', yaw);
  }
  for (const side of round(middle, xy(reach + 0.5, 0)))
    mesher.add([part('box', '#f2e6d6', [1, 4, 2 * reach + 2], [0, -1, 0], { glow: 0.25 })], side);
  diorama.add(mesher.geometry(), { finish: 'grainy' });
}

export function buildStreets(stage: Parameters<typeof createDiorama>[0], level: number): Diorama {
  const { houses, parks, works } = townOf(level);
  const index = Math.floor((level - 1) / 5);
  const district = at(DISTRICTS, index);
  const diorama = createDiorama(stage, { ...district.sky.weather, fogMetres: 170 });
  const rng = createRng(index);
  addHorizon(diorama, district.sky);
  addSea(diorama, index === 3 ? '#2a3fa8' : '#22aee0', -2);
  addGround(diorama, level);

  const plots = rng.shuffled(
    houses.flatMap((block) => [...round(block, xy(HOUSE, 0)), ...round(block, xy(HOUSE, HOUSE))]),
  );
  district.walls.forEach((wall, kind) => {
    const parts = house(
      wall,
      kind % 2 ? district.roof : darken(district.roof, 0.15),
      district.pane,
      1 + (kind % 2),
      at(['#f2384a', '#12b58a', '#ff8a1f', '#7a4dff'], kind),
    );
    diorama.scatter(
      model(parts),
      plots.filter((_, plot) => plot % district.walls.length === kind),
    );
  });
  diorama.scatter(
    model(lamp('#ffe08a')),
    houses.flatMap((block) => round(block, xy(WALL + 0.4, WALL + 0.4))),
  );
  diorama.scatter(
    model(district.tree),
    parks.flatMap((park) => round(park, xy(TREE_OFFSET, TREE_OFFSET))),
  );
  diorama.scatter(
    model(flowers('#ff6fae')),
    parks
      .flatMap((park) => [...round(park, xy(15.5, 7)), ...round(park, xy(15.5, -7))])
      .map((pose) => ({ ...pose, scale: 0.7 })),
  );
  diorama.scatter(
    model(HUMP),
    parks.map((park) => ({ ...raised(park, 0), yaw: park.yaw })),
  );
  diorama.scatter(
    model(BARRIER),
    works.flatMap((site) => round(site, xy(WORKS_HALF, 0))),
  );
  const offshore = (): Pose =>
    raised(
      vec.add(
        xy(SPAN / 2, SPAN / 2),
        vec.rotate(
          xy(SPAN / 2 + rng.range(24, 70), rng.range(-0.6, 0.6) * SPAN),
          rng.pick(QUARTERS),
        ),
      ),
      -2,
    );
  strew(
    diorama,
    rng,
    [
      [yacht(), 40],
      [lighthouse(), 6],
    ],
    offshore,
  );
  return diorama;
}
