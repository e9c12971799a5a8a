/** Every robot, wave, floor plan and upgrade. Speeds are in units a tick. */
import { t } from './messages';

export const ROBOTS = {
  crawler: { radius: 13, health: 2, speed: 1.15, points: 10, actionTicks: 0 },
  mite: { radius: 8, health: 1, speed: 1.75, points: 5, actionTicks: 0 },
  gunner: { radius: 15, health: 4, speed: 0.8, points: 25, actionTicks: 130 },
  rammer: { radius: 16, health: 6, speed: 0.7, points: 30, actionTicks: 190 },
  hive: { radius: 21, health: 9, speed: 0.55, points: 40, actionTicks: 0 },
  bulwark: { radius: 19, health: 7, speed: 0.75, points: 50, actionTicks: 0 },
  sniper: { radius: 14, health: 3, speed: 0.6, points: 35, actionTicks: 200 },
  puffer: { radius: 16, health: 4, speed: 0.9, points: 35, actionTicks: 0 },
  warden: { radius: 38, health: 70, speed: 0.5, points: 500, actionTicks: 110 },
  foundry: { radius: 42, health: 110, speed: 0.35, points: 800, actionTicks: 13 },
};
export type Kind = keyof typeof ROBOTS;

export const isBoss = (kind: Kind): boolean => kind === 'warden' || kind === 'foundry';

/** Robots gain this share of their health with each wave. */
export const TOUGHENING = 0.2;

export const WAVES: readonly Partial<Record<Kind, number>>[] = [
  { crawler: 6 },
  { crawler: 7, gunner: 2 },
  { crawler: 6, rammer: 3 },
  { crawler: 6, gunner: 3, hive: 2 },
  { warden: 1, crawler: 6 },
  { crawler: 8, bulwark: 3 },
  { mite: 14, gunner: 5 },
  { rammer: 6, hive: 4, crawler: 5 },
  { bulwark: 4, gunner: 6, crawler: 8 },
  { foundry: 1, gunner: 3 },
  { hive: 8, crawler: 10 },
  { rammer: 10, mite: 14 },
  { gunner: 10, bulwark: 5, crawler: 6 },
  { crawler: 14, rammer: 5, hive: 4, gunner: 4 },
  { warden: 2, rammer: 5 },
  { bulwark: 9, mite: 20 },
  { gunner: 12, rammer: 9, hive: 3 },
  { hive: 10, bulwark: 6, crawler: 12 },
  { crawler: 12, gunner: 8, rammer: 7, hive: 5, bulwark: 5 },
  { foundry: 1, warden: 1, gunner: 5, bulwark: 4 },
];

/** The floor runs this far each way from its middle. */
export const HALF_FLOOR = 290;
export const WAVES_A_PLAN = 5;
/** Reactors as x, y and radius. Each has a twin across the middle of the floor. */
export const FLOOR_PLANS = [
  [
    [-115, -115, 34],
    [115, -115, 34],
  ],
  [
    [0, -150, 42],
    [-175, -40, 28],
    [170, -170, 24],
  ],
  [
    [-90, -60, 26],
    [90, -160, 34],
    [-190, -185, 30],
  ],
  [
    [-150, 0, 44],
    [0, -175, 30],
  ],
] as const;

export const UPGRADES = {
  rapid: { name: t('Hair trigger'), effect: t('Fire faster'), most: 5 },
  power: { name: t('Hot plasma'), effect: t('Shots hit harder'), most: 6 },
  spread: { name: t('Extra barrel'), effect: t('One more shot at once'), most: 3 },
  pierce: { name: t('Drill rounds'), effect: t('Shots pass through a robot'), most: 2 },
  boots: { name: t('Jet boots'), effect: t('Run faster, dash sooner'), most: 3 },
  armour: { name: t('Armour plate'), effect: t('One more heart'), most: 3 },
  repair: { name: t('Repair kit'), effect: t('Mend three hearts'), most: 20 },
};
export type Upgrade = keyof typeof UPGRADES;

export const HERO = { radius: 11, hearts: 5, speed: 2.3, speedABoot: 0.25, safeTicks: 75 };
export const DASH = { ticks: 13, speed: 7.5, restTicks: 100, restSavedABoot: 18 };
export const BLASTER = {
  reloadTicks: 20,
  savedARapid: 2.4,
  damageAPower: 0.4,
  fan: 0.11,
  speed: 9,
};
