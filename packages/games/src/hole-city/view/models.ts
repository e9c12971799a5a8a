/** A model for each thing, with the scale that brings it to its size. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { PI, range } from '@playloft/engine/rules';
import { lighten } from '@playloft/engine/stage';
import { smallFolk } from '../../kits/figures/view/folk';
import { statueOf } from '../../kits/figures/view/troupe';
import {
  containers,
  cottage,
  cupcake,
  lamp,
  lighthouse,
  pagoda,
  parasol,
  skyscraper,
  snowman,
  spaceship,
  windmill,
} from '../../kits/outdoors/view/buildings';
import { cactus, lollipop, palm, pine, pumpkin, tree } from '../../kits/outdoors/view/plants';
import type { Kind } from '../things';

const SOFT = { glow: 0.25 };

export const WALKER = smallFolk('#f0b890', '#ff5d7a', [
  part('dome', '#5a3420', [0.82, 0.7, 0.82], [-0.04, 0.36, 0]),
]);

function vehicle(paint: string, length: number, height: number, cabin: number): Part[] {
  return [
    part('box', paint, [length, 0.6, 1.5], [0, 0.55, 0], SOFT),
    part('box', '#bfeaff', [cabin, height, 1.36], [-0.1, 0.85 + height / 2, 0], { glow: 0.5 }),
    part('box', lighten(paint, 0.2), [cabin + 0.1, 0.14, 1.44], [-0.1, 0.9 + height, 0], SOFT),
    part('box', paint, [0.18, height, 1.42], [-0.1, 0.85 + height / 2, 0]),
    ...paired(
      part('gem', '#fff6a8', 0.34, [length / 2, 0.62, 0.48], { glow: 1 }),
      ...[-0.3, 0.3].map((share) =>
        part('rock', '#2b2440', [0.62, 0.62, 0.3], [share * length, 0.3, 0.72]),
      ),
    ),
  ];
}

export const MODELS: Record<Kind, readonly [parts: Part[], scale: number]> = {
  cone: [
    [
      part('cone', '#ff6a1f', [0.6, 1, 0.6], [0, 0.5, 0], SOFT),
      part('post', '#ffffff', [0.38, 0.2, 0.38], [0, 0.52, 0], SOFT),
      part('pyramid', '#d94f14', [0.7, 0.2, 0.7], [0, 0.1, 0]),
    ],
    1,
  ],
  bin: [
    [
      part('post', '#14a87a', [0.8, 1, 0.8], [0, 0.5, 0], SOFT),
      part('cone', '#8ae6c2', [0.85, 0.3, 0.85], [0, 1.12, 0], SOFT),
    ],
    1,
  ],
  lamp: [lamp('#ffe08a'), 0.45],
  crate: [
    [
      part('box', '#e0a55c', 1, [0, 0.5, 0], SOFT),
      part('box', '#a9713c', [1.06, 1.06, 0.2], [0, 0.5, 0]),
      part('box', '#a9713c', [0.2, 1.06, 1.06], [0, 0.5, 0]),
    ],
    1,
  ],
  bench: [
    [
      part('box', '#e5484d', [0.6, 0.12, 1.7], [0, 0.5, 0], SOFT),
      part('box', '#e5484d', [0.12, 0.5, 1.7], [0.3, 0.85, 0], SOFT),
      ...paired(part('box', '#35324a', [0.6, 0.5, 0.12], [0, 0.22, 0.7])),
    ],
    1,
  ],
  parasol: [parasol('#ff5d7a'), 0.45],
  lollipop: [lollipop('#ff5db8'), 0.36],
  fountain: [
    [
      part('drum', '#e6e0f0', [4, 0.7, 4], [0, 0.35, 0]),
      part('drum', '#4fd0ff', [3.4, 0.1, 3.4], [0, 0.7, 0], { glow: 0.5 }),
      part('post', '#e6e0f0', [0.7, 1.6, 0.7], [0, 1.3, 0]),
      part('dome', '#bff0ff', [2, 1.6, 2], [0, 1.9, 0], { glow: 0.6 }),
    ],
    1,
  ],
  containers: [containers(), 0.55],
  walker: [statueOf(WALKER), 0.85],
  snowman: [snowman(), 0.42],
  flowers: [
    [
      part('rock', '#2f9f4a', [0.9, 0.6, 0.9], [0, 0.25, 0]),
      ...['#ff7ab8', '#ffffff', '#ffd23f'].map((petal, bloom) =>
        part('gem', petal, 0.42, [0.25 * Math.cos(2 * bloom), 0.6, 0.25 * Math.sin(2 * bloom)], {
          glow: 0.5,
        }),
      ),
    ],
    1,
  ],
  pumpkin: [pumpkin(), 0.45],
  chilli: [
    [
      part('pebble', '#ff1f2f', [0.9, 1.2, 0.9], [0, 1.5, 0], { glow: 0.6 }),
      part('cone', '#ff1f2f', [0.8, 1.3, 0.8], [0, 0.7, 0.15], {
        turn: [PI - 0.3, 0, 0],
        glow: 0.6,
      }),
      part('cone', '#2fc44a', [0.6, 0.6, 0.6], [0, 2.25, 0], SOFT),
    ],
    1,
  ],
  cactus: [cactus(), 0.4],
  tree: [tree('#3fb84a'), 0.42],
  pine: [pine('#1f8f6a', '#ffffff'), 0.42],
  palm: [palm(), 0.42],
  car: [vehicle('#f0384a', 2.9, 0.5, 1.5), 1],
  taxi: [
    [
      ...vehicle('#ffc61f', 2.9, 0.5, 1.5),
      part('box', '#ffffff', [0.25, 0.22, 0.6], [0, 1.56, 0], { glow: 0.8 }),
    ],
    1,
  ],
  bus: [vehicle('#1f8fff', 4, 0.8, 3.7), 1.2],
  stall: [
    [
      part('box', '#c98f4f', [2, 1, 2.6], [0, 0.5, 0]),
      ...paired(part('post', '#ffffff', [0.14, 2.4, 0.14], [0, 1.2, 1.25])),
      ...range(5).map((band) =>
        part(
          'box',
          band % 2 ? '#ffffff' : '#14b5a0',
          [2.4, 0.14, 0.6],
          [0, 2.4, 0.6 * (band - 2)],
          { turn: [0, 0, 0.2], glow: 0.3 },
        ),
      ),
    ],
    1,
  ],
  cupcake: [cupcake('#ff9fd0'), 0.44],
  house: [cottage('#fff0d0', '#e5603d'), 0.52],
  windmill: [windmill(), 0.5],
  lighthouse: [lighthouse(), 0.52],
  rocket: [spaceship(), 0.7],
  pagoda: [pagoda(), 0.5],
  tower: [skyscraper('#6a7fd6', '#bfeaff', 4), 0.52],
};
