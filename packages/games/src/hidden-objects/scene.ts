/** A house of nine bays, each with its own furniture, and the things strewn over it. */
import { at, createRng, lerp, range, type Rng, type Vec } from '@playloft/engine/rules';
import { type Curio, CURIO_PAINTS, CURIOS } from '../kits/curios/names';
import { type Bay, BAYS, type Hunt, HUNTS, type Item, type Riddle, type State } from './state';

export const BAY = 240;
export const SIDE = 3 * BAY;
export const PLACES = 10;
const LEVELS_A_HUNT = 5;
export const LEVELS = LEVELS_A_HUNT * HUNTS.length;

/** Rows on which things stand or hang: the height of their middles, and their two ends. */
export const ROWS: Record<Bay, readonly (readonly [y: number, from: number, to: number])[]> = {
  shelves: [
    [42, 30, 210],
    [98, 30, 210],
    [154, 30, 210],
    [210, 26, 214],
  ],
  window: [
    [88, 75, 165],
    [146, 34, 206],
    [210, 26, 214],
  ],
  pegs: [
    [44, 38, 202],
    [96, 38, 202],
    [150, 38, 202],
    [210, 26, 214],
  ],
  line: [
    [52, 28, 212],
    [124, 28, 212],
    [190, 50, 190],
    [212, 26, 214],
  ],
  crates: [
    [62, 100, 140],
    [118, 62, 178],
    [174, 28, 212],
    [212, 26, 214],
  ],
  dresser: [
    [36, 50, 190],
    [90, 50, 190],
    [142, 32, 208],
    [212, 26, 214],
  ],
};

const RIDDLES: Record<Riddle, Curio[]> = {
  music: ['bell', 'guitar', 'drum', 'trumpet'],
  food: ['apple', 'pear', 'banana', 'cupcake', 'cheese'],
  clothes: ['boot', 'hat', 'mitten', 'sock'],
  animals: ['snail', 'mouse', 'cat', 'owl', 'butterfly', 'fish'],
  travel: ['train', 'boat', 'plane', 'rocket'],
  light: ['candle', 'lamp', 'torch'],
  tools: ['hammer', 'screwdriver', 'scissors'],
  time: ['clock', 'hourglass'],
};
/** What could be argued to answer a riddle stays out of those scenes. */
const DOUBTFUL: readonly Curio[] = [
  'mushroom',
  'teddy',
  'crown',
  'glasses',
  'ring',
  'kite',
  'brush',
  'pencil',
  'magnet',
  'spoon',
  'jar',
  'shell',
];

export function huntOf(level: number): Hunt {
  return at(HUNTS, Math.floor((level - 1) / LEVELS_A_HUNT));
}

function spotsIn(bays: readonly Bay[], gap: number, rng: Rng): Vec[] {
  return bays.flatMap((bay, index) =>
    ROWS[bay].flatMap(([y, from, to]) => {
      const count = 1 + Math.floor((to - from) / gap);
      return range(count).map((place) => ({
        x:
          (index % 3) * BAY +
          Math.round(lerp(from, to, count > 1 ? place / (count - 1) : 0.5)) +
          rng.int(-4, 4),
        y: Math.floor(index / 3) * BAY + y,
      }));
    }),
  );
}

function listFor(level: number, rng: Rng): State['list'] {
  if (huntOf(level) !== 'riddles')
    return rng
      .shuffled(CURIOS)
      .slice(0, Math.min(15, 6 + level))
      .map((curio) => ({ curios: [curio], riddle: null }));
  const riddles = rng.shuffled(
    Object.keys(RIDDLES).filter((name): name is Riddle => name in RIDDLES),
  );
  return riddles.slice(0, 6).map((riddle) => ({ riddle, curios: RIDDLES[riddle] }));
}

export function sceneFor(level: number, rng: Rng): Pick<State, 'bays' | 'items' | 'list'> {
  const furniture = createRng(1 + ((level - 1) % PLACES));
  const bays = furniture.shuffled([
    ...BAYS,
    furniture.pick(BAYS),
    furniture.pick(BAYS),
    'shelves',
  ] as const);
  const list = listFor(level, rng);
  const wanted = list.flatMap(({ curios }) =>
    curios.flatMap((curio) =>
      range(curios.length > 1 || level < 4 ? 1 : rng.int(1, 3)).map(() => curio),
    ),
  );
  const others = CURIOS.filter(
    (curio) =>
      !wanted.includes(curio) && (huntOf(level) !== 'riddles' || !DOUBTFUL.includes(curio)),
  );
  const spots = rng.shuffled(spotsIn(bays, level < 4 ? 52 : level < 11 ? 42 : 35, rng));
  const items = spots.map((spot, index) => ({
    ...spot,
    curio: wanted[index] ?? rng.pick(others),
    paint: rng.int(0, CURIO_PAINTS.length - 1),
    tilt: huntOf(level) === 'topsy' ? rng.int(-31, 31) : rng.int(-3, 3),
    size: huntOf(level) === 'tiny' ? rng.int(55, 75) : rng.int(88, 112),
    isFound: false,
  }));
  return { bays, list, items: rng.shuffled(items) };
}

export function itemsLeft({ items }: State, curios: readonly Curio[]): Item[] {
  return items.filter(({ curio, isFound }) => !isFound && curios.includes(curio));
}

export function allLeft(state: State): Item[] {
  return itemsLeft(
    state,
    state.list.flatMap(({ curios }) => curios),
  );
}
