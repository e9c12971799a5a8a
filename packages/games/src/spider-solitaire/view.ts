import type { Vec } from '@playloft/engine/rules';
import { type Stage, type StageSize, type View, xy } from '@playloft/engine/stage';
import { type PatienceCue, type PatienceMove, topOf } from '../kits/patience/patience';
import { columnsOf, type Layout, type Place, slotsFor } from '../kits/patience/view/layout';
import { createPatienceView } from '../kits/patience/view/table';
import { bot, isExhausted } from './bot';
import { t } from './messages';
import { COLUMNS, HOMES, laws, runsDone, type State, STOCK } from './rules';

export const PALETTE = { felt: '#53309c', back: '#14a89a' };

export function layoutFor(size: StageSize): Layout {
  const slots = slotsFor(size, COLUMNS.length);
  const byDeal = (index: number): Vec =>
    xy(Math.floor(index / COLUMNS.length) * slots.cardWidth * 0.2, 0);
  return {
    ...slots,
    places: [
      {
        name: t('Stock', { context: 'cards not yet dealt' }),
        kind: 'stock',
        at: slots.upper(0),
        offset: byDeal,
      },
      ...HOMES.map((home): Place => ({
        name: t('Finished run {home}', { home }),
        kind: 'home',
        at: slots.upper(home + 1),
      })),
      ...columnsOf(slots, COLUMNS.length),
    ],
  };
}

function whyNot(state: State, move: PatienceMove): string {
  if ('act' in move)
    return topOf(state, STOCK) === undefined ? t('No deals left') : t('Fill every column first');
  return move.to !== move.from && COLUMNS.includes(move.to)
    ? t('Must be one lower')
    : t('No place for it');
}

export function createView(stage: Stage<State, PatienceMove>): View<State, PatienceCue> {
  return createPatienceView(stage, {
    ...PALETTE,
    laws,
    layoutFor,
    whyNot,
    advise: bot,
    isStuck: (state) => topOf(state, STOCK) === undefined && isExhausted(state),
    lesson: t('Build runs from king down to ace'),
    caption: (state) =>
      t('Runs {count} of {total}', { count: runsDone(state), total: HOMES.length }),
    par: 150,
  });
}
