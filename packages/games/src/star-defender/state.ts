/** What is on the field. Speeds are in units a tick. */
import { at, type Vec } from '@playloft/engine/rules';
import type { Kind } from './enemies';
import { FIELD, FORMATIONS } from './formations';
import { type Mission, MISSIONS, MISSIONS_A_SECTOR, type Wave } from './missions';

export const WEAPONS = ['pulse', 'spread', 'lance'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Gift = Weapon | 'heart' | 'nova';

export interface Shot extends Vec {
  velocity: Vec;
}

export interface Bolt extends Shot {
  weapon: Weapon;
  damage: number;
  /** The enemies that a lance has already passed through. */
  pierced: number[];
}

export interface Enemy extends Vec {
  id: number;
  kind: Kind;
  wave: number;
  ship: number;
  /** Flies its formation's mirror image. */
  mirrored: boolean;
  age: number;
  hull: number;
  reload: number;
  round: number;
  hitAt: number;
}

export type Craft = 'kestrel' | 'moth' | 'needle' | 'bulwark';
export type Options = { craft: Craft };

/** What each craft takes off with. */
const LOADS: Record<Craft, Pick<State, 'novas' | 'weapon' | 'power'>> = {
  kestrel: { novas: 1, weapon: 'pulse', power: 2 },
  moth: { novas: 0, weapon: 'spread', power: 3 },
  needle: { novas: 0, weapon: 'lance', power: 3 },
  bulwark: { novas: 3, weapon: 'pulse', power: 1 },
};

export const loadOf = (craft: Craft = 'kestrel'): (typeof LOADS)[Craft] => LOADS[craft];

export interface State {
  craft?: Craft;
  level: number;
  started: boolean;
  ticks: number;
  ship: Vec;
  goal: Vec;
  hearts: number;
  hits: number;
  shieldTicks: number;
  novas: number;
  weapon: Weapon;
  power: number;
  /** By wave launched so far: how many of its ships were destroyed. */
  kills: number[];
  waveTicks: number;
  enemies: Enemy[];
  bolts: Bolt[];
  shots: Shot[];
  gifts: (Vec & { gift: Gift })[];
  points: number;
}

export type Cue =
  | { kind: 'destroyed'; at: Vec; enemy: Kind; points: number; wholeWave: boolean }
  | { kind: 'collected'; gift: Gift }
  | { kind: 'fired' | 'struck' | 'nova' | 'flagship' };

export const MOST_HEARTS = 4;
export const MOST_POWER = 4;
export const MOST_NOVAS = 3;
export const CORE_RADIUS = 4;

export const missionOf = ({ level }: State): Mission => at(MISSIONS, level - 1);
export const sectorOf = (level: number): number => Math.floor((level - 1) / MISSIONS_A_SECTOR);
export const waveOf = (state: State, { wave }: Enemy): Wave => at(missionOf(state).waves, wave);
export const flagshipIn = (state: State): Enemy | undefined =>
  state.enemies.find((enemy) => waveOf(state, enemy)[1] === 'flagship');

export function isOnField({ x, y }: Vec, margin = 0): boolean {
  return x > -margin && x < FIELD.width + margin && y > -margin && y < FIELD.height + margin;
}

export function placeOf(state: State, enemy: Enemy, age: number): Vec {
  const { x, y } = FORMATIONS[waveOf(state, enemy)[1]].placeOf(enemy.ship, age);
  return { x: enemy.mirrored ? FIELD.width - x : x, y };
}
