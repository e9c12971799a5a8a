/** The twenty days, and who raids on them. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';

export const LANES = 5;
export const CELLS = 7;

/** `pace` is in cells a second, `bite` in health a second, and `from` is its first day. */
export const RAIDERS = {
  rat: { health: 110, pace: 0.21, bite: 30, cost: 1, from: 1 },
  pothead: { health: 290, pace: 0.2, bite: 30, cost: 2, from: 2 },
  weasel: { health: 100, pace: 0.42, bite: 36, cost: 2, from: 3 },
  crow: { health: 90, pace: 0.22, bite: 0, cost: 2, from: 5 },
  hare: { health: 170, pace: 0.34, bite: 30, cost: 2, from: 7 },
  fox: { health: 240, pace: 0.2, bite: 36, cost: 3, from: 9 },
  mole: { health: 170, pace: 0.24, bite: 36, cost: 3, from: 11 },
  raccoon: { health: 330, pace: 0.27, bite: 24, cost: 3, from: 13 },
  boar: { health: 800, pace: 0.17, bite: 80, cost: 5, from: 15 },
  bear: { health: 2200, pace: 0.12, bite: 220, cost: 12, from: Infinity },
};

export type RaiderId = keyof typeof RAIDERS;
const RAIDER_IDS = Object.keys(RAIDERS) as RaiderId[];

export const DAYS = [
  t('Rats in the Radishes'),
  t('Pots and Pans'),
  t('Pop Goes the Weasel'),
  t('Mud Day'),
  t('As the Crow Flies'),
  t('Prickly Business'),
  t('Mad March'),
  t('Spitting Distance'),
  t('Dustbin Lids'),
  t('Bear With Us'),
  t('Molehills'),
  t('Something Smells'),
  t('Egg Thieves'),
  t('Gobble Gobble'),
  t('The Boar War'),
  t('Golden Eggs'),
  t('Knock on Wood'),
  t('Show of Feathers'),
  t('Bull Run'),
  t('Harvest Home'),
];

export interface Arrival {
  kind: RaiderId;
  lane: number;
}

export const isRush = (wave: number, waves: number): boolean => wave % 5 === 0 || wave === waves;
export const raidersOn = (level: number): RaiderId[] =>
  RAIDER_IDS.filter((kind) => RAIDERS[kind].from <= level);

/** A day has rats, its newest raider, and up to three others. */
export function planDay(rng: Rng, level: number): Arrival[][] {
  const known = raidersOn(level);
  const troupe = [
    at(known, 0),
    at(known, known.length - 1),
    ...rng.shuffled(known.slice(1, -1)).slice(0, 3),
  ];
  const waves = Math.min(18, 7 + level);
  return range(waves).map((index) => {
    const wave = index + 1;
    const hasBear = level >= 10 && level % 5 === 0 && wave === waves;
    const arrivals: Arrival[] = hasBear
      ? range(level / 10).map((bear) => ({ kind: 'bear', lane: 1 + 2 * bear }))
      : [];
    let budget =
      Math.floor(
        (0.8 + index * (0.62 + 0.03 * level) + index * index * (0.05 + 0.0012 * level)) *
          (isRush(wave, waves) ? 1.7 : 1),
      ) || 1;
    const lanes = rng.shuffled(range(LANES));
    while (budget > 0) {
      const most = Math.min(budget, 1 + Math.floor(index / 2));
      const kind = rng.weighted(
        troupe.filter((one) => RAIDERS[one].cost <= most),
        (one) => RAIDERS[one].cost,
      );
      arrivals.push({ kind, lane: at(lanes, arrivals.length % LANES) });
      budget -= RAIDERS[kind].cost;
    }
    return arrivals;
  });
}
