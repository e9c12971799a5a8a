/** The athletes of the tour, and how each looks. */
import { at } from '@playloft/engine/rules';
import { darken, type Pen, placed } from '@playloft/engine/stage';
import { t } from '../../messages';
import { drawAthlete, type Strip } from '../../sports/view/athlete';
import { type Haircut, SKINS } from '../../sports/view/head';
import { POSES } from '../../sports/view/poses';
import type { Athlete, Entry } from '../entrants';
import { RIVAL_NAMES, roundOf } from '../tour';

type Outfit = [
  skin: number,
  hair: string,
  cut: Haircut,
  shirt: string,
  trim: string,
  Strip['pattern'],
];

function stripOf([skin, hair, cut, shirt, trim, pattern]: Outfit): Strip {
  return { skin: at(SKINS, skin), hair, cut, shirt, trim, pattern, shorts: darken(shirt, 0.55) };
}

export const ATHLETES: Record<Athlete, Strip> = {
  jo: stripOf([1, '#5a2d14', 'knot', '#2f8df5', '#ffffff', 'chevron']),
  dash: stripOf([0, '#ff8a1f', 'spikes', '#19c3e6', '#ffe14d', 'sash']),
  bea: stripOf([3, '#241428', 'curls', '#3d5af1', '#7df0c8', 'hoops']),
  sol: stripOf([2, '#f4e3b0', 'quiff', '#f4f7ff', '#2f8df5', 'halves']),
};

const RIVALS: readonly Outfit[] = [
  [0, '#2a1a30', 'knot', '#ff5d8f', '#ffffff', 'hoops'],
  [0, '#e0b040', 'quiff', '#ff8a1f', '#3a2030', 'sash'],
  [3, '#1d1224', 'curls', '#ffd23f', '#e8352e', 'chevron'],
  [1, '#16122a', 'spikes', '#e8352e', '#ffffff', 'halves'],
  [2, '#7a1f2a', 'knot', '#b14ef0', '#ffd23f', 'stripes'],
  [2, '#16122a', 'quiff', '#ff7043', '#fff3d6', 'stripes'],
  [0, '#f6e7a8', 'knot', '#d81b60', '#ffd6e6', 'sash'],
  [3, '#16122a', 'spikes', '#f9a825', '#2a2040', 'hoops'],
  [1, '#8a3b12', 'curls', '#ef5350', '#ffe14d', 'halves'],
  [0, '#c8502a', 'curls', '#3a2f58', '#ffc928', 'chevron'],
];

export function rivalStrip(level: number): Strip {
  return stripOf(at(RIVALS, roundOf(level).rival));
}

export function rivalName(level: number): string {
  return at(RIVAL_NAMES, roundOf(level).rival);
}

/** By seat. */
export function namesOf({ level, company }: Entry): [string, string] {
  return company === 'friend' ? [t('Player 1'), t('Player 2')] : [t('You'), rivalName(level)];
}

export function stripAt({ level, athlete }: Entry, seat: number): Strip {
  return seat === 0 ? ATHLETES[athlete] : rivalStrip(level);
}

export function drawAthletePortrait(pen: Pen, value: string): void {
  const [, strip = ATHLETES.jo] = Object.entries(ATHLETES).find(([name]) => name === value) ?? [];
  placed(pen, { y: 48, scale: 0.9 }, () => drawAthlete(pen, strip, POSES.poised, 'glad'));
}
