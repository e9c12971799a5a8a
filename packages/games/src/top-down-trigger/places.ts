/** Where the fight is held. Each place has its own cover, its own robots and a rule of its own. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import { FLOOR_PLANS, type Kind, WAVES } from './tuning';

export type PlaceId = 'factory' | 'depot' | 'greenhouse' | 'furnace';

export interface Reactor extends Vec {
  radius: number;
}

type Wave = Partial<Record<Kind, number>>;
type Plan = readonly (readonly [x: number, y: number, radius: number])[];

interface Place {
  /** Of the bonus for a wave. */
  worth: number;
  waves: readonly Wave[];
  plans: readonly (readonly Reactor[])[];
}

/** Each reactor has a twin across the middle of the floor. */
const twinned = (plan: Plan): Reactor[] =>
  plan.flatMap(([x, y, radius]) => [
    { x, y, radius },
    { x: -x, y: -y, radius },
  ]);

/** The factory's waves, with one more of a place's own robot in every third. */
function reinforced(...kinds: Kind[]): Wave[] {
  return WAVES.map((wave, index) => {
    const kind = at(kinds, index % kinds.length);
    return { ...wave, [kind]: (wave[kind] ?? 0) + 1 + Math.floor(index / 3) };
  });
}

export const PLACES: Record<PlaceId, Place> = {
  factory: { worth: 1, waves: WAVES, plans: FLOOR_PLANS.map(twinned) },
  depot: {
    worth: 2,
    waves: reinforced('sniper'),
    plans: [
      twinned([
        [0, -130, 30],
        [-170, -80, 30],
      ]),
      twinned([
        [-70, -150, 26],
        [70, -150, 26],
        [-190, 0, 36],
      ]),
      twinned([
        [-130, -130, 48],
        [150, -110, 24],
      ]),
      twinned([
        [-100, 0, 28],
        [-40, -180, 28],
        [180, -150, 28],
      ]),
    ],
  },
  greenhouse: {
    worth: 3,
    waves: reinforced('puffer', 'puffer', 'hive'),
    plans: [
      twinned([
        [-90, -90, 22],
        [90, -90, 22],
        [0, -195, 22],
        [-195, 0, 22],
      ]),
      twinned([
        [-120, -40, 40],
        [60, -170, 26],
        [-170, -185, 22],
      ]),
      twinned([
        [0, -110, 24],
        [-110, -180, 24],
        [110, -180, 24],
        [-180, -50, 24],
      ]),
      twinned([
        [-140, -100, 36],
        [140, -100, 36],
      ]),
    ],
  },
  furnace: {
    worth: 4,
    waves: reinforced('puffer', 'sniper', 'rammer'),
    plans: [
      twinned([[-160, -160, 36]]),
      twinned([
        [160, -160, 36],
        [-100, -100, 24],
      ]),
      twinned([
        [-160, -160, 30],
        [160, -160, 30],
      ]),
      twinned([[100, -100, 30]]),
    ],
  },
};

export const placeOf = (id: PlaceId = 'factory'): Place => PLACES[id];

/** In the depot, the share of her slide that a tick takes away. */
export const ICE_GRIP = 0.09;
/** In the greenhouse, a robot that is left alone mends by this share of its health each tick. */
export const MENDING = { afterTicks: 120, share: 0.003 };

export const VENT = { radius: 46, cycleTicks: 360, warningTicks: 70, blazeTicks: 60 };
export const VENTS: readonly Vec[] = range(4).map((index) => vec.fromAngle((index * TAU) / 4, 175));

/** The furnace's vents blaze in turn. Below 0 one is cold, from 0 it warns, and from 1 it burns. */
export function heatOf(vent: number, ticks: number): number {
  const left =
    VENT.cycleTicks - ((ticks + (vent * VENT.cycleTicks) / VENTS.length) % VENT.cycleTicks);
  return 1 + (VENT.blazeTicks - left) / VENT.warningTicks;
}
