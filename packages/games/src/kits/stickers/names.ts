/** What there is a sticker of. */
import { t } from '../messages';

export type Creature =
  | 'bee'
  | 'bird'
  | 'butterfly'
  | 'ladybird'
  | 'snail'
  | 'pig'
  | 'sheep'
  | 'chick'
  | 'cow'
  | 'fish'
  | 'whale'
  | 'crab'
  | 'octopus'
  | 'turtle'
  | 'lion'
  | 'elephant'
  | 'monkey'
  | 'snake'
  | 'alien';
export type Thing =
  | 'sun'
  | 'cloud'
  | 'moon'
  | 'star'
  | 'planet'
  | 'rainbow'
  | 'flower'
  | 'tree'
  | 'fir'
  | 'toadstool'
  | 'heart'
  | 'house'
  | 'barn'
  | 'car'
  | 'tractor'
  | 'boat'
  | 'rocket'
  | 'saucer'
  | 'balloon'
  | 'snowman'
  | 'present'
  | 'cake'
  | 'ice cream'
  | 'kite';
export type Sticker = Creature | Thing;

export const STICKER_NAMES: Record<Sticker, string> = {
  bee: t('bee'),
  bird: t('bird'),
  butterfly: t('butterfly'),
  ladybird: t('ladybird'),
  snail: t('snail'),
  pig: t('pig'),
  sheep: t('sheep'),
  chick: t('chick'),
  cow: t('cow'),
  fish: t('fish'),
  whale: t('whale'),
  crab: t('crab'),
  octopus: t('octopus'),
  turtle: t('turtle'),
  lion: t('lion'),
  elephant: t('elephant'),
  monkey: t('monkey'),
  snake: t('snake'),
  alien: t('alien'),
  sun: t('sun'),
  cloud: t('cloud'),
  moon: t('moon'),
  star: t('star'),
  planet: t('planet'),
  rainbow: t('rainbow'),
  flower: t('flower'),
  tree: t('tree'),
  fir: t('fir'),
  toadstool: t('toadstool'),
  heart: t('heart'),
  house: t('house'),
  barn: t('barn'),
  car: t('car'),
  tractor: t('tractor'),
  boat: t('boat'),
  rocket: t('rocket'),
  saucer: t('saucer'),
  balloon: t('balloon'),
  snowman: t('snowman'),
  present: t('present'),
  cake: t('cake'),
  'ice cream': t('ice cream'),
  kite: t('kite'),
};
