import { at } from '@playloft/engine/rules';
import { t } from './messages';
import type { Gift, Stone } from './state';

export interface Level {
  name: string;
  rivals: number;
  /** Units a tick. */
  speed: number;
  gifts: readonly Gift[];
  stones?: readonly Stone[];
  /** Frogs paddle round the middle of the pond. */
  frogs?: number;
  /** Fly off one bank and come back at the other. */
  isOpen?: true;
  /** The mist closes in from the start, and not only in a long round. */
  isMisty?: true;
  /** Only what is near a firefly can be seen well. */
  isEclipsed?: true;
}

const stone = (x: number, y: number, radius: number): Stone => ({ x, y, radius });
const ISLAND = [stone(280, 200, 46)];
const TWINS = [stone(280, 110, 30), stone(280, 290, 30)];
const CROSS = [stone(280, 70, 22), stone(280, 330, 22), stone(190, 200, 22), stone(370, 200, 22)];
const FORD = [40, 120, 200, 280, 360].map((y) => stone(280, y, 17));

const FEW: Gift[] = ['nectar'];
const SOME: Gift[] = ['nectar', 'rain', 'moon'];
const ALL: Gift[] = [...SOME, 'gust'];

export const LEVELS: readonly Level[] = [
  { name: t('First Light'), rivals: 1, speed: 1.15, gifts: FEW },
  { name: t('Three at Dusk'), rivals: 2, speed: 1.2, gifts: FEW },
  { name: t('Summer Rain'), rivals: 2, speed: 1.25, gifts: ['nectar', 'rain'] },
  { name: t('The Island'), rivals: 3, speed: 1.25, gifts: FEW, stones: ISLAND },
  { name: t('Full Moon'), rivals: 3, speed: 1.3, gifts: ['moon', 'nectar'] },
  { name: t('No Banks'), rivals: 3, speed: 1.35, gifts: SOME, isOpen: true },
  { name: t('Two Stones'), rivals: 2, speed: 1.4, gifts: SOME, stones: TWINS },
  { name: t('Gusty Night'), rivals: 3, speed: 1.35, gifts: ['gust', 'nectar'] },
  { name: t('Old Croaker'), rivals: 2, speed: 1.4, gifts: SOME, frogs: 1 },
  { name: t('The Duel'), rivals: 1, speed: 1.75, gifts: FEW, stones: CROSS },
  { name: t('Rising Mist'), rivals: 3, speed: 1.4, gifts: SOME, isMisty: true },
  { name: t('The Ford'), rivals: 3, speed: 1.45, gifts: ALL, stones: FORD },
  { name: t('Frog Chorus'), rivals: 3, speed: 1.45, gifts: ALL, frogs: 2 },
  { name: t('Open Water'), rivals: 3, speed: 1.7, gifts: ALL, isOpen: true, stones: ISLAND },
  { name: t('Bare Night'), rivals: 3, speed: 1.6, gifts: [] },
  { name: t('Misty Stones'), rivals: 2, speed: 1.6, gifts: ALL, stones: TWINS, isMisty: true },
  {
    name: t('Island Guard'),
    rivals: 3,
    speed: 1.65,
    gifts: ALL,
    stones: ISLAND,
    frogs: 2,
    isEclipsed: true,
  },
  { name: t('Swift Ford'), rivals: 3, speed: 1.85, gifts: ALL, stones: FORD, isOpen: true },
  { name: t('Marsh Lights'), rivals: 3, speed: 1.8, gifts: ALL, frogs: 3, isMisty: true },
  { name: t('Midsummer'), rivals: 3, speed: 2, gifts: ALL, stones: CROSS, isEclipsed: true },
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}
