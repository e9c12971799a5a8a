/** Twenty-five tombs at five sites. Each site brings something new. */
import { at } from '@playloft/engine/rules';
import { type Place, placesOf } from '../kits/stacks/stack';
import { t } from './messages';

export const SCARAB = '*';
/** It lies face down for as long as it is covered. */
export const SANDY = '~';
/** It will not pair with a card of the stock or the waste. */
export const COBRA = '!';

const TOMBS_A_SITE = 5;

interface Level {
  name: string;
  plan: string;
  /** The times that she may go through the stock. */
  passes: number;
}

export const LEVELS: readonly Level[] = [
  { name: t('The First Stones'), plan: '#/##/###/####', passes: 3 },
  { name: t('The Ferryman’s Tomb'), plan: '#/##/###/####/#####', passes: 3 },
  { name: t('The Low Mastaba'), plan: '###/####/#####/######', passes: 3 },
  { name: t('The Scribe’s Pyramid'), plan: '#/##/###/####/#####/######', passes: 3 },
  { name: t('The Great Pyramid'), plan: '#/##/###/####/#####/######/#######', passes: 3 },
  { name: t('Scarabs in the Shade'), plan: '*/##/#*#/####/##*##', passes: 3 },
  { name: t('Twin Palms'), plan: '*..*/##.##/######/#######', passes: 3 },
  { name: t('The Deep Well'), plan: '*/##/###/#*##/#####/####/###', passes: 3 },
  { name: t('The Caravan Gate'), plan: '##*##/######/##...##/*#...#*/##...##', passes: 3 },
  { name: t('The Green Pyramid'), plan: '*/##/#*#/####/*###*/######/#######', passes: 3 },
  { name: t('Drifting Sand'), plan: '~/~~/~~~/####/#####', passes: 3 },
  { name: t('The Hourglass'), plan: '~~*~~/~~~~/~~~/####/#####', passes: 3 },
  { name: t('The Buried Steps'), plan: '~*~/~~~/~~~~/#####/######', passes: 3 },
  { name: t('The Lost Caravan'), plan: '*...*/~~..~~/~~~.~~~/###.###/##..##', passes: 3 },
  { name: t('The Sunken Pyramid'), plan: '*/~~/~~~/~~~~/#####/######/#######', passes: 3 },
  { name: t('Something Hisses'), plan: '#/##/#!#/####/!###!', passes: 3 },
  { name: t('The Hall of Columns'), plan: '*#.#.#*/#!.#.!#/##.#.##/##.!.##', passes: 3 },
  { name: t('The Serpent’s Nest'), plan: '*/~~/#!#/####/#!#!#/######', passes: 3 },
  { name: t('The Priest’s Seal'), plan: '#*#/####/!###!/######/###!###', passes: 3 },
  { name: t('The Cobra Pyramid'), plan: '*/##/#!#/####/!###!/######/###!###', passes: 3 },
  { name: t('Two Torches'), plan: '*/##/###/####/#####/######', passes: 2 },
  { name: t('The Star Chamber'), plan: '*/~~/#####/##!!##/#####/####', passes: 2 },
  { name: t('The Night Boat'), plan: '*/##/~~~/#######/##!###/#####', passes: 2 },
  { name: t('The Queen’s Pyramid'), plan: '*/##/###/####/#####/######/#######', passes: 2 },
  { name: t('The Last Pharaoh'), plan: '*/~~/~!~/####/#*#*#/######/!#####!', passes: 2 },
];

const PLACES = LEVELS.map(({ plan }) => placesOf(plan));

export const placesAt = (level: number): readonly Place[] => at(PLACES, level - 1);
export const siteOf = (level: number): number => Math.floor((level - 1) / TOMBS_A_SITE);
