/** Speeds are in metres a second, and turns in radians a second. */
import { at, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { t } from './messages';

export interface Handling {
  speed: number;
  turn: number;
  /** The share of a slide that a tick takes away. */
  grip: number;
}

export type CarId = 'rod' | 'midge' | 'mule' | 'dart';
export type LandId = 'canyon' | 'farm' | 'glacier' | 'volcano';
export type Options = { land: LandId; car: CarId };

const CARS: Record<CarId, Handling & { hearts: number }> = {
  rod: { speed: 16, turn: 3, grip: 0.06, hearts: 3 },
  midge: { speed: 14.5, turn: 3.8, grip: 0.1, hearts: 3 },
  mule: { speed: 15, turn: 2.6, grip: 0.06, hearts: 4 },
  dart: { speed: 19, turn: 3.1, grip: 0.06, hearts: 2 },
};

export const carOf = (id: CarId = 'rod'): (typeof CARS)[CarId] => CARS[id];

interface Land {
  /** A multiple of every vehicle's own. */
  grip: number;
  /** How many of each stand on it. `cacti` are whatever grows there. */
  stock: Record<'rocks' | 'cacti' | 'drums' | 'gold', number>;
  /** The wait between two rocks that fall from the sky. */
  eruptionTicks?: number;
}

const LANDS: Record<LandId, Land> = {
  canyon: { grip: 1, stock: { rocks: 13, cacti: 26, drums: 7, gold: 12 } },
  farm: { grip: 1.7, stock: { rocks: 6, cacti: 30, drums: 14, gold: 12 } },
  glacier: { grip: 0.5, stock: { rocks: 16, cacti: 24, drums: 6, gold: 16 } },
  volcano: { grip: 1, stock: { rocks: 18, cacti: 20, drums: 5, gold: 20 }, eruptionTicks: 130 },
};

export const landOf = (id: LandId = 'canyon'): Land => LANDS[id];

export const NITRO: Handling = { speed: 24, turn: 3.2, grip: 0.08 };

export type Breed = 'patrol' | 'interceptor' | 'armoured';

/** `leadSeconds` is how far ahead of the getaway car it aims. */
export const BREEDS: Record<Breed, Handling & { leadSeconds: number; armour: number }> = {
  patrol: { speed: 18.5, turn: 1.7, grip: 0.05, leadSeconds: 0, armour: 0 },
  interceptor: { speed: 21, turn: 1.6, grip: 0.05, leadSeconds: 0.55, armour: 0 },
  armoured: { speed: 17.5, turn: 1.5, grip: 0.08, leadSeconds: 0.3, armour: 1 },
};

export interface Heat {
  news: string;
  /** How many give chase at once, and the wait between two arrivals. */
  pack: number;
  arrivalTicks: number;
  breeds: Breed[];
  bombTicks?: number;
}

const EVERY_BREED: Breed[] = ['patrol', 'interceptor', 'armoured'];

export const HEATS: readonly Heat[] = [
  { news: t('Make them crash!'), pack: 3, arrivalTicks: 80, breeds: ['patrol'] },
  {
    news: t('Interceptors!'),
    pack: 4,
    arrivalTicks: 75,
    breeds: ['patrol', 'patrol', 'interceptor'],
  },
  { news: t('Armoured vans!'), pack: 5, arrivalTicks: 65, breeds: EVERY_BREED },
  { news: t('Helicopter!'), pack: 6, arrivalTicks: 55, breeds: EVERY_BREED, bombTicks: 170 },
  { news: t('Most wanted!'), pack: 9, arrivalTicks: 35, breeds: EVERY_BREED, bombTicks: 100 },
];

export const HEAT_TICKS = 22 * TICKS_PER_SECOND;

export const NITRO_TICKS = 5 * TICKS_PER_SECOND;
export const CHAIN_TICKS = 2 * TICKS_PER_SECOND;
export const FUSE_TICKS = 80;
export const BLAST_METRES = { bomb: 4.5, drum: 9, shockwave: 24 };
export const POINTS = { second: 5, wreck: 100, gold: 50, closeCall: 25 };

/** Counts from 0. */
export function heatIndexAt(ticks: number): number {
  return Math.min(HEATS.length - 1, Math.floor(ticks / HEAT_TICKS));
}

export function heatAt(ticks: number): Heat {
  return at(HEATS, heatIndexAt(ticks));
}

/** Past the last heat the pursuers only get better, so every run ends. */
export function zealAt(ticks: number): number {
  return 1 + 0.2 * Math.max(0, ticks / HEAT_TICKS - HEATS.length);
}
