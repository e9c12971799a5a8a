/** Who plays a sport: alone or with a friend, and as which athlete. */
import type { Option } from '@playloft/engine/rules';
import { t } from '../messages';
import { LAST_ROUND } from './tour';

export type Company = 'alone' | 'friend';
export type Athlete = 'jo' | 'dash' | 'bea' | 'sol';

export function companyOption(): Option<Company> {
  return {
    label: t('Players'),
    default: 'alone',
    choices: [
      { value: 'alone', label: t('Just me') },
      { value: 'friend', label: t('Two players'), local: true },
    ],
  };
}

/** Multiples of an ordinary player's. */
export const GIFTS: Record<Athlete, { speed: number; power: number; touch: number }> = {
  jo: { speed: 1, power: 1, touch: 1 },
  dash: { speed: 1.12, power: 0.95, touch: 1 },
  bea: { speed: 0.96, power: 1.14, touch: 1 },
  sol: { speed: 1, power: 0.96, touch: 1.25 },
};

/** `locks` names the achievement that opens each. */
export function athleteOption(locks: Record<Exclude<Athlete, 'jo'>, string>): Option<Athlete> {
  return {
    label: t('Athlete'),
    default: 'jo',
    choices: [
      { value: 'jo', label: t('Jo'), trait: t('Good at everything') },
      { value: 'dash', label: t('Dash'), trait: t('Quickest'), earnedBy: locks.dash },
      { value: 'bea', label: t('Big Bea'), trait: t('Strongest'), earnedBy: locks.bea },
      { value: 'sol', label: t('Sol'), trait: t('Finest touch'), earnedBy: locks.sol },
    ],
  };
}

export const FIRST_WIN = {
  id: 'first-win',
  name: t('Off the Mark'),
  description: t('Win a round of the tour.'),
  won: true,
} as const;

export const CHAMPION = {
  id: 'champion',
  name: t('Champion of the Tour'),
  description: t('Win the final of the last cup.'),
  won: true,
  leastLevel: LAST_ROUND,
} as const;

export type SportOptions = { company: Company; athlete: Athlete };

/** How a match on the tour was set up. */
export interface Entry extends SportOptions {
  level: number;
}

export function peopleIn({ company }: Entry): number {
  return company === 'friend' ? 2 : 1;
}

export function giftsOf({ athlete, company }: Entry, seat: number): (typeof GIFTS)[Athlete] {
  return GIFTS[seat === 0 && company === 'alone' ? athlete : 'jo'];
}
