/** Things are poured into a jar, which goes on stirring for a while after each touch. */
import {
  cos,
  type MoveOf,
  moves,
  range,
  type Rng,
  saved,
  sin,
  type StateOf,
  vec,
} from '@playloft/engine/rules';
import { albumOf } from '../kits/playroom/album';
import { flow } from './flow';
import {
  AIR,
  BEETLE,
  CLOUD,
  CORN,
  EMBER,
  FIRE,
  FISH,
  FLOWER,
  OIL,
  RAINBOW,
  SAND,
  SEED,
  SIDE,
  SNOW,
  SOIL,
  STEM,
  STONE,
  WATER,
  WOOD,
} from './matter';
import { t } from './messages';

/** The view wakes it again before this runs out, so it rests only when nobody is watching. */
export const WAKING_TICKS = 60;
export const SPOUTS = [1, 3, 6];

const place = moves.int(0, SIDE - 1);
const work = saved.fields({
  cells: saved.list(saved.int(0, EMBER), SIDE * SIDE).check(saved.minLength(SIDE * SIDE)),
  ticksLeft: saved.int(0, WAKING_TICKS),
  poured: saved.amount(),
});
const edit = moves.union([
  moves.fields({
    pour: moves.int(AIR, RAINBOW),
    x: place,
    y: place,
    radius: moves.int(1, 6),
    isNew: moves.flag(),
  }),
  moves.fields({ do: moves.oneOf(['wake', 'empty', 'flip']) }),
]);

export type Work = StateOf<typeof work>;
export type Edit = MoveOf<typeof edit>;
export type Cue = { kind: 'made'; matter: number };

/** The share of the spout that each fills. The others fill it all. */
const THINNESS: Partial<Record<number, number>> = {
  [SAND]: 0.5,
  [SOIL]: 0.5,
  [RAINBOW]: 0.5,
  [WATER]: 0.6,
  [OIL]: 0.5,
  [SNOW]: 0.25,
  [CORN]: 0.2,
  [SEED]: 0.04,
};
const MOST_CREATURES = 24;
const PUFFS = [
  { x: 13, y: 15, radius: 3.6 },
  { x: 19, y: 13, radius: 5.6 },
  { x: 26, y: 15, radius: 3.6 },
];

function pour(
  jar: Work,
  { pour: matter, x, y, radius }: Extract<Edit, { pour: number }>,
  rng: Rng,
): void {
  const { cells } = jar;
  jar.poured += 1;
  if (matter === FISH || matter === BEETLE) {
    if (cells.filter((one) => one === matter).length < MOST_CREATURES) cells[y * SIDE + x] = matter;
    return;
  }
  const share = THINNESS[matter];
  for (let row = Math.max(0, y - radius); row <= Math.min(SIDE - 1, y + radius); row += 1) {
    for (
      let column = Math.max(0, x - radius);
      column <= Math.min(SIDE - 1, x + radius);
      column += 1
    ) {
      const cell = row * SIDE + column;
      const hasRoom = cells[cell] === AIR || (share === undefined && matter !== FIRE);
      if (
        hasRoom &&
        vec.distance({ x, y }, { x: column, y: row }) < radius + 0.4 &&
        rng.chance(share ?? 1)
      )
        cells[cell] = matter === RAINBOW ? RAINBOW + (Math.floor(jar.poured / 10) % 6) : matter;
    }
  }
}

/** A bank of flowers under a cloud, a pond with a beach, and a wooden shelf. */
function landscape(rng: Rng): Work {
  const [shift, shelf] = [rng.range(-0.4, 0.4), rng.int(32, 42)];
  const cells = range(SIDE * SIDE).map((cell) => {
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    const ground = 66 - 8 * cos(x / 15 + shift - 0.5);
    if (y > ground) return y > 76 + 2 * sin(x / 4) ? STONE : x < 30 ? SOIL : SAND;
    if (y > 64) return y === 68 && x % 14 === 4 ? FISH : WATER;
    const [height, stem] = [Math.floor(ground) - y, 4 + ((x * 7) % 9)];
    if (x < 22 && x % 5 === 2 && height <= stem) return height === stem ? FLOWER : STEM;
    if (x === 25 && height === 0) return BEETLE;
    if (PUFFS.some((puff) => vec.distance(puff, { x, y }) < puff.radius)) return CLOUD;
    return y >= shelf && y < shelf + 3 && x > 52 && x < 74 ? WOOD : AIR;
  });
  return { cells, ticksLeft: 0, poured: 0 };
}

export const { rules, format } = albumOf<Work, Edit, Cue>({
  work,
  edit,
  first: (rng) => [landscape(rng)],
  growth: { blank: landscape, most: 8 },
  apply(jar, made, { rng }) {
    if ('pour' in made) pour(jar, made, rng);
    else if (made.do === 'empty') jar.cells.fill(AIR);
    else if (made.do === 'flip') jar.cells.reverse();
    jar.ticksLeft = WAKING_TICKS - (jar.ticksLeft % 2);
    return true;
  },
  continues: (made) => ('pour' in made ? !made.isNew : made.do === 'wake'),
  life: {
    isStirring: ({ ticksLeft }) => ticksLeft > 0,
    tick(jar, { rng, cue }) {
      jar.ticksLeft -= 1;
      const made = new Set<number>();
      if (jar.ticksLeft % 2 === 0) flow(jar.cells, rng, (matter) => made.add(matter));
      for (const matter of made) cue({ kind: 'made', matter });
    },
  },
  describe: (jars) => t('{count, plural, one {# jar} other {# jars}}', { count: jars.length }),
});
