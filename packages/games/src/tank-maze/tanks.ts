/** Every tank's figures, and the parts that change them. */
import type { Vec } from '@playloft/engine/rules';
import { HEADINGS } from '../kits/arcade/compass';
import type { Foe, Gun, Model, Perk, State, Tank, Trick } from './state';

/** In one room, wrecks and all, so that a queen's ants cannot be farmed for points. */
const MOST_TANKS = 20;

interface Spec {
  pace: number;
  hearts: number;
  gun: Partial<Gun>;
}

const GUN: Gun = { speed: 0.085, bounces: 1, reloadTicks: 34, shells: 1, damage: 1, tricks: [] };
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
  caterpillar: { pace: 0.016, hearts: 3, gun: { speed: 0.06, bounces: 0, reloadTicks: 200 } },
  stinkbug: { pace: 0.026, hearts: 1, gun: { speed: 0.06, bounces: 0, reloadTicks: 200 } },
  stag: { pace: 0.016, hearts: 12, gun: { speed: 0.06, shells: 3, reloadTicks: 110 } },
  ant: { pace: 0.036, hearts: 1, gun: { speed: 0.065, bounces: 0, reloadTicks: 150 } },
  pillbug: { pace: 0.016, hearts: 3, gun: { speed: 0.07, bounces: 0, reloadTicks: 170 } },
  nurse: { pace: 0.024, hearts: 4, gun: { speed: 0.05, bounces: 0, reloadTicks: 300 } },
  bombardier: { pace: 0.008, hearts: 3, gun: { lobs: true, reloadTicks: 480 } },
  firefly: {
    pace: 0.024,
    hearts: 2,
    gun: { speed: 0.045, bounces: 0, reloadTicks: 260, tricks: ['seek'] },
  },
  cocoon: { pace: 0, hearts: 5, gun: { speed: 0.05, shells: 2, reloadTicks: 220 } },
  queen: { pace: 0.01, hearts: 30, gun: { speed: 0.06, shells: 2, reloadTicks: 170 } },
  mantis: {
    pace: 0.03,
    hearts: 36,
    gun: { speed: 0.065, bounces: 0, shells: 7, reloadTicks: 170 },
  },
  goliath: { pace: 0.014, hearts: 40, gun: { lobs: true, shells: 3, reloadTicks: 260 } },
  emperor: {
    pace: 0.022,
    hearts: 50,
    gun: { speed: 0.05, bounces: 0, shells: 3, reloadTicks: 220, tricks: ['seek'] },
  },
};

function teach(trick: Trick): (tank: Tank) => void {
  return ({ gun }) => void (gun.tricks = [...gun.tricks, trick]);
}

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
  bark: (tank) => void (tank.bark = 1),
  burst: teach('burst'),
  thorn: teach('thorn'),
  seek: teach('seek'),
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
    bark: 0,
  };
}

/** A foe that joins in mid-fight, and takes a moment to get its bearings. */
export function hatch(state: State, kind: Foe, spot: Vec): void {
  if (state.tanks.length < MOST_TANKS)
    state.tanks.push({
      ...tankOf(state.tanks.length, kind, 1, spot),
      reloadTicks: 90,
      safeTicks: 30,
    });
}
