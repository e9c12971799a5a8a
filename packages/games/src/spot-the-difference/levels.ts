/** The nine places, what is found in each, and how the search gets harder. */
import { t } from './messages';

export const THEMES = {
  farm: {
    name: t('Farm'),
    landmark: 'barn',
    above: ['bird', 'kite', 'balloon'],
    below: ['sheep', 'hen', 'tractor', 'sunflower'],
  },
  reef: {
    name: t('Reef'),
    landmark: 'wreck',
    above: ['fish', 'jellyfish', 'submarine'],
    below: ['crab', 'coral', 'chest', 'shell'],
  },
  space: {
    name: t('Planet'),
    landmark: 'dome',
    above: ['rocket', 'saucer', 'planet'],
    below: ['alien', 'rover', 'crystal', 'robot'],
  },
  snow: {
    name: t('Snowfield'),
    landmark: 'cabin',
    above: ['bird', 'snowflake', 'balloon'],
    below: ['snowman', 'penguin', 'fir', 'present'],
  },
  beach: {
    name: t('Beach'),
    landmark: 'lighthouse',
    above: ['kite', 'bird', 'yacht'],
    below: ['crab', 'castle', 'parasol', 'shell'],
  },
  wood: {
    name: t('Magic wood'),
    landmark: 'cottage',
    above: ['butterfly', 'owl', 'bee'],
    below: ['toadstool', 'gnome', 'snail', 'crystal'],
  },
  town: {
    name: t('Town'),
    landmark: 'clocktower',
    above: ['aeroplane', 'balloon', 'bird'],
    below: ['bus', 'streetlamp', 'dog', 'postbox'],
  },
  desert: {
    name: t('Desert'),
    landmark: 'pyramid',
    above: ['carpet', 'kite', 'aeroplane'],
    below: ['camel', 'cactus', 'tent', 'chest'],
  },
  sweets: {
    name: t('Sweet land'),
    landmark: 'cake',
    above: ['toffee', 'butterfly', 'bee'],
    below: ['lollipop', 'cupcake', 'cornet', 'present'],
  },
} as const;
export type Theme = keyof typeof THEMES;
type Cast = (typeof THEMES)[Theme];
export type Prop = Cast['landmark'] | Cast['above'][number] | Cast['below'][number];

export type Change = 'missing' | 'larger' | 'moved' | 'detail';

export interface Level {
  name: string;
  theme: Theme;
  things: number;
  changes: readonly Change[];
}

/** Each round visits a tour's places once. Its later places add one more difference. */
const ROUNDS: readonly { things: number; changes: readonly Change[] }[] = [
  { things: 12, changes: ['missing', 'missing', 'larger', 'detail'] },
  { things: 16, changes: ['missing', 'larger', 'detail', 'moved', 'detail'] },
  { things: 20, changes: ['missing', 'larger', 'detail', 'moved', 'detail', 'detail', 'moved'] },
  {
    things: 24,
    changes: ['missing', 'larger', 'detail', 'moved', 'detail', 'detail', 'moved', 'detail'],
  },
];

const TOURS: readonly Theme[][] = [
  ['farm', 'reef', 'space', 'snow', 'beach', 'wood'],
  ['town', 'desert', 'sweets'],
];

export const LEVELS: readonly Level[] = TOURS.flatMap((tour) =>
  ROUNDS.flatMap(({ things, changes }, round) =>
    tour.map((theme, place) => ({
      name: t('{place} {round}', { place: THEMES[theme].name, round: round + 1 }),
      theme,
      things,
      changes: place < 2 ? changes.slice(0, -1) : changes,
    })),
  ),
);

export const PROP_NAMES: Record<Prop, string> = {
  barn: t('barn'),
  bird: t('bird'),
  kite: t('kite'),
  balloon: t('balloon'),
  sheep: t('sheep'),
  hen: t('hen'),
  tractor: t('tractor'),
  sunflower: t('sunflower'),
  wreck: t('wreck'),
  fish: t('fish'),
  jellyfish: t('jellyfish'),
  submarine: t('submarine'),
  crab: t('crab'),
  coral: t('coral'),
  chest: t('chest'),
  shell: t('shell'),
  dome: t('dome'),
  rocket: t('rocket'),
  saucer: t('saucer'),
  planet: t('planet'),
  alien: t('alien'),
  rover: t('rover'),
  crystal: t('crystal'),
  robot: t('robot'),
  cabin: t('cabin'),
  snowflake: t('snowflake'),
  snowman: t('snowman'),
  penguin: t('penguin'),
  fir: t('fir'),
  present: t('present'),
  lighthouse: t('lighthouse'),
  yacht: t('yacht'),
  castle: t('castle'),
  parasol: t('parasol'),
  cottage: t('cottage'),
  butterfly: t('butterfly'),
  owl: t('owl'),
  bee: t('bee'),
  toadstool: t('toadstool'),
  gnome: t('gnome'),
  snail: t('snail'),
  clocktower: t('clock tower'),
  aeroplane: t('aeroplane'),
  bus: t('bus'),
  streetlamp: t('street lamp'),
  dog: t('dog'),
  postbox: t('postbox'),
  pyramid: t('pyramid'),
  carpet: t('flying carpet'),
  camel: t('camel'),
  cactus: t('cactus'),
  tent: t('tent'),
  cake: t('cake'),
  toffee: t('toffee'),
  lollipop: t('lollipop'),
  cupcake: t('cupcake'),
  cornet: t('ice cream'),
};
