/** The paths that squadrons fly. Each gives a ship's place from its number and its age in ticks. */
import { cos, PI, sin, TAU, vec, type Vec } from '@playloft/engine/rules';

export const FIELD = { width: 380, height: 520 };

export interface Formation {
  ships: number;
  /** They have left the field by then. */
  lifeTicks: number;
  placeOf(this: void, ship: number, age: number): Vec;
}

const MIDDLE = FIELD.width / 2;
const ABOVE = -40;

/** Comes down to `y`, hangs there, and then dives away. */
function hover(age: number, y: number, stayTicks: number): number {
  const arrival = 1 - Math.min(1, age / 70);
  const dive = Math.max(0, age - stayTicks);
  return y - (y - ABOVE + 80) * arrival * arrival + 0.025 * dive * dive;
}

export const FORMATIONS = {
  line: {
    ships: 5,
    lifeTicks: 440,
    placeOf: (ship, age) => ({
      x: MIDDLE + (ship - 2) * 48 + 45 * sin(age / 60),
      y: ABOVE + 1.4 * age,
    }),
  },
  vee: {
    ships: 7,
    lifeTicks: 440,
    placeOf: (ship, age) => ({
      x: MIDDLE + 30 + (ship - 3) * 38,
      y: ABOVE + 1.6 * age - 30 * Math.abs(ship - 3),
    }),
  },
  snake: {
    ships: 8,
    lifeTicks: 520,
    placeOf: (ship, age) => ({
      x: MIDDLE + 120 * sin((age - 18 * ship) / 42),
      y: ABOVE + 1.6 * (age - 18 * ship),
    }),
  },
  swoop: {
    ships: 6,
    lifeTicks: 330,
    placeOf(ship, age) {
      const turn = Math.max(0, (age - 20 * ship) / 66);
      return { x: MIDDLE - 160 * cos(turn), y: ABOVE + 330 * sin(Math.min(turn, PI)) };
    },
  },
  ring: {
    ships: 8,
    lifeTicks: 620,
    placeOf: (ship, age) =>
      vec.add(
        { x: MIDDLE - 30, y: hover(age, 150, 440) },
        vec.fromAngle((ship * TAU) / 8 + age / 55, 78),
      ),
  },
  grid: {
    ships: 10,
    lifeTicks: 680,
    placeOf: (ship, age) => ({
      x: MIDDLE + ((ship % 5) - 2) * 52 + 55 * sin(age / 70),
      y: hover(age, ship < 5 ? 125 : 75, 340 + 18 * ship),
    }),
  },
  pair: {
    ships: 2,
    lifeTicks: 680,
    placeOf: (ship, age) => ({
      x: MIDDLE + (ship * 2 - 1) * (85 + 30 * sin(age / 80)),
      y: hover(age, 110, 500),
    }),
  },
  rain: {
    ships: 7,
    lifeTicks: 480,
    placeOf: (ship, age) => ({ x: 40 + ((ship * 3) % 7) * 50, y: ABOVE + 2.3 * (age - 32 * ship) }),
  },
  flagship: {
    ships: 1,
    lifeTicks: Number.MAX_SAFE_INTEGER,
    placeOf: (_ship, age) => ({
      x: MIDDLE + 95 * sin(age / 90),
      y: hover(age, 110, Infinity) + 14 * sin(age / 37),
    }),
  },
} satisfies Record<string, Formation>;

export type FormationName = keyof typeof FORMATIONS;
