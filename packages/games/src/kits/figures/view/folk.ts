/** Builds of people and of animals that walk upright, dressed to order. */
import { paired, type Part, part, type Triple } from '@playloft/engine/3d';
import { darken } from '@playloft/engine/stage';
import type { Build } from './troupe';

export type Species = 'person' | 'fox' | 'cat' | 'rabbit' | 'bear' | 'mouse' | 'frog' | 'raccoon';

export interface Outfit {
  species: Species;
  /** Skin or fur. */
  coat: string;
  /** A person's hair, or an animal's muzzle and the tip of its tail. */
  marking: string;
  shirt: string;
  trousers: string;
  shoes: string;
  /** Round the neck's joint. The head is 0.7 m across, with its centre 0.3 m up. */
  hat?: Part[];
  /** Round the hips' joint. The back is 0.2 m behind it. */
  gear?: Part[];
}

const INK = '#241a33';
const PINK = '#ff9fb4';
const FACE = { glow: 0.3 };

/** A pair of eyes that look along +x, given the place of the right one. */
export function eyes([x, y, z]: Triple, size: number): Part[] {
  return paired(
    part('ball', '#ffffff', [size * 0.6, size * 1.15, size], [x, y, z], { glow: 0.6 }),
    part('ball', INK, [size * 0.4, size * 0.75, size * 0.62], [x + size * 0.2, y, z - size * 0.04]),
    part('gem', '#ffffff', size * 0.24, [x + size * 0.38, y + size * 0.16, z + size * 0.06], {
      glow: 1,
    }),
  );
}

function muzzle(color: string, length: number, nose = INK): Part[] {
  return [
    part('ball', color, [length, 0.22, 0.32], [0.27, 0.19, 0], FACE),
    part('pebble', nose, [0.09, 0.07, 0.11], [0.26 + length / 2, 0.24, 0]),
  ];
}

function pointedEars(color: string, inner: string, height: number): Part[] {
  const turn: Triple = [0.35, 0, 0];
  return paired(
    part('cone', color, [0.18, height, 0.28], [-0.02, 0.54 + height / 3, 0.23], { turn }),
    part('cone', inner, [0.1, height * 0.65, 0.16], [0.04, 0.53 + height / 3, 0.225], { turn }),
  );
}

function roundEars(color: string, inner: string, size: number): Part[] {
  const [y, z] = [0.5 + size / 3, 0.2 + size / 3];
  return paired(
    part('ball', color, [0.12, size, size], [-0.03, y, z]),
    part('pebble', inner, [0.06, size * 0.65, size * 0.65], [0.02, y, z]),
  );
}

const FEATURES: Record<Species, (outfit: Outfit) => Part[]> = {
  person: ({ coat, marking }) => [
    part('ball', marking, [0.7, 0.6, 0.76], [-0.07, 0.38, 0]),
    part('pebble', darken(coat, 0.1), 0.1, [0.34, 0.24, 0], FACE),
    ...paired(
      part('box', INK, [0.03, 0.018, 0.085], [0.305, 0.145, 0.038], { turn: [-0.4, 0, 0] }),
    ),
    ...paired(part('pebble', coat, [0.1, 0.15, 0.1], [0.04, 0.26, 0.36])),
  ],
  fox: ({ coat, marking }) => [...muzzle(marking, 0.42), ...pointedEars(coat, marking, 0.38)],
  cat: ({ coat, marking }) => [...muzzle(marking, 0.2, PINK), ...pointedEars(coat, PINK, 0.27)],
  rabbit: ({ coat, marking }) => [
    ...muzzle(marking, 0.22, PINK),
    ...paired(
      part('ball', coat, [0.12, 0.66, 0.2], [-0.04, 0.84, 0.17], { turn: [0.18, 0, 0.1] }),
      part('pebble', PINK, [0.06, 0.46, 0.11], [0.01, 0.84, 0.17], { turn: [0.18, 0, 0.1] }),
    ),
  ],
  bear: ({ coat, marking }) => [...muzzle(marking, 0.28), ...roundEars(coat, marking, 0.24)],
  mouse: ({ coat, marking }) => [...muzzle(marking, 0.34, PINK), ...roundEars(coat, PINK, 0.42)],
  frog: ({ coat, marking }) => [
    part('ball', marking, [0.56, 0.26, 0.62], [0.08, 0.14, 0], FACE),
    ...paired(part('ball', coat, 0.3, [0.1, 0.57, 0.2])),
  ],
  raccoon: ({ coat, marking }) => [
    ...muzzle(marking, 0.32),
    ...pointedEars(darken(coat, 0.3), marking, 0.25),
    ...paired(part('pebble', darken(coat, 0.6), [0.16, 0.25, 0.32], [0.22, 0.35, 0.17])),
  ],
};

function tailOf({ species, coat, marking }: Outfit): Part[] {
  const raised = { turn: [0, 0, -0.5] } as const;
  if (species === 'person' || species === 'frog') return [];
  if (species === 'rabbit' || species === 'bear')
    return [part('pebble', marking, 0.2, [-0.24, 0.02, 0])];
  const girth = species === 'fox' || species === 'raccoon' ? 0.25 : 0.09;
  return [
    part('ball', coat, [0.56, girth, girth], [-0.42, 0.06, 0], raised),
    part('pebble', marking, [0.24, girth * 0.8, girth * 0.8], [-0.64, 0.18, 0], raised),
  ];
}

export function folk(outfit: Outfit): Build {
  const { species, coat, shirt, trousers, shoes, hat = [], gear = [] } = outfit;
  return {
    head: [
      part('ball', coat, [0.68, 0.62, 0.72], [0, 0.3, 0], { glow: 0.2 }),
      ...eyes(species === 'frog' ? [0.21, 0.59, 0.2] : [0.29, 0.35, 0.14], 0.15),
      ...FEATURES[species](outfit),
      ...hat,
    ],
    torso: [
      part('cushion', shirt, [0.38, 0.46, 0.5], [0, 0.28, 0]),
      part('cushion', trousers, [0.36, 0.2, 0.48], [0, 0.03, 0]),
      ...tailOf(outfit),
      ...gear,
    ],
    upperArm: [part('pebble', shirt, [0.19, 0.34, 0.19], [0, -0.09, 0])],
    forearm: [
      part('pebble', shirt, [0.16, 0.24, 0.16], [0, -0.07, 0]),
      part('pebble', coat, 0.18, [0, -0.21, 0]),
    ],
    thigh: [part('pebble', trousers, [0.23, 0.42, 0.22], [0, -0.14, 0])],
    shin: [
      part('pebble', trousers, [0.18, 0.3, 0.18], [0, -0.09, 0]),
      part('cushion', shoes, [0.33, 0.15, 0.2], [0.05, -0.245, 0]),
    ],
  };
}

/** For crowds: about 120 triangles, with no knees or elbows. */
export function smallFolk(skin: string, tunic: string, head: Part[]): Build {
  return {
    head: [
      part('pebble', skin, 0.74, [0, 0.26, 0], FACE),
      ...paired(part('gem', INK, [0.1, 0.16, 0.12], [0.33, 0.3, 0.13])),
      ...head,
    ],
    torso: [part('post', tunic, [0.66, 0.7, 0.74], [0, 0.18, 0], FACE)],
    upperArm: [part('gem', skin, [0.24, 0.6, 0.24], [0, -0.2, 0], FACE)],
    forearm: [],
    thigh: [part('pyramid', darken(tunic, 0.5), [0.3, 0.7, 0.22], [0.02, -0.25, 0])],
    shin: [],
  };
}
