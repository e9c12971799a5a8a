/** The one line that teaches, each step of the first minutes in its turn. */
import { at } from '@playloft/engine/rules';
import { isBugInSight } from '../deeds';
import { FIND_LEVEL, flowOf, managerCost, openingCost, upgradeCost } from '../economy';
import { CART, FIRST_SHAFT, LIFT, type Mine, shaftCount } from '../mine';
import { hasWork } from '../trips';
import { isTimeToMoveOn, nameOf } from './orders';

/** `key` is the id of the key for the hand to point at. */
type Advice = { words: string; key?: string } | undefined;

const SENDING = [
  'Tap the cart to sell the ore',
  'Tap the lift to fetch the ore',
  'Tap the mole to dig',
];

function firstSteps(mine: Mine): Advice {
  const first = [FIRST_SHAFT, LIFT, CART].filter((index) => !at(mine.stations, index).isManaged);
  const [next] = first;
  if (next === undefined) return undefined;
  if (mine.cash >= managerCost(next)) {
    return { words: 'Hire a manager, who does the tapping for you', key: `hire ${next}` };
  }
  const idle = first.findLast(
    (index) => at(mine.stations, index).step === 0 && hasWork(mine, index),
  );
  if (idle === undefined) return { words: 'Tap a crew at work to hurry it' };
  return { words: at(SENDING, idle), key: `crew ${idle}` };
}

function spending(mine: Mine): Advice {
  const { slowest } = flowOf(mine);
  const station = slowest === 'shafts' ? FIRST_SHAFT : slowest;
  const key = mine.cash >= upgradeCost(mine, station, 1) ? `upgrade ${station}` : undefined;
  if (slowest === 'shafts') {
    return { words: `Something is buried here. Reach level ${FIND_LEVEL} to uncover it`, key };
  }
  return { words: `The ${nameOf(slowest).toLowerCase()} is slowest, so level it up`, key };
}

export function adviceFor(mine: Mine): Advice {
  if (mine.minesLeft > 0) return undefined;
  if (mine.finds.length === 0) return firstSteps(mine) ?? spending(mine);
  if (shaftCount(mine) === 1) {
    const canDig = mine.cash >= (openingCost(mine) ?? Infinity);
    return canDig
      ? { words: 'Dig deeper for richer ore', key: 'dig' }
      : { words: 'Save up to dig deeper' };
  }
  if (isBugInSight(mine)) return { words: 'Catch the glow bug!' };
  if (isTimeToMoveOn(mine))
    return { words: 'Slow going? A new mine brings stars and lasting bonuses' };
  return undefined;
}
