import type { Sticker } from '../kits/stickers/names';

export type Setting = 'garden' | 'farm' | 'beach' | 'party' | 'fair';

export interface Level {
  name: string;
  setting: Setting;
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
const PICTURES: Record<Setting, Sticker[]> = {
  garden: GARDEN,
  farm: FARM,
  beach: WILD,
  party: PARTY,
  fair: [...GARDEN, ...FARM, ...WILD, ...PARTY],
};

function level(name: string, setting: Setting, sets: number, twist: Partial<Level> = {}): Level {
  return { name, setting, pictures: PICTURES[setting], sets, setSize: 2, breezy: false, ...twist };
}

export const LEVELS: Level[] = [
  level('First Friends', 'garden', 3),
  level('Farmyard', 'farm', 4),
  level('Beach Safari', 'beach', 6),
  level('Party Time', 'party', 6),
  level('Garden Path', 'garden', 8),
  level('Three Little Ones', 'farm', 3, { setSize: 3 }),
  level('Rock Pool', 'beach', 8),
  level('A Light Breeze', 'party', 6, { breezy: true }),
  level('Flower Show', 'garden', 10),
  level('Triplets', 'beach', 4, { setSize: 3 }),
  level('Windmill', 'farm', 8, { breezy: true }),
  level('Big Birthday', 'party', 12),
  level('Three Wishes', 'party', 6, { setSize: 3 }),
  level('Sea Breeze', 'beach', 10, { breezy: true }),
  level('Parade', 'fair', 14),
  level('Whirlwind', 'garden', 5, { setSize: 3, breezy: true }),
  level('Fun Fair', 'fair', 15),
  level('Gusty Day', 'fair', 12, { breezy: true }),
  level('Three Cheers', 'fair', 8, { setSize: 3 }),
  level('Grand Picnic', 'fair', 18, { breezy: true }),
];
