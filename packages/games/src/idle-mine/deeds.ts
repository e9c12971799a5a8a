/** What the player can do. Each is false, and changes nothing, when she cannot. */
import { at, range, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import * as economy from './economy';
import {
  type Bonus,
  type Cue,
  FIRST_SHAFT,
  type Mine,
  MOST_LEVELS,
  newStation,
  shaftCount,
} from './mine';
import { earn, hasWork, stepStation } from './trips';

export const BUG_VISIT_TICKS = 14 * TICKS_PER_SECOND;
export const WHISTLE_REST_TICKS = 180 * TICKS_PER_SECOND;
const WHISTLE_TICKS = 30 * TICKS_PER_SECOND;
const HURRY_TICKS = TICKS_PER_SECOND;
const SECONDS_AN_HOUR = 3600;

export function freshGround(): Pick<
  Mine,
  'cash' | 'liftFloors' | 'whistleTicks' | 'whistleRestTicks'
> {
  return { cash: 0, liftFloors: 1, whistleTicks: 0, whistleRestTicks: 0 };
}

function pay(mine: Mine, cost: number | undefined): boolean {
  if (cost === undefined || cost > mine.cash) return false;
  mine.cash -= cost;
  return true;
}

/** Sends a resting crew on its trip, and hurries one that is on its way. */
export function urge(mine: Mine, index: number, world: World<Cue>): boolean {
  const crew = at(mine.stations, index);
  if (crew.step > 0) crew.hurryTicks = HURRY_TICKS * (1 + economy.perkCount(mine, 'hurry'));
  else if (hasWork(mine, index)) stepStation(mine, index, world);
  else return false;
  world.cue({ kind: 'urged', station: index });
  return true;
}

export function hire(mine: Mine, index: number, { cue }: World<Cue>): boolean {
  const crew = at(mine.stations, index);
  if (crew.isManaged || !pay(mine, economy.managerCost(index))) return false;
  crew.isManaged = true;
  const managers = mine.stations.filter(({ isManaged }) => isManaged).length;
  cue({ kind: 'hired', station: index, managers });
  return true;
}

export function upgrade(mine: Mine, index: number, levels: number, { cue }: World<Cue>): boolean {
  const crew = at(mine.stations, index);
  const level = crew.level + levels;
  if (level > MOST_LEVELS || !pay(mine, economy.upgradeCost(mine, index, levels))) return false;
  const depth = index - FIRST_SHAFT;
  const isMilestone = depth >= 0 && economy.milestonesAt(level) > economy.milestonesAt(crew.level);
  crew.level = level;
  cue({ kind: 'upgraded', station: index, level, isMilestone });
  if (isMilestone && !mine.finds.includes(depth)) {
    mine.finds.push(depth);
    cue({ kind: 'found', depth, finds: mine.finds.length });
  }
  return true;
}

export function dig(mine: Mine, { cue }: World<Cue>): boolean {
  if (!pay(mine, economy.openingCost(mine))) return false;
  mine.stations.push(newStation(economy.comesManaged(mine, mine.stations.length)));
  cue({ kind: 'opened', depth: shaftCount(mine) - 1 });
  return true;
}

export function whistle(mine: Mine, { cue }: World<Cue>): boolean {
  const whistles = economy.perkCount(mine, 'whistle');
  if (whistles === 0 || mine.whistleRestTicks > 0) return false;
  mine.whistleTicks = WHISTLE_TICKS * whistles;
  mine.whistleRestTicks = WHISTLE_REST_TICKS;
  cue({ kind: 'whistled' });
  return true;
}

export function isBugInSight(mine: Mine): boolean {
  return mine.bugTicks > 0 && mine.bugTicks <= BUG_VISIT_TICKS;
}

export function catchBug(mine: Mine, { cue }: World<Cue>): boolean {
  if (!isBugInSight(mine)) return false;
  const worth = economy.bugWorth(mine);
  earn(mine, worth);
  mine.bugTicks = 0;
  cue({ kind: 'caught', worth });
  return true;
}

export function moveOn(mine: Mine, { cue }: World<Cue>): boolean {
  const stars = economy.starsDue(mine);
  if (stars < economy.LEAST_STARS) return false;
  mine.stars += stars;
  mine.starsAwarded += stars;
  mine.minesLeft += 1;
  Object.assign(mine, freshGround());
  mine.stations = range(FIRST_SHAFT + 1).map((index) =>
    newStation(economy.comesManaged(mine, index)),
  );
  cue({ kind: 'moved', stars });
  return true;
}

export function improve(mine: Mine, bonus: Bonus, { cue }: World<Cue>): boolean {
  const cost = economy.bonusCost(mine, bonus);
  if (cost === undefined || cost > mine.stars) return false;
  mine.stars -= cost;
  mine.bonuses[bonus] += 1;
  for (const [index, crew] of mine.stations.entries()) {
    crew.isManaged ||= economy.comesManaged(mine, index);
  }
  cue({ kind: 'improved' });
  return true;
}

export function comeBack(mine: Mine, seconds: number, { cue }: World<Cue>): boolean {
  const worked = Math.min(seconds, economy.hoursOfNightShift(mine) * SECONDS_AN_HOUR);
  const worth = economy.flowOf(mine, 'managed').perSecond * worked;
  earn(mine, worth);
  mine.whistleRestTicks = Math.max(0, mine.whistleRestTicks - seconds * TICKS_PER_SECOND);
  cue({ kind: 'returned', seconds: worked, worth });
  return true;
}
