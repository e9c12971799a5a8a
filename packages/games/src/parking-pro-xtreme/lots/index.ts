import { BEACH } from './beach';
import { CITY } from './city';
import { HARBOUR } from './harbour';
import type { Lot } from './lot';
import { SUBURB } from './suburb';
import { LONG_DRIVES, RUSH_HOURS } from './tours';
import { TOWN } from './town';
import { WINTER } from './winter';

export const LOTS: readonly Lot[] = [
  SUBURB,
  TOWN,
  BEACH,
  HARBOUR,
  WINTER,
  CITY,
  LONG_DRIVES,
  RUSH_HOURS,
].flat();
