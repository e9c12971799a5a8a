import type { Sticker } from '../kits/stickers/names';
import { t } from './messages';

export type Setting = 'garden' | 'farm' | 'beach' | 'party' | 'fair';

export type Guise = 'whole' | 'shadow' | 'left' | 'right' | 'close';

export interface Level {
  name: string;
  setting: Setting;
  pictures: readonly Sticker[];
  sets: number;
  /** How many cards make a set. */
  setSize: number;
  breezy: boolean;
  /** How each card of a set shows its picture, where they differ. */
  guises?: readonly Guise[];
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
  // oxlint-disable-next-line words/translated -- an id, which saved runs hold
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
  level(t('First Friends'), 'garden', 3),
  level(t('Farmyard'), 'farm', 4),
  level(t('Beach Safari'), 'beach', 6),
  level(t('Party Time'), 'party', 6),
  level(t('Garden Path'), 'garden', 8),
  level(t('Three Little Ones'), 'farm', 3, { setSize: 3 }),
  level(t('Rock Pool'), 'beach', 8),
  level(t('A Light Breeze'), 'party', 6, { breezy: true }),
  level(t('Flower Show'), 'garden', 10),
  level(t('Triplets'), 'beach', 4, { setSize: 3 }),
  level(t('Windmill'), 'farm', 8, { breezy: true }),
  level(t('Big Birthday'), 'party', 12),
  level(t('Three Wishes'), 'party', 6, { setSize: 3 }),
  level(t('Sea Breeze'), 'beach', 10, { breezy: true }),
  level(t('Parade'), 'fair', 14),
  level(t('Whirlwind'), 'garden', 5, { setSize: 3, breezy: true }),
  level(t('Fun Fair'), 'fair', 15),
  level(t('Gusty Day'), 'fair', 12, { breezy: true }),
  level(t('Three Cheers'), 'fair', 8, { setSize: 3 }),
  level(t('Grand Picnic'), 'fair', 18, { breezy: true }),
  level(t('Shadow Play'), 'garden', 6, { guises: ['whole', 'shadow'] }),
  level(t('Half and Half'), 'farm', 6, { guises: ['left', 'right'] }),
  level(t('Through the Keyhole'), 'beach', 8, { guises: ['whole', 'close'] }),
  level(t('Lights Out'), 'party', 10, { guises: ['whole', 'shadow'], breezy: true }),
  level(t('Torn Tickets'), 'fair', 12, { guises: ['left', 'right'] }),
  level(t('Three Disguises'), 'beach', 6, { setSize: 3, guises: ['whole', 'shadow', 'close'] }),
  level(t('Hall of Mirrors'), 'fair', 12, { guises: ['shadow', 'close'] }),
  level(t('Masked Ball'), 'party', 8, {
    setSize: 3,
    guises: ['left', 'right', 'shadow'],
    breezy: true,
  }),
];
