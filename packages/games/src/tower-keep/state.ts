import type { Strength, Vec } from '@playloft/engine/rules';
import { beachOf } from './beaches';
import type { FoeKind } from './foes';
import type { Tower, TowerKind } from './towers';

export const HELPERS = ['ball', 'wave', 'ice', 'hat'] as const;
export type Helper = (typeof HELPERS)[number];
export type Options = { helper: Helper; sea: Strength };

export interface Foe extends Vec {
  id: number;
  kind: FoeKind;
  route: number;
  /** Cells along it. */
  along: number;
  health: number;
  full: number;
  chill: number;
  /** The steps at which each of these ends. */
  chilledUntil: number;
  stunnedUntil: number;
  urgedUntil: number;
  struckAt: number;
  /** The step at which it last squirted ink or leapt, or 0. */
  trickAt: number;
}

export interface Arrival {
  kind: FoeKind;
  /** Steps after the one before. */
  gap: number;
}

export interface State extends Options {
  level: number;
  towers: Tower[];
  foes: Foe[];
  /** Buckets of water in the air. */
  lobs: (Vec & { from: number; damage: number; splash: number; stun: number; lands: number })[];
  /** Waves begun. The present one's arrivals are `coming`, and the next one's are `next`. */
  wave: number;
  coming: Arrival[];
  next: Arrival[];
  isFighting: boolean;
  nextArrival: number;
  shells: number;
  walls: number;
  helperAt: number;
  isFast: boolean;
  lastId: number;
  steps: number;
  score: number;
}

export type Cue =
  | { kind: 'built'; tower: TowerKind; cell: number; rank: number; isWet: boolean }
  | { kind: 'shot'; tower: TowerKind; cell: number; at: Vec[] }
  | { kind: 'splash'; at: Vec; radius: number }
  | { kind: 'inked'; cell: number }
  | { kind: 'beaten'; at: Vec; foe: FoeKind; shells: number }
  | { kind: 'wave'; isHighTide: boolean }
  | { kind: 'calm'; shells: number }
  | { kind: 'sold' | 'breach' | 'helper' };

export const WALLS = 20;
export const TIDE_WAVES = 3;

export const isHighTide = (wave: number): boolean => wave > 0 && wave % TIDE_WAVES === 0;

export function isFlooded({ level, wave, isFighting }: State, cell: number): boolean {
  return isFighting && isHighTide(wave) && beachOf(level).isWet(cell);
}
