import type { Sticker } from '../kits/stickers/names';

export interface Level {
  name: string;
  pictures: readonly Sticker[];
  sets: number;
  /** How many cards make a set. */
  setSize: number;
  breezy: boolean;
}

const GARDEN: Sticker[] = [
  'bee',
  'bird',
  'butterfly',
  'ladybird',
  'snail',
  'flower',
  'toadstool',
  'sun',
  'rainbow',
  'tree',
];
const FARM: Sticker[] = [
  'pig',
  'sheep',
  'chick',
  'cow',
  'barn',
  'tractor',
  'house',
  'cloud',
  'kite',
  'car',
];
const WILD: Sticker[] = [
  'fish',
  'whale',
  'crab',
  'octopus',
  'turtle',
  'boat',
  'lion',
  'elephant',
  'monkey',
  'snake',
];
const PARTY: Sticker[] = [
  'cake',
  'ice cream',
  'present',
  'balloon',
  'heart',
  'star',
  'rocket',
  'alien',
  'planet',
  'moon',
  'saucer',
  'snowman',
];
const ALL = [...GARDEN, ...FARM, ...WILD, ...PARTY];

function level(name: string, pictures: Sticker[], sets: number, twist: Partial<Level> = {}): Level {
  return { name, pictures, sets, setSize: 2, breezy: false, ...twist };
}

export const LEVELS: Level[] = [
  level('First Friends', GARDEN, 3),
  level('Farmyard', FARM, 4),
  level('Safari', WILD, 6),
  level('Party Time', PARTY, 6),
  level('Garden Path', GARDEN, 8),
  level('Three Little Ones', FARM, 3, { setSize: 3 }),
  level('Rock Pool', WILD, 8),
  level('A Light Breeze', PARTY, 6, { breezy: true }),
  level('Flower Show', GARDEN, 10),
  level('Triplets', WILD, 4, { setSize: 3 }),
  level('Windmill', FARM, 8, { breezy: true }),
  level('Big Birthday', PARTY, 12),
  level('Three Wishes', PARTY, 6, { setSize: 3 }),
  level('Sea Breeze', WILD, 10, { breezy: true }),
  level('Parade', ALL, 14),
  level('Whirlwind', GARDEN, 5, { setSize: 3, breezy: true }),
  level('Fun Fair', ALL, 15),
  level('Gusty Day', ALL, 12, { breezy: true }),
  level('Three Cheers', ALL, 8, { setSize: 3 }),
  level('Grand Picnic', ALL, 18, { breezy: true }),
];
