import { range } from '@playloft/engine/rules';

/** What a cell may hold. The numbers are saved, so new ones go at the end. */
export const AIR = 0;
export const SAND = 1;
export const WATER = 2;
export const STONE = 3;
export const SOIL = 4;
export const SEED = 5;
export const FIRE = 6;
export const WOOD = 7;
export const LAVA = 8;
export const ICE = 9;
export const SNOW = 10;
export const OIL = 11;
export const CLOUD = 12;
export const CORN = 13;
export const BEETLE = 14;
export const FISH = 15;
/** It has six colours, in this number and the next five. */
export const RAINBOW = 16;
export const STEAM = 22;
export const SHOOT = 23;
export const STEM = 24;
export const FLOWER = 25;
export const POPCORN = 26;
export const GLASS = 27;
export const EMBER = 28;

/** The jar is a square of this many cells. */
export const SIDE = 80;

export const isRainbow = (matter: number): boolean => matter >= RAINBOW && matter < STEAM;

/** `one`, beside `other`, becomes `into`, by this chance in each step. The other becomes `leaving`, if that is given. */
type Reaction = readonly [
  one: number,
  other: number,
  chance: number,
  into: number,
  leaving?: number,
];

const HEATS = [FIRE, LAVA, EMBER];
const heated = (one: number, chance: number, into: number): Reaction[] =>
  HEATS.map((heat) => [one, heat, chance, into]);

const REACTIONS: readonly Reaction[] = [
  ...heated(WOOD, 0.14, EMBER),
  ...heated(OIL, 0.7, FIRE),
  ...[SEED, SHOOT, STEM, FLOWER].flatMap((plant) => heated(plant, 0.5, EMBER)),
  ...heated(ICE, 0.3, WATER),
  ...heated(SNOW, 0.8, WATER),
  ...heated(CORN, 0.6, POPCORN),
  [CORN, POPCORN, 0.01, POPCORN],
  [POPCORN, WATER, 0.02, AIR],
  [POPCORN, BEETLE, 0.3, AIR],
  [SAND, LAVA, 0.05, GLASS],
  [LAVA, WATER, 0.6, STONE, STEAM],
  [FIRE, WATER, 0.8, AIR, STEAM],
  [EMBER, WATER, 0.8, SOIL, STEAM],
  [WATER, ICE, 0.02, ICE],
  [SNOW, WATER, 0.04, WATER],
  [STEAM, ICE, 0.5, WATER],
  [SEED, SOIL, 0.04, SHOOT],
  [SEED, WATER, 0.03, SHOOT],
  [WATER, STEM, 0.002, SHOOT],
  [CLOUD, FIRE, 0.5, STEAM],
  [WATER, SOIL, 0.002, AIR],
];

export const REACTIONS_OF: readonly (readonly Reaction[])[] = range(EMBER + 1).map((matter) =>
  REACTIONS.filter(([one]) => one === matter),
);

/** What sinks through what. Things that stay put have no weight. */
const WEIGHTS: Partial<Record<number, number>> = {
  [AIR]: 1,
  [STEAM]: 1,
  [FIRE]: 1,
  [POPCORN]: 2,
  [SNOW]: 2,
  [OIL]: 3,
  [BEETLE]: 3,
  [WATER]: 4,
  [FISH]: 4,
  [LAVA]: 5,
  [SEED]: 5,
  [CORN]: 5,
  [SAND]: 6,
  [SOIL]: 6,
};

export const WEIGHT_OF: readonly number[] = range(EMBER + 1).map(
  (matter) => WEIGHTS[isRainbow(matter) ? SAND : matter] ?? 0,
);
