/** The sixty cards. A card's `tie` also happens when it follows a card of the tie's colour. */
export type Color = 'red' | 'blue' | 'green';

/** Those from `might` on last for the whole fight. */
export const EFFECTS = [
  'ouch',
  'daze',
  'weak',
  'hit',
  'all',
  'bash',
  'flurry',
  'shatter',
  'block',
  'frost',
  'blizzard',
  'deepen',
  'draw',
  'energy',
  'heal',
  'might',
  'grit',
  'spikes',
  'shelter',
  'knack',
  'winter',
] as const;
export type Effect = (typeof EFFECTS)[number];
export type Effects = Partial<Record<Effect | 'times', number>>;

export interface Recipe {
  color: Color;
  cost: number;
  does: Effects;
  tie?: { after: Color; does: Effects };
  /** It can be played once in a fight. */
  isOnce?: true;
}

const make =
  (color: Color) =>
  (cost: number, does: Effects, after?: Color, bonus: Effects = {}): Recipe => ({
    color,
    cost,
    does,
    ...(after && { tie: { after, does: bonus } }),
  });
const [red, blue, green] = [make('red'), make('blue'), make('green')];
const once = (recipe: Recipe): Recipe => ({ ...recipe, isOnce: true });

export const RECIPES = {
  chop: red(1, { hit: 6 }, 'blue', { hit: 2 }),
  brace: blue(1, { block: 5 }, 'red', { block: 2 }),
  yodel: green(1, { daze: 2, hit: 3 }, 'blue', { draw: 1 }),
  snowball: green(1, { frost: 4 }, 'red', { weak: 1 }),

  jab: red(0, { hit: 3 }, 'red', { hit: 3 }),
  oneTwo: red(1, { hit: 4, times: 2 }, 'green', { hit: 4 }),
  heave: red(2, { hit: 14 }, 'blue', { hit: 7 }),
  sweep: red(1, { all: 6 }, 'green', { all: 4 }),
  kick: red(1, { hit: 8 }, 'red', { draw: 1 }),
  crack: red(2, { hit: 10, daze: 2 }, 'green', { energy: 1 }),
  barge: red(1, { bash: 1 }, 'blue', { hit: 5 }),
  lunge: red(1, { hit: 6, block: 4 }, 'green', { block: 4 }),
  scree: red(1, { flurry: 4 }, 'green', { draw: 1 }),
  icicle: red(1, { hit: 6, frost: 2 }, 'blue', { frost: 3 }),
  dive: red(0, { ouch: 2, hit: 11 }),
  hail: red(2, { hit: 3, times: 5 }, 'red', { daze: 1 }),
  rockfall: red(2, { all: 12 }, 'red', { weak: 2 }),
  shatter: red(1, { shatter: 2 }, 'green', { hit: 6 }),
  follow: red(1, { hit: 7 }, 'red', { energy: 1 }),
  nibble: once(red(1, { hit: 8, heal: 4 })),
  avalanche: red(3, { all: 22 }, 'green', { block: 10 }),
  summit: once(red(2, { hit: 20 }, 'red', { hit: 14 })),
  trip: red(1, { hit: 7, weak: 1 }, 'blue', { weak: 2 }),
  swing: red(1, { hit: 5, draw: 1 }, 'blue', { hit: 6 }),

  duck: blue(0, { block: 3 }, 'green', { block: 3 }),
  anchor: blue(1, { block: 8 }, 'blue', { block: 4 }),
  igloo: blue(2, { block: 15 }, 'green', { energy: 1 }),
  sidestep: blue(1, { block: 6, draw: 1 }, 'red', { block: 3 }),
  parry: blue(1, { block: 7 }, 'red', { hit: 6 }),
  drift: blue(1, { block: 6, frost: 2 }, 'green', { frost: 3 }),
  glare: blue(1, { block: 5, weak: 2 }, 'blue', { daze: 1 }),
  belay: blue(1, { block: 6 }, 'blue', { energy: 1 }),
  burrow: once(blue(1, { block: 18 })),
  thistle: blue(1, { block: 6 }, 'green', { spikes: 2 }),
  cairn: blue(2, { block: 11, all: 5 }, 'red', { block: 5 }),
  breather: blue(0, { block: 2 }, 'red', { draw: 2 }),
  cliff: blue(3, { block: 24, bash: 1 }),
  whiteout: blue(2, { block: 10, blizzard: 3 }, 'blue', { weak: 2 }),
  scarf: once(blue(1, { grit: 2 }, 'blue', { block: 6 })),
  tent: once(blue(1, { shelter: 3 }, 'green', { shelter: 1 })),
  crampons: once(blue(1, { spikes: 4 }, 'red', { block: 5 })),
  cocoa: once(blue(1, { block: 5, heal: 5 })),

  map: green(1, { draw: 3 }, 'blue', { energy: 1 }),
  peek: green(0, { draw: 1 }, 'red', { daze: 1 }),
  snack: once(green(0, { energy: 2 })),
  wind: green(0, { ouch: 2, energy: 1, draw: 1 }),
  chill: green(1, { frost: 6 }, 'green', { frost: 3 }),
  flakes: green(1, { blizzard: 4 }, 'blue', { blizzard: 2 }),
  freeze: once(green(1, { deepen: 2 }, 'green', { block: 6 })),
  nip: green(0, { frost: 2 }, 'red', { frost: 2 }),
  whistle: green(0, { weak: 1 }, 'blue', { daze: 2 }),
  echo: green(1, { daze: 3, weak: 1 }, 'green', { draw: 2 }),
  fondue: once(green(1, { might: 2 }, 'red', { might: 1 })),
  roar: green(2, { might: 2, block: 6 }, 'blue', { energy: 1 }),
  knots: once(green(1, { knack: 3 }, 'green', { knack: 1 })),
  winter: once(green(2, { winter: 3 }, 'blue', { blizzard: 3 })),
  lasso: green(1, { hit: 6, draw: 1 }, 'green', { energy: 1 }),
  rally: green(0, { block: 2 }, 'blue', { energy: 1 }),
  sunrise: once(green(2, { might: 2, grit: 2 }, 'green', { heal: 4 })),
  gust: green(1, { all: 4, weak: 1 }, 'red', { draw: 2 }),
};

export type CardId = keyof typeof RECIPES;
export const CARD_IDS = Object.keys(RECIPES) as CardId[];
/** The first four are only in the decks that climbers start with. */
export const FOUND_CARDS = CARD_IDS.slice(4);

export interface Card {
  id: CardId;
  isTrained: boolean;
}

const AMOUNTS: readonly Effect[] = [
  'hit',
  'all',
  'block',
  'frost',
  'blizzard',
  'flurry',
  'heal',
  'might',
  'grit',
  'spikes',
  'shelter',
  'knack',
  'winter',
];

/** Training adds two fifths to a card's amounts. One with none costs less, or else draws a card. */
export function recipeOf({ id, isTrained }: Card): Recipe {
  const recipe = RECIPES[id];
  if (!isTrained) return recipe;
  const does = { ...recipe.does };
  const grown = AMOUNTS.filter((effect) => does[effect]);
  for (const effect of grown) does[effect] = Math.ceil((7 * (does[effect] ?? 0)) / 5);
  if (grown.length > 0) return { ...recipe, does };
  return recipe.cost > 0
    ? { ...recipe, cost: recipe.cost - 1 }
    : { ...recipe, does: { ...does, draw: (does.draw ?? 0) + 1 } };
}
