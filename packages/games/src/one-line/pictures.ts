/**
 * A picture is patches, whose edges are its lines. A patch is a letter for its colour, and then its
 * corners, each a column and a row from 0 to 6. A patch of two corners is a plain line.
 */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { t } from './messages';

export interface Patch {
  color: string;
  corners: Vec[];
}

/** The first seven can be skated with no double line. */
export const PICTURES: readonly (readonly [name: string, patches: string])[] = [
  [t('Fish'), 'o 03 11 31 43 35 15; r 43 61 65'],
  [t('House'), 'r 12 30 52; y 12 52 34; o 52 56 34; y 56 16 34; o 16 12 34'],
  [t('Yacht'), 'n 04 64 56 16; w 30 33 13; r 30 53 33; n 33 34'],
  [t('Fir Tree'), 'g 30 52 12; g 32 65 05; n 25 45 46 26'],
  [t('Crown'), 'y 01 23 15; y 23 30 43 35; y 43 61 55; r 15 23 35; v 35 43 55'],
  [t('Tulip'), 'r 10 21 30 41 50 52 33 12; g 33 36; g 36 24 03 15; g 36 44 63 55'],
  [
    t('Butterfly'),
    'v 32 10 02 13; v 32 50 62 53; p 34 13 05 26; p 34 53 65 46; y 13 32 34; y 53 32 34',
  ],
  [t('Umbrella'), 'r 30 11 03 23; y 30 23 33 43; r 30 51 63 43; n 33 35; n 35 26; n 26 15'],
  [
    t('Heart'),
    'p 32 21 11 02 23; p 32 41 51 62 43; r 32 23 43; r 02 23 36 14; r 62 43 36 54; p 23 43 36',
  ],
  [
    t('Gem'),
    'c 02 10 22; w 10 30 22; c 30 42 22; w 30 50 42; c 50 62 42; v 02 22 36; c 22 42 36; v 42 62 36',
  ],
  [
    t('Fox'),
    'n 10 22 03; n 50 42 63; o 03 22 34; o 63 42 34; o 22 42 34; w 03 34 36 15; w 63 34 36 55',
  ],
  [t('Rocket'), 'r 30 42 22; w 22 42 45 25; c 33 44 24; r 23 25 16 14; r 43 45 56 54; y 25 45 36'],
  [
    t('Toadstool'),
    'r 03 11 30 22; w 30 22 33 42; r 63 51 30 42; r 03 22 33; r 63 42 33; y 23 43 45 25; g 16 25 45 56',
  ],
  [
    t('Ice Cream'),
    'o 13 33 36; y 33 53 36; p 13 12 21 32 33; g 33 32 41 52 53; n 21 20 40 41 32; n 13 22 33',
  ],
  [
    t('Tortoise'),
    'g 03 11 22; y 11 31 22; g 31 43 22; g 03 22 43; n 03 43 34 14; o 43 52 63 54; o 14 24 15; o 24 34 35',
  ],
  [
    t('Balloon'),
    'r 20 11 12 22; y 20 40 42 22; r 40 51 52 42; y 12 22 24; r 22 42 44 24; y 42 52 44; n 24 25; n 44 45; n 25 45 46 26',
  ],
  [
    t('Castle'),
    'w 02 22 25 05; r 02 10 22; w 42 62 65 45; r 42 50 62; w 23 43 45 25; n 25 34 45; v 23 31 43; c 03 23 14; c 43 63 54',
  ],
  [
    t('Star'),
    'w 22 30 42; w 42 63 44; w 44 36 24; w 24 03 22; v 22 42 33; c 42 44 33; v 44 24 33; c 24 22 33; c 30 51 42; v 63 51 42; v 63 55 44; c 36 55 44; c 36 15 24; v 03 15 24; v 03 11 22; c 30 11 22',
  ],
];

export function patchesOf(picture: number): Patch[] {
  return at(PICTURES, picture)[1]
    .split('; ')
    .map((patch) => {
      const [color = '', ...corners] = patch.split(' ');
      return {
        color,
        corners: corners.map((corner) => ({ x: Number(corner[0]), y: Number(corner[1]) })),
      };
    });
}

export function postsOf(patches: readonly Patch[]): Vec[] {
  const corners = patches.flatMap((patch) => patch.corners);
  return corners.filter(
    (corner, place) => corners.findIndex((other) => vec.distance(corner, other) === 0) === place,
  );
}

/** Each edge once, and cut at every post that stands on it. */
export function edgesOf(patches: readonly Patch[], posts: readonly Vec[]): [number, number][] {
  const edges = new Map<string, [number, number]>();
  for (const { corners } of patches) {
    for (const [place, from] of corners.entries()) {
      const to = at(corners, (place + 1) % corners.length);
      const along = posts
        .filter((post) => vec.distance(post, vec.nearestOnSegment(post, from, to)) < 0.01)
        .toSorted((one, other) => vec.distance(from, one) - vec.distance(from, other))
        .map((post) => posts.indexOf(post));
      for (const [step, post] of along.slice(1).entries()) {
        const ends: [number, number] = [
          Math.min(post, at(along, step)),
          Math.max(post, at(along, step)),
        ];
        edges.set(ends.join(), ends);
      }
    }
  }
  return [...edges.values()];
}
