/** The five cows of the dairy's league, who take the games in turn. */
import { at, lerp } from '@playloft/engine/rules';
import { GAMES } from './lanes';
import { t } from './messages';

/** How a delivery comes about. */
export interface Moment {
  isFirstBall: boolean;
  /** From 0 in the first frame to 1 in the last. */
  lateness: number;
}

export interface Style {
  power: number;
  /** The hook that she always uses, if she has one. */
  bend?: number;
  /** What her miss is multiplied by. */
  nerves(moment: Moment): number;
}

export const ALL_ROUND: Style = { power: 65, nerves: () => 1 };

export const RIVALS: readonly (Style & { name: string; habit: string })[] = [
  {
    name: t('Bluebell'),
    habit: t('Bluebell rolls slow and straight'),
    power: 45,
    bend: 0,
    nerves: () => 1,
  },
  { name: t('Brie'), habit: t('Brie hooks every ball'), power: 60, bend: 85, nerves: () => 1 },
  { name: t('Moolissa'), habit: t('Moolissa hurls it, and hopes'), power: 98, nerves: () => 1.15 },
  {
    ...ALL_ROUND,
    name: t('Marigold'),
    habit: t('Marigold seldom misses a spare'),
    nerves: ({ isFirstBall }) => (isFirstBall ? 1.25 : 0.5),
  },
  {
    ...ALL_ROUND,
    name: t('Duchess'),
    habit: t('Duchess saves her best for last'),
    nerves: ({ lateness }) => lerp(1.3, 0.55, lateness),
  },
];

/** Seat 1 has the game's own rival. At a larger table, the next in the league join her. */
export function rivalAt(level: number, seat = 1): (typeof RIVALS)[number] {
  return at(RIVALS, (level + seat - 2 + RIVALS.length) % RIVALS.length);
}

/** The league gets steadier as it goes on. */
export function shakinessAt(level: number): number {
  return lerp(1.05, 0.8, (level - 1) / (GAMES.length - 1));
}
