/** The tour of six courts, and what each of its rounds asks for. Distances are in metres. */
import { at, range, type Rng } from '@playloft/engine/rules';

/** A round is copied into the state, so here its lesson is only marked. The view translates it. */
const t = (english: string): string => english;

export type CourtName = 'pier' | 'alley' | 'rooftop' | 'lake' | 'moon' | 'arena';

export interface Round {
  court: CourtName;
  /** Said before its first basket. */
  lesson: string;
  distance: number;
  /** How far to either side the hoop may stand. */
  spread?: number;
  /** The strongest wind, in metres a second squared. */
  wind?: number;
  /** How far the hoop slides from side to side, and bobs up and down. */
  slide?: number;
  bob?: number;
  /** A basket off the backboard pays most. */
  bank?: boolean;
  guard?: 'drone' | 'defender';
  /** How fast the ball flies and falls, where 1 is as on Earth. */
  pace?: number;
}

export const BASKETS_PER_ROUND = 3;

export const ROUNDS: readonly Round[] = [
  { court: 'pier', lesson: t('Swipe up to the hoop'), distance: 4.4 },
  {
    court: 'pier',
    lesson: t('A sea breeze: aim into the wind'),
    distance: 4.6,
    spread: 0.6,
    wind: 1.1,
  },
  {
    court: 'alley',
    lesson: t('Throw long: in off the target pays triple'),
    distance: 4.4,
    bank: true,
  },
  { court: 'alley', lesson: t('Now bank it from the side'), distance: 5, spread: 1, bank: true },
  {
    court: 'rooftop',
    lesson: t('Time your throw to miss the drone'),
    distance: 4.8,
    guard: 'drone',
  },
  {
    court: 'rooftop',
    lesson: t('It is gusty up here'),
    distance: 5.4,
    spread: 0.6,
    wind: 1.6,
    guard: 'drone',
  },
  { court: 'lake', lesson: t('The hoop is on skates: aim ahead of it'), distance: 4.8, slide: 0.8 },
  { court: 'lake', lesson: t('A blizzard is blowing'), distance: 5.2, slide: 0.9, wind: 2 },
  {
    court: 'moon',
    lesson: t('Low gravity: the ball takes its time'),
    distance: 5,
    spread: 0.9,
    bob: 0.3,
    pace: 0.6,
  },
  {
    court: 'moon',
    lesson: t('The hoop is adrift: aim well ahead'),
    distance: 5.4,
    slide: 0.8,
    bob: 0.2,
    pace: 0.6,
  },
  {
    court: 'arena',
    lesson: t('Throw as the defender comes down'),
    distance: 6,
    spread: 0.8,
    guard: 'defender',
  },
  {
    court: 'arena',
    lesson: t('All-star: last as long as you can'),
    distance: 6,
    slide: 1,
    bob: 0.2,
    bank: true,
    guard: 'defender',
  },
];

/** What the mystery tour makes its rounds from.  */
const TWISTS = {
  wind: { lesson: t('Aim into the wind'), wind: 1.5 },
  slide: { lesson: t('The hoop slides: aim ahead of it'), slide: 0.8 },
  bob: { lesson: t('The hoop bobs up and down'), bob: 0.25 },
  bank: { lesson: t('Throw long: in off the target pays triple'), bank: true },
  drone: { lesson: t('Time your throw to miss the drone'), guard: 'drone' },
  defender: { lesson: t('Throw as the defender comes down'), guard: 'defender' },
} as const;
type Twist = keyof typeof TWISTS;

const COURT_NAMES: readonly CourtName[] = ['pier', 'alley', 'rooftop', 'lake', 'moon', 'arena'];
const TWIST_NAMES: readonly Twist[] = ['wind', 'slide', 'bob', 'bank', 'drone', 'defender'];

export interface Dealt {
  court: CourtName;
  twists: Twist[];
}

/** Every mixture of twists comes once, and the simple ones first. */
export function dealRounds(rng: Rng): Dealt[] {
  const courts = [
    ...rng.shuffled(COURT_NAMES.slice(0, -1)),
    at(COURT_NAMES, COURT_NAMES.length - 1),
  ];
  const mixtures = range(1 << TWIST_NAMES.length)
    .map((bits) => rng.shuffled(TWIST_NAMES.filter((_, bit) => bits & (1 << bit))))
    .filter((twists) => !(twists.includes('drone') && twists.includes('defender')));
  return rng
    .shuffled(mixtures)
    .sort((one, other) => one.length - other.length)
    .map((twists, index) => ({ court: at(courts, Math.floor(index / 2) % courts.length), twists }));
}

function roundFrom({ court, twists }: Dealt, index: number): Round {
  const plain = {
    court,
    lesson: t('Swipe up to the hoop'),
    distance: Math.min(6, 4.6 + 0.1 * index),
    spread: 0.5,
    pace: court === 'moon' ? 0.6 : 1,
  };
  return twists.reduce<Round>((round, twist) => ({ ...round, ...TWISTS[twist] }), plain);
}

/** Counts from 0, and goes on past the last round, which repeats ever faster. */
export function roundIndexAt(baskets: number): number {
  return Math.floor(baskets / BASKETS_PER_ROUND);
}

export function roundAt(baskets: number, deal?: readonly Dealt[]): Round {
  const index = Math.min((deal ?? ROUNDS).length - 1, roundIndexAt(baskets));
  return deal ? roundFrom(at(deal, index), index) : at(ROUNDS, index);
}

export function isMoving({ slide, bob, guard }: Round): boolean {
  return slide !== undefined || bob !== undefined || guard !== undefined;
}
