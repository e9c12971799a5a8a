/** From the names that feeds and people use to ours. */
import { CATEGORIES, type Category, type Feed } from '@playloft/contracts';
import { distance } from 'fastest-levenshtein';

const OTHER_NAMES: Record<Category, string> = {
  Action: 'battle fighting shooter shooting firstpersonshooter stickman tank war zombie',
  Adventure: 'escape exploration platform platformer quest rpg survival',
  Arcade: 'agility classic retro runner skill snake',
  'Art&Design': 'art artanddesign beauty coloring colouring design drawing dressup fashion makeup',
  Board: 'boardgames checkers chess mahjong mahjongconnect',
  'Card Games': 'cards solitaire',
  Casino: 'bingo blackjack gambling poker roulette slots',
  Casual: 'clicker cooking hypercasual idle simulation',
  'Kids Games': 'baby babyhazel care children family',
  Maths: 'education educational math numbers',
  Puzzle: '2048 brain bejeweled bubbleshooter hiddenobject jigsaw logic match3 memory merge quiz',
  Racing: 'bike car cars driving parking racingdriving',
  Sports: 'baseball basketball football golf pool soccer tennis',
  Word: 'crossword scrabble wordsearch',
};

/** Shorter names are too alike for a slip to be told from another word. */
const LEAST_LENGTH_FOR_A_SLIP = 6;

function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^a-z\d]/g, '')
    .replace(/(?<=.)(games?|s)$/, '');
}

const KNOWN = new Map(
  CATEGORIES.flatMap((category) =>
    [category, ...OTHER_NAMES[category].split(' ')].map((name) => [keyOf(name), category] as const),
  ),
);

export function guessCategory(name: string): Category | null {
  const key = keyOf(name);
  const isSlipOf = (category: Category): boolean =>
    keyOf(category).length >= LEAST_LENGTH_FOR_A_SLIP &&
    key[0] === keyOf(category)[0] &&
    distance(key, keyOf(category)) <= 1;
  return KNOWN.get(key) ?? CATEGORIES.find(isSlipOf) ?? null;
}

export type CategoryMap = Feed['category_map'];

/** The operator's choice for a feed's name, in lower case, or else our guess. */
export function categoryFor(name: string, choices: CategoryMap): string | null {
  return Object.hasOwn(choices, name) ? (choices[name] ?? null) : guessCategory(name);
}

export function categoriesFor(names: string[], choices: CategoryMap): string[] {
  return [...new Set(names.flatMap((name) => categoryFor(name, choices) ?? []))];
}
