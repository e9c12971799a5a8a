/** An attentive player with one finger: a tap a second, spent on whatever holds the mine back. */
import { at, type Bot, maxBy, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { isBugInSight } from './deeds';
import * as economy from './economy';
import { BONUSES, FIRST_SHAFT, type Mine, shaftCount } from './mine';
import type { Move } from './rules';
import { hasWork } from './trips';

/** It saves up for a shaft that is no further off than this. */
const PATIENCE_SECONDS = 45;

function bestToUpgrade(mine: Mine): number {
  const { slowest } = economy.flowOf(mine);
  if (slowest !== 'shafts') return slowest;
  const shafts = range(shaftCount(mine)).map((depth) => FIRST_SHAFT + depth);
  const gainForCost = (index: number): number => {
    const next = economy.rateOf(mine, index, at(mine.stations, index).level + 1);
    return (next - economy.rateOf(mine, index)) / economy.upgradeCost(mine, index, 1);
  };
  return maxBy(shafts, gainForCost) ?? FIRST_SHAFT;
}

function purchase(mine: Mine): Move | undefined {
  const unmanaged = mine.stations.findLastIndex(({ isManaged }) => !isManaged);
  if (unmanaged >= 0) {
    const canHire = mine.cash >= economy.managerCost(unmanaged);
    return canHire ? { do: 'hire', station: unmanaged } : undefined;
  }
  const opening = economy.openingCost(mine) ?? Infinity;
  const hasLookedAround = mine.finds.includes(shaftCount(mine) - 1);
  if (hasLookedAround && mine.cash >= opening) return { do: 'dig' };
  const soon = mine.cash + economy.flowOf(mine).perSecond * PATIENCE_SECONDS;
  const isSaving = hasLookedAround && soon >= opening && mine.cash * 20 >= opening;
  const station = bestToUpgrade(mine);
  const levels = economy.affordableLevels(mine, station, 5);
  return levels > 0 && !isSaving ? { do: 'upgrade', station, levels } : undefined;
}

export const bot: Bot<Mine, Move> = (mine) => {
  if (mine.ticks % TICKS_PER_SECOND !== 0) return undefined;
  if (isBugInSight(mine)) return { do: 'catch' };
  const canWhistle = economy.perkCount(mine, 'whistle') > 0 && mine.whistleRestTicks === 0;
  if (canWhistle) return { do: 'whistle' };
  const bonus = BONUSES.find((name) => (economy.bonusCost(mine, name) ?? Infinity) <= mine.stars);
  if (bonus) return { do: 'improve', bonus };
  const isWorthLeaving = economy.starsDue(mine) >= Math.max(12, 4 * mine.starsAwarded);
  if (isWorthLeaving && mine.finds.includes(shaftCount(mine) - 1)) return { do: 'move-on' };

  const station = mine.stations.findIndex(
    ({ step, isManaged }, index) => step === 0 && !isManaged && hasWork(mine, index),
  );
  return purchase(mine) ?? (station >= 0 ? { do: 'urge', station } : undefined);
};
