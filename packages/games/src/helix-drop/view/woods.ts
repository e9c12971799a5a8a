/** The four woods, and the other trees that stand round hers. */
import {
  createMesher,
  type Diorama,
  type Object3D,
  model,
  type Part,
  part,
  type Weather,
} from '@playloft/engine/3d';
import { createRng, range, TAU, vec } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';

export interface Wood {
  weather: Weather;
  bark: string;
  leaf: string;
  flower: string;
  crowns: readonly string[];
}

export const WOODS: readonly Wood[] = [
  {
    weather: {
      zenith: '#3aa5f0',
      horizon: '#a5e6f2',
      sunlight: '#fff4d6',
      shade: '#cfe2ff',
      fogMetres: 62,
    },
    bark: '#f3e6cc',
    leaf: '#72d23c',
    flower: '#ffffff',
    crowns: ['#35a85a', '#5cc45a', '#25947a'],
  },
  {
    weather: {
      zenith: '#7fa8ff',
      horizon: '#cfd0ff',
      sunlight: '#fff0ea',
      shade: '#f0dcff',
      fogMetres: 62,
    },
    bark: '#f0e2ea',
    leaf: '#ffc2dd',
    flower: '#fffbd0',
    crowns: ['#ff8fc0', '#ffb4d8', '#d98cf0'],
  },
  {
    weather: {
      zenith: '#ff9d5c',
      horizon: '#ffd9a0',
      sunlight: '#fff0d0',
      shade: '#ffe0d0',
      fogMetres: 62,
    },
    bark: '#f6ead8',
    leaf: '#ffc62e',
    flower: '#fff6e0',
    crowns: ['#f0662e', '#f59a2a', '#c9443a'],
  },
  {
    weather: {
      zenith: '#0e1040',
      horizon: '#272a72',
      sunlight: '#dfe8ff',
      shade: '#a9b4ff',
      fogMetres: 62,
    },
    bark: '#574a9c',
    leaf: '#3fe0c8',
    flower: '#fff58a',
    crowns: ['#3453b5', '#2f7fb5', '#6a48c0'],
  },
];

/** The wood repeats downwards at this interval. */
export const STOREY_METRES = 36;

function bough(wood: Wood, color: string): Part[] {
  return [
    part('post', wood.bark, [0.6, 4, 0.6], [1.8, -0.9, 0], { turn: [0, 0, -1.1] }),
    part('rock', color, [4.2, 2.4, 4], [4, 0.4, 0]),
    part('rock', lighten(color, 0.18), [2.8, 1.9, 2.8], [3, 1.4, 1.1]),
    part('rock', darken(color, 0.1), [2.6, 1.7, 2.6], [5.4, 0, -1.4]),
    ...range(3).map((fruit) =>
      part('gem', wood.flower, 0.5, [3 + fruit, 2.2 - fruit * 0.4, 1 - fruit], { glow: 0.9 }),
    ),
  ];
}

/** Returns what shows the storeys round a height. */
export function plantWood(diorama: Diorama, wood: Wood, parent: Object3D): (y: number) => void {
  const rng = createRng(4);
  const mesher = createMesher();
  for (const tree of range(15)) {
    const { x, y: z } = vec.fromAngle(
      (tree * TAU) / 15,
      tree % 2 ? rng.range(21, 25) : rng.range(29, 38),
    );
    const girth = rng.range(1.6, 2.6);
    mesher.add([part('drum', darken(wood.bark, 0.1), [girth, STOREY_METRES, girth])], {
      x,
      y: 0,
      z,
    });
    for (const limb of range(5)) {
      const y = ((limb + rng.next()) / 5 - 0.5) * STOREY_METRES;
      mesher.add(bough(wood, rng.pick(wood.crowns)), {
        x,
        y,
        z,
        yaw: rng.range(0, TAU),
        scale: rng.range(0.8, 1.15),
      });
    }
  }
  const storeys = diorama.flock(mesher.geometry(), 3, { parent });
  const knots = range(40).map((knot) => {
    const { x, y: z } = vec.fromAngle(knot * 2.4, 0.93);
    const y = (knot / 40 - 0.5) * STOREY_METRES;
    return knot % 5
      ? part('pebble', darken(wood.bark, 0.65), [0.3, 0.16, 0.8], [x, y, z], {
          turn: [0, -knot * 2.4, 0],
        })
      : part('dome', '#ff9d4a', [0.8, 0.4, 0.8], [x, y, z]);
  });
  const ribs = range(12).map((rib) => {
    const { x, y: z } = vec.fromAngle((rib * TAU) / 12, 0.78);
    return part(
      'drum',
      darken(wood.bark, (rib % 3) * 0.08),
      [0.56, STOREY_METRES, 0.56],
      [x, 0, z],
      { glow: 0.3 },
    );
  });
  const trunk = diorama.flock(model([...ribs, ...knots]), 3, { parent });
  return (y) => {
    const nearest = Math.round(y / STOREY_METRES);
    const poses = [-1, 0, 1].map((step) => ({ x: 0, y: (nearest + step) * STOREY_METRES, z: 0 }));
    storeys.show(poses);
    trunk.show(poses);
  };
}
