import { t } from './messages';

type Twist = 'wind' | 'ice' | 'traverse' | 'scree' | 'winter';

interface Climb {
  name: string;
  slopes: number;
  /** These multiply the beasts' health and blows. */
  health: number;
  force: number;
  /** A rule of its own, for every fight. */
  twist?: Twist;
}

export const CLIMBS: readonly Climb[] = [
  { name: t('The Foothills'), slopes: 1, health: 0.85, force: 0.85 },
  { name: t('Above the Trees'), slopes: 2, health: 0.95, force: 0.9 },
  { name: t('The Summit'), slopes: 3, health: 1, force: 1 },
  { name: t('The East Ridge'), slopes: 3, health: 1.15, force: 1, twist: 'wind' },
  { name: t('The Icefall'), slopes: 3, health: 1.1, force: 1.1, twist: 'ice' },
  { name: t('The Long Traverse'), slopes: 3, health: 1.25, force: 1.05, twist: 'traverse' },
  { name: t('The North Face'), slopes: 3, health: 1.25, force: 1.15, twist: 'scree' },
  { name: t('In Winter'), slopes: 3, health: 1.45, force: 1.25, twist: 'winter' },
];

export const TWIST_NEWS: Record<Twist, string> = {
  wind: t('Wind: draw only four, but keep unplayed cards'),
  ice: t('Ice: foes gain 6 block a turn. A tie breaks it'),
  traverse: t('Spare energy is kept, but foes gain might from turn 4'),
  scree: t('Scree: a card that follows untied costs 1 health'),
  winter: t('Frost never thaws. Play three colours a turn, or lose 2 health'),
};

export const twistOf = ({ level }: { level: number }): Twist | undefined =>
  CLIMBS[level - 1]?.twist;
