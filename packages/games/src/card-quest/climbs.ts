import { t } from './messages';

/** `health` and `force` multiply the beasts' health and blows. */
export const CLIMBS = [
  { name: t('The Foothills'), slopes: 1, health: 0.85, force: 0.85 },
  { name: t('Above the Trees'), slopes: 2, health: 0.95, force: 0.9 },
  { name: t('The Summit'), slopes: 3, health: 1, force: 1 },
  { name: t('The East Ridge'), slopes: 3, health: 1.15, force: 1 },
  { name: t('The Icefall'), slopes: 3, health: 1.15, force: 1.12 },
  { name: t('The Long Traverse'), slopes: 3, health: 1.35, force: 1.12 },
  { name: t('The North Face'), slopes: 3, health: 1.35, force: 1.25 },
  { name: t('In Winter'), slopes: 3, health: 1.5, force: 1.35 },
];
