/** The enemy's ships, and the volleys that they fire. */
import { PI, range, TAU } from '@playloft/engine/rules';

export interface Volley {
  /** Directions, where 0 is right and a quarter turn is down. */
  angles: number[];
  speed: number;
}

interface Class {
  hull: number;
  radius: number;
  points: number;
  reloadTicks: number;
  /** `aim` points at the player, and `round` counts the volleys. */
  volley?(this: void, aim: number, round: number): Volley;
}

const DOWN = PI / 2;
const fan = (middle: number, count: number, gap: number, speed: number): Volley => ({
  angles: range(count).map((shot) => middle + (shot - (count - 1) / 2) * gap),
  speed,
});
const wheel = (turn: number, count: number, speed: number): Volley =>
  fan(turn, count, TAU / count, speed);

export const CLASSES = {
  drone: { hull: 2, radius: 15, points: 20, reloadTicks: 1 },
  rock: { hull: 7, radius: 19, points: 15, reloadTicks: 1 },
  wasp: { hull: 3, radius: 15, points: 30, reloadTicks: 190, volley: (aim) => fan(aim, 1, 0, 2.3) },
  manta: { hull: 6, radius: 19, points: 50, reloadTicks: 170, volley: () => fan(DOWN, 2, 0.5, 2) },
  beetle: {
    hull: 30,
    radius: 26,
    points: 150,
    reloadTicks: 100,
    volley: (aim) => fan(aim, 3, 0.34, 2.1),
  },
  orb: {
    hull: 26,
    radius: 22,
    points: 200,
    reloadTicks: 110,
    volley: (_aim, round) => wheel(round * 0.3, 10, 1.6),
  },
  crab: {
    hull: 330,
    radius: 52,
    points: 1500,
    reloadTicks: 60,
    volley: (aim, round) => (round % 3 ? fan(aim, 3, 0.3, 2.3) : fan(DOWN, 8, 0.32, 1.8)),
  },
  squid: {
    hull: 460,
    radius: 50,
    points: 2000,
    reloadTicks: 22,
    volley: (aim, round) => (round % 8 ? wheel(round * 0.33, 4, 1.8) : fan(aim, 3, 0.2, 2.6)),
  },
  hornet: {
    hull: 560,
    radius: 52,
    points: 2500,
    reloadTicks: 24,
    volley: (aim, round) =>
      round % 6 < 3 ? fan(aim, 1, 0, 3.2) : fan(DOWN + 0.2 * (round % 2), 5, 0.48, 1.9),
  },
  queen: {
    hull: 760,
    radius: 58,
    points: 4000,
    reloadTicks: 40,
    volley: (aim, round) => (round % 2 ? wheel(round * 0.17, 16, 1.6) : fan(aim, 3, 0.26, 2.6)),
  },
} satisfies Record<string, Class>;

export type Kind = keyof typeof CLASSES;

export const classOf = (kind: Kind): Class => CLASSES[kind];
