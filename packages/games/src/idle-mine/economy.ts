/**
 * Every price and rate. Each depth yields 12 times the last and costs 18 times as much, so each
 * takes half as long again, until the stars from a new mine make up for it.
 */
import { at, range, sum } from '@playloft/engine/rules';
import { DEPTHS, type Perk } from './depths';
import { type Bonus, CART, FIRST_SHAFT, LIFT, type Mine, MOST_LEVELS, shaftCount } from './mine';

const YIELD_A_DEPTH = 12;
const COST_A_DEPTH = 18;
/** Below this depth each costs more again, so that the last are an evening's work. */
const HARD_ROCK = { from: 7, growth: 1.22 };
const SHAFT = { rate: 2, cost: 6, costGrowth: 1.14, manager: 15, opening: 14 };
const HAULAGE = { rate: 4, rateGrowth: 1.25, cost: 9, costGrowth: 1.305, manager: 25 };

/** A shaft's yield doubles at each of these levels. The first uncovers its find. */
export const MILESTONES = [10, 25, 50, 75, 100, 150, 200];
export const FIND_LEVEL = at(MILESTONES, 0);
const EARNINGS_FOR_A_STAR = 2000;
/** A smaller award would not be worth starting again for. */
export const LEAST_STARS = 5;

export const BONUS_TERMS: Record<Bonus, { cost: number; growth: number; most: number }> = {
  picks: { cost: 2, growth: 2.6, most: 30 },
  crew: { cost: 2, growth: 8, most: 5 },
  haggling: { cost: 4, growth: 5, most: 8 },
  night: { cost: 3, growth: 5, most: 5 },
  jar: { cost: 3, growth: 6, most: 6 },
};

/** By multiplication alone, which every JavaScript engine rounds alike. */
export function power(base: number, times: number): number {
  if (times < 1) return 1;
  const half = power(base, Math.floor(times / 2));
  return times % 2 === 0 ? half * half : half * half * base;
}

export function perkCount({ finds }: Mine, perk: Perk): number {
  return finds.filter((depth) => at(DEPTHS, depth).perk === perk).length;
}

export function milestonesAt(level: number): number {
  return MILESTONES.filter((milestone) => level >= milestone).length;
}

/** The worth that a station handles in a second of work. */
export function rateOf(mine: Mine, index: number, level = at(mine.stations, index).level): number {
  const fortune = power(1.5, mine.bonuses.picks) * power(1.2, perkCount(mine, 'ore'));
  if (index < FIRST_SHAFT) {
    const gearing = power(1.3, perkCount(mine, 'haul'));
    return fortune * gearing * HAULAGE.rate * power(HAULAGE.rateGrowth, level - 1);
  }
  const richness = power(YIELD_A_DEPTH, index - FIRST_SHAFT);
  return fortune * SHAFT.rate * richness * level * power(2, milestonesAt(level));
}

export interface Flow {
  perSecond: number;
  /** What holds the rest back. */
  slowest: typeof CART | typeof LIFT | 'shafts';
}

/** What reaches the shop: with everyone at work, or with only those who have a manager. */
export function flowOf(mine: Mine, who: 'everyone' | 'managed' = 'everyone'): Flow {
  const rates = mine.stations.map(({ isManaged }, index) =>
    isManaged || who === 'everyone' ? rateOf(mine, index) : 0,
  );
  const dug = sum(rates.slice(FIRST_SHAFT));
  const perSecond = Math.min(dug, at(rates, LIFT), at(rates, CART));
  if (perSecond === dug) return { perSecond, slowest: 'shafts' };
  return { perSecond, slowest: perSecond === rates[LIFT] ? LIFT : CART };
}

function dearness(index: number): number {
  const depth = index - FIRST_SHAFT;
  return power(COST_A_DEPTH, depth) * power(HARD_ROCK.growth, depth - HARD_ROCK.from);
}

function levelCost(mine: Mine, index: number, level: number): number {
  const discount = power(0.85, mine.bonuses.haggling + perkCount(mine, 'thrift'));
  const { cost, costGrowth } = index < FIRST_SHAFT ? HAULAGE : SHAFT;
  return Math.ceil(discount * cost * dearness(index) * power(costGrowth, level - 1));
}

export function upgradeCost(mine: Mine, index: number, levels: number): number {
  const { level } = at(mine.stations, index);
  return sum(range(levels).map((extra) => levelCost(mine, index, level + extra)));
}

/** How many levels the cash would buy, up to `most`. */
export function affordableLevels(mine: Mine, index: number, most: number): number {
  const { level } = at(mine.stations, index);
  let cost = 0;
  let levels = 0;
  while (levels < most && level + levels < MOST_LEVELS) {
    cost += levelCost(mine, index, level + levels);
    if (cost > mine.cash) break;
    levels += 1;
  }
  return levels;
}

export function managerCost(index: number): number {
  return index < FIRST_SHAFT ? HAULAGE.manager : SHAFT.manager * dearness(index);
}

/** Undefined at the bottom of the world. */
export function openingCost(mine: Mine): number | undefined {
  if (shaftCount(mine) === DEPTHS.length) return undefined;
  return SHAFT.opening * dearness(mine.stations.length);
}

/** Undefined once it is at its best. */
export function bonusCost({ bonuses }: Mine, bonus: Bonus): number | undefined {
  const { cost, growth, most } = BONUS_TERMS[bonus];
  return bonuses[bonus] < most ? Math.round(cost * power(growth, bonuses[bonus])) : undefined;
}

/** Stars follow all that was ever earned, so leaving one mine after another gains nothing. */
export function starsDue(mine: Mine): number {
  const deserved = Math.sqrt(Math.sqrt(mine.earned / EARNINGS_FOR_A_STAR));
  const crowned = deserved * power(1.25, perkCount(mine, 'stars'));
  return Math.max(0, Math.floor(crowned) - mine.starsAwarded);
}

export function hoursOfNightShift(mine: Mine): number {
  return 2 * (1 + mine.bonuses.night + perkCount(mine, 'night'));
}

/** The loyal crew are the lift's and the cart's managers, and four more shafts' with each rank. */
export function comesManaged({ bonuses }: Mine, index: number): boolean {
  return bonuses.crew > 0 && index < FIRST_SHAFT + 4 * bonuses.crew;
}

export function bugWorth(mine: Mine): number {
  return flowOf(mine).perSecond * 20 * (perkCount(mine, 'bugs') + mine.bonuses.jar / 2);
}
