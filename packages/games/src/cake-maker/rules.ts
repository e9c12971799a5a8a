/** A cake is mixed, baked, iced and decorated, and then taken to three guests who each have a wish. */
import {
  at,
  type MoveOf,
  moves,
  range,
  type Rng,
  saved,
  type StateOf,
} from '@playloft/engine/rules';
import type { Paint } from '../kits/drawing/paints';
import { albumOf } from '../kits/playroom/album';
import type { Figure } from '../kits/storybook/figures';
import { t } from './messages';
import { isOnCake } from './tiers';

export const STEPS = ['mix', 'bake', 'ice', 'decorate', 'party'] as const;
export const INGREDIENTS = ['flour', 'egg', 'milk'] as const;
export const FLAVOURS = ['vanilla', 'chocolate', 'berry'] as const;
export const TOPPINGS = [
  'strawberry',
  'candle',
  'cream',
  'sprinkles',
  'cherry',
  'star',
  'heart',
  'flower',
  'button',
  'lolly',
] as const;
export const GUESTS: readonly Figure[] = [
  'bear',
  'cat',
  'fox',
  'koala',
  'lion',
  'mouse',
  'panda',
  'pig',
  'frog',
  'penguin',
  'owl',
  'rabbit',
];
export const ICINGS: readonly Paint[] = [
  'pink',
  'sky',
  'yellow',
  'white',
  'cocoa',
  'mint',
  'lilac',
  'red',
  'orange',
  'lime',
];

export const STIRS = 24;
export const BAKES = 6;
export const MOST_TIERS = 3;
/** Each tier is iced in this many upright strips. */
export const STRIPS = 8;
const MOST_TOPPINGS = 200;

const topping = moves.oneOf(TOPPINGS);
const placing = moves.fields({ topping, x: moves.int(0, 100), y: moves.int(0, 100) });
const work = saved.fields({
  step: saved.oneOf(STEPS),
  added: saved.list(saved.oneOf(INGREDIENTS), INGREDIENTS.length),
  flavour: saved.oneOf(FLAVOURS),
  stirred: saved.int(0, STIRS),
  baked: saved.int(0, BAKES),
  tiers: saved.int(1, MOST_TIERS),
  /** By tier and strip: an icing, counting from 1, or 0 where it is bare. */
  icing: saved
    .list(saved.int(0, ICINGS.length), MOST_TIERS * STRIPS)
    .check(saved.minLength(MOST_TIERS * STRIPS)),
  toppings: saved.list(placing, MOST_TOPPINGS),
  guests: saved.list(saved.fields({ guest: saved.int(0, GUESTS.length - 1), wish: topping }), 3),
  isLit: saved.flag(),
});
const edit = moves.union([
  moves.fields({ add: moves.oneOf(INGREDIENTS) }),
  moves.fields({ flavour: moves.oneOf(FLAVOURS) }),
  moves.fields({ tiers: moves.int(1, MOST_TIERS) }),
  moves.fields({
    strip: moves.int(0, MOST_TIERS * STRIPS - 1),
    icing: moves.int(1, ICINGS.length),
    isNew: moves.flag(),
  }),
  moves.fields({ place: placing, isNew: moves.flag() }),
  moves.fields({ step: moves.oneOf(STEPS) }),
  moves.fields({ do: moves.oneOf(['stir', 'bake', 'blow']) }),
]);

export type Cake = StateOf<typeof work>;
export type Step = Cake['step'];
export type Topping = (typeof TOPPINGS)[number];
export type Edit = MoveOf<typeof edit>;
export type Cue =
  | { kind: 'mixed' | 'baked' | 'blown' }
  | { kind: 'served'; wishes: number; tiers: number };

export const hasTopping = ({ toppings }: Cake, wish: Topping): boolean =>
  toppings.some((one) => one.topping === wish);

/** A cake must be mixed before it is baked, and baked before all the rest. */
export function canReach({ stirred, baked }: Cake, step: Step): boolean {
  return step === 'mix' || (step === 'bake' ? stirred === STIRS : baked === BAKES);
}

function blank(rng: Rng): Cake {
  const wishes = rng.shuffled(TOPPINGS.slice(0, 8));
  const guests = rng
    .shuffled(range(GUESTS.length))
    .slice(0, 3)
    .map((guest, place) => ({ guest, wish: at(wishes, place) }));
  const icing = range(MOST_TIERS * STRIPS).map(() => 0);
  return {
    step: 'mix',
    added: [],
    flavour: 'vanilla',
    stirred: 0,
    baked: 0,
    tiers: 2,
    icing,
    toppings: [],
    guests,
    isLit: true,
  };
}

function toil(cake: Cake, deed: 'stir' | 'bake' | 'blow', cue: (cue: Cue) => void): boolean {
  if (deed === 'blow') {
    if (cake.step !== 'party') return false;
    cake.isLit = !cake.isLit;
    if (!cake.isLit) cue({ kind: 'blown' });
  } else if (deed === 'stir') {
    if (cake.added.length < INGREDIENTS.length || cake.stirred === STIRS) return false;
    cake.stirred += 1;
    if (cake.stirred === STIRS) cue({ kind: 'mixed' });
  } else {
    if (cake.step !== 'bake' || cake.baked === BAKES) return false;
    cake.baked += 1;
    if (cake.baked === BAKES) cue({ kind: 'baked' });
  }
  return true;
}

export const { rules, format } = albumOf<Cake, Edit, Cue>({
  work,
  edit,
  first: (rng) => [blank(rng)],
  growth: { blank, most: 24 },
  apply(cake, made, { cue }) {
    if ('do' in made) return toil(cake, made.do, cue);
    if ('add' in made) return !cake.added.includes(made.add) && cake.added.push(made.add) > 0;
    if ('place' in made)
      return (
        cake.step === 'decorate' &&
        cake.toppings.length < MOST_TOPPINGS &&
        cake.toppings.push({ ...made.place }) > 0
      );
    if ('strip' in made) {
      if (cake.step !== 'ice' || cake.icing[made.strip] === made.icing) return false;
      cake.icing[made.strip] = made.icing;
    } else if ('step' in made) {
      if (!canReach(cake, made.step)) return false;
      Object.assign(cake, { step: made.step, isLit: true });
      if (made.step === 'party')
        cue({
          kind: 'served',
          tiers: cake.tiers,
          wishes: cake.guests.filter(({ wish }) => hasTopping(cake, wish)).length,
        });
    } else {
      Object.assign(cake, made);
      if ('tiers' in made) cake.toppings = cake.toppings.filter((one) => isOnCake(cake.tiers, one));
    }
    return true;
  },
  continues: (made) => ('isNew' in made ? !made.isNew : 'do' in made && made.do !== 'blow'),
  describe: (cakes) => t('{count, plural, one {# cake} other {# cakes}}', { count: cakes.length }),
});
