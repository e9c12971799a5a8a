/** Tags, and the filters that listings take. */
import { t } from '../messages';

export const TAG_GROUPS = ['subject', 'players', 'controls', 'length'] as const;

export const DEVICES = ['phone', 'keyboard', 'mouse'] as const;

export type Device = (typeof DEVICES)[number];

export const FOR_TWO_TAG = '2-player';

export const MOST_PLAYERS = 4;

export interface GameFilters {
  /** Games that this many can play at once. */
  players?: number;
  device?: Device;
}

/** Of a game's tags, and of its other names. */
export const TAG_LIMITS = { count: 40, length: 50 };

export function tagHeading(title: string): string {
  return t('{tag} Games', { tag: title });
}
