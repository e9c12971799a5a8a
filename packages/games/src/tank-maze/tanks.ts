/** Every tank's figures, the perks that change them, and who waits in each room. */
import { at, range, type Rng, type Vec } from '@playloft/engine/rules';
import { HEADINGS } from '../kits/arcade/compass';
import type { Foe, Gun, Model, Perk, Tank } from './state';

export const MISSIONS = 32;
export const ROOMS = 5;

interface Spec {
  pace: number;
  hearts: number;
  gun: Partial<Gun>;
}

const GUN: Gun = { speed: 0.085, bounces: 1, reloadTicks: 34, shells: 1, damage: 1 };
const SPECS: Record<Model | Foe, Spec> = {
  acorn: { pace: 0.04, hearts: 4, gun: {} },
  hare: { pace: 0.052, hearts: 3, gun: { reloadTicks: 24 } },
  tortoise: { pace: 0.032, hearts: 6, gun: { reloadTicks: 44 } },
  magpie: { pace: 0.04, hearts: 3, gun: { bounces: 3, speed: 0.1 } },
  stump: { pace: 0, hearts: 1, gun: { speed: 0.045, bounces: 0, reloadTicks: 190 } },
  beetle: { pace: 0.014, hearts: 1, gun: { speed: 0.05, bounces: 0, reloadTicks: 170 } },
  wasp: { pace: 0.02, hearts: 1, gun: { speed: 0.11, bounces: 0, reloadTicks: 190 } },
  spider: { pace: 0, hearts: 2, gun: { speed: 0.07, bounces: 2, reloadTicks: 170 } },
  snail: { pace: 0.009, hearts: 4, gun: { speed: 0.05, reloadTicks: 130 } },
  hornet: { pace: 0.022, hearts: 2, gun: { speed: 0.06, bounces: 0, shells: 3, reloadTicks: 180 } },
  moth: { pace: 0.03, hearts: 2, gun: { speed: 0.07, reloadTicks: 120 } },
  stag: { pace: 0.016, hearts: 12, gun: { speed: 0.06, shells: 3, reloadTicks: 110 } },
};
/** A new one joins every four missions. */
export const FOES: readonly Foe[] = [
  'stump',
  'beetle',
  'wasp',
  'spider',
  'snail',
  'hornet',
  'moth',
];

export const PERKS: Record<Perk, (tank: Tank) => void> = {
  bounce: ({ gun }) =>
    void Object.assign(gun, { bounces: gun.bounces + 1, speed: gun.speed * 1.15 }),
  fan: ({ gun }) =>
    void Object.assign(gun, {
      shells: gun.shells + 2,
      reloadTicks: Math.round(gun.reloadTicks * 1.5),
    }),
  speed: (tank) => void (tank.pace *= 1.25),
  rapid: ({ gun }) => void (gun.reloadTicks = Math.round(gun.reloadTicks * 0.6)),
  heart: (tank) =>
    void Object.assign(tank, {
      mostHearts: tank.mostHearts + 1,
      hearts: Math.min(tank.mostHearts + 1, tank.hearts + 2),
    }),
  heavy: ({ gun }) => void (gun.damage += 1),
};

export function tankOf(id: number, kind: Model | Foe, side: number, { x, y }: Vec): Tank {
  const { pace, hearts, gun } = SPECS[kind];
  const heading = x < 2 ? 0 : HEADINGS / 2;
  return {
    id,
    kind,
    side,
    x,
    y,
    heading,
    wanted: heading,
    isDriving: false,
    isAiming: false,
    pace,
    gun: { ...GUN, ...gun },
    hearts,
    mostHearts: hearts,
    reloadTicks: 0,
    safeTicks: 0,
  };
}

export function foesFor(level: number, room: number, rng: Rng): Foe[] {
  const known = FOES.slice(0, 2 + Math.floor(level / 4));
  const count = Math.min(8, 2 + Math.floor(0.7 * room + level / 7));
  const foes = range(count).map((index) =>
    index === 0 && room > 0 ? at(known, known.length - 1) : rng.pick(known),
  );
  return level % 8 === 0 && room === ROOMS - 1 ? ['stag', ...foes.slice(2)] : foes;
}
