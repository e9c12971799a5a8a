/** The one line that teaches, each step of the first minutes in its turn. */
import { at } from '@playloft/engine/rules';
import { isBugInSight } from '../deeds';
import { FIND_LEVEL, flowOf, managerCost, openingCost, upgradeCost } from '../economy';
import { t } from '../messages';
import { CART, FIRST_SHAFT, LIFT, type Mine, shaftCount } from '../mine';
import { hasWork } from '../trips';
import { isTimeToMoveOn } from './orders';

/** `key` is the id of the key for the hand to point at. */
type Advice = { words: string; key?: string } | undefined;

const SENDING = [
  t('Tap the cart to sell the ore'),
  t('Tap the lift to fetch the ore'),
  t('Tap the mole to dig'),
];

function firstSteps(mine: Mine): Advice {
  const first = [FIRST_SHAFT, LIFT, CART].filter((index) => !at(mine.stations, index).isManaged);
  const [next] = first;
  if (next === undefined) return undefined;
  if (mine.cash >= managerCost(next)) {
    return { words: t('Hire a manager, who does the tapping for you'), key: `hire ${next}` };
  }
  const idle = first.findLast(
    (index) => at(mine.stations, index).step === 0 && hasWork(mine, index),
  );
  if (idle === undefined) return { words: t('Tap a crew at work to hurry it') };
  return { words: at(SENDING, idle), key: `crew ${idle}` };
}

function spending(mine: Mine): Advice {
  const { slowest } = flowOf(mine);
  const station = slowest === 'shafts' ? FIRST_SHAFT : slowest;
  const key = mine.cash >= upgradeCost(mine, station, 1) ? `upgrade ${station}` : undefined;
  if (slowest === 'shafts') {
    return {
      words: t('Something is buried here. Reach level {level} to uncover it', {
        level: FIND_LEVEL,
      }),
      key,
    };
  }
  return {
    words:
      slowest === LIFT
        ? t('The lift is slowest, so level it up')
        : t('The cart is slowest, so level it up'),
    key,
  };
}

export function adviceFor(mine: Mine): Advice {
  if (mine.minesLeft > 0) return undefined;
  if (mine.finds.length === 0) return firstSteps(mine) ?? spending(mine);
  if (shaftCount(mine) === 1) {
    const canDig = mine.cash >= (openingCost(mine) ?? Infinity);
    return canDig
      ? { words: t('Dig deeper for richer ore'), key: 'dig' }
      : { words: t('Save up to dig deeper') };
  }
  if (isBugInSight(mine)) return { words: t('Catch the glow bug!') };
  if (isTimeToMoveOn(mine))
    return { words: t('Slow going? A new mine brings stars and lasting bonuses') };
  return undefined;
}
