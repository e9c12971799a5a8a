/** Twenty shifts, five in each of four towns. */
import { at, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { t } from './messages';
import type { Taste } from './state';

export const SHIFT_TICKS = 70 * TICKS_PER_SECOND;

export const SHIFTS = [
  t('Learner Plates'),
  t('Joyride'),
  t('School Run'),
  t('Birthday Cakes'),
  t('Market Day'),
  t('Seaside Morning'),
  t('Day Trippers'),
  t('Ice-Cream Weather'),
  t('Road Up'),
  t('Bank Holiday'),
  t('Rush Hour'),
  t('Wedding Season'),
  t('Diversion'),
  t('Sunset Strip'),
  t('Gridlock'),
  t('Night Shift'),
  t('Wet Streets'),
  t('Curtain Call'),
  t('Downpour'),
  t('Cabbie of the Year'),
];

/** The shift on which each first appears. */
const FIRST: Record<Taste, number> = { hurry: 1, thrill: 2, cake: 4, sights: 7 };
export const ROADWORKS_FROM = 9;
const RAIN_FROM = 17;

export function tastesOn(level: number): Taste[] {
  const tastes = (Object.keys(FIRST) as Taste[]).filter((taste) => FIRST[taste] <= level);
  // What is new comes twice as often.
  return [...tastes, ...tastes.filter((taste) => FIRST[taste] === level)];
}

export function isRaining(level: number): boolean {
  return level >= RAIN_FROM;
}

/** The takings for bronze, silver and gold. */
export function targetsOf(level: number): readonly [number, number, number] {
  const bronze = at(
    [
      300, 350, 400, 450, 500, 550, 600, 650, 650, 700, 700, 750, 750, 800, 800, 850, 850, 900, 900,
      950,
    ],
    level - 1,
  );
  return [bronze, 50 * Math.round((bronze + 1400) / 100), 1400];
}
