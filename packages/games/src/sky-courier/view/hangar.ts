/** The kettles that fly, their pilot and their cargo. */
import { paired, type Part, part } from '@playloft/engine/3d';
import type { Pen } from '@playloft/engine/stage';
import { folk } from '../../kits/figures/view/folk';
import { shiftedParts } from '../../kits/figures/view/troupe';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import type { PlaneId } from '../state';

const SOFT = { glow: 0.25 };
const BRASS = '#ffc94d';
const WOOD = '#7a4a2b';
const LIVERIES: Record<PlaneId, { pot: string; wing: string; decks: number[] }> = {
  kettle: { pot: '#f2483d', wing: '#fff3dc', decks: [-0.35, 0.75] },
  teacup: { pot: '#ffffff', wing: '#4d8dff', decks: [0.1] },
  samovar: { pot: '#ffb01f', wing: '#a64dff', decks: [-0.5, 0.15, 0.8] },
  espresso: { pot: '#3a3550', wing: '#3de0a0', decks: [-0.3] },
};

export const PILOT = folk({
  species: 'mouse',
  coat: '#e0a060',
  marking: '#fff3dc',
  shirt: WOOD,
  trousers: WOOD,
  shoes: WOOD,
  hat: [
    part('dome', WOOD, [0.66, 0.5, 0.6], [-0.03, 0.44, 0]),
    ...paired(part('pebble', '#9fe8ff', [0.12, 0.2, 0.22], [0.25, 0.58, 0.12], { glow: 0.6 })),
  ],
});

export function planeOf(id: PlaneId): Part[] {
  const { pot, wing, decks } = LIVERIES[id];
  return [
    part('ball', pot, [3, 2.2, 2.4], [0, 0, 0], SOFT),
    part('drum', BRASS, [1.5, 0.22, 1.5], [0, 0.98, 0], SOFT),
    part('drum', BRASS, [1, 0.5, 1], [1.5, 0, 0], { turn: [0, 0, Math.PI / 2], ...SOFT }),
    // The spout is the tail, and blows the steam out behind.
    part('post', pot, [1, 2.8, 1], [-2.2, 0.3, 0], { turn: [0, 0, 1.2], ...SOFT }),
    part('drum', BRASS, [0.9, 0.25, 0.9], [-3.5, 0.8, 0], { turn: [0, 0, 1.2], ...SOFT }),
    part('cushion', wing, [0.9, 0.14, 2.9], [-2.9, 0.55, 0], SOFT),
    ...decks.flatMap((y) => [
      part('cushion', wing, [1.5, 0.18, 7], [0.35, y, 0], SOFT),
      ...paired(part('box', pot, [1.52, 0.2, 0.55], [0.35, y, 2.3], SOFT)),
    ]),
    ...paired(
      part('cushion', pot, [0.9, 0.9, 0.12], [-3, 0.85, 1.35], SOFT),
      part(
        'box',
        WOOD,
        [0.12, 1.2 + Math.max(...decks), 0.12],
        [0.35, Math.max(...decks) / 2 - 0.6, 1.75],
      ),
      part('ball', BRASS, [2.8, 0.5, 0.6], [0.3, -1.2, 1.75], SOFT),
    ),
  ];
}

export const PROPELLER: Part[] = [
  part('pebble', WOOD, [0.12, 2.7, 0.36], [0, 0, 0], SOFT),
  part('pebble', '#ffffff', 0.45, [0.1, 0, 0], SOFT),
];

export const PARCEL: Part[] = [
  part('dome', '#ff5d8f', [4, 3.2, 4], [0, 3, 0], { glow: 0.4 }),
  part('dome', '#ffffff', [4.06, 3.26, 1.5], [0, 3, 0], { glow: 0.4 }),
  ...paired(part('box', '#ffffff', [0.06, 2.7, 0.06], [0, 2, 0.95], { turn: [0.62, 0, 0] })),
  part('cushion', '#d99a5b', 1.3, [0, 0.6, 0], SOFT),
  part('box', '#f2483d', [1.34, 1.34, 0.26], [0, 0.6, 0], SOFT),
];

export function drawPlane(pen: Pen, value: string): void {
  const id = value in LIVERIES ? (value as PlaneId) : 'kettle';
  drawLikeness(
    pen,
    [
      ...planeOf(id),
      ...shiftedParts(PROPELLER, [1.85, 0, 0]),
      ...shiftedParts(PILOT.head, [0, 1.1, 0]),
    ],
    { side: 98 },
  );
}
