import { at, range, type Vec } from '@playloft/engine/rules';
import { type Stage, type StageSize, type View, xy } from '@playloft/engine/stage';
import { type PatienceCue, type PatienceMove, topOf } from '../kits/patience/patience';
import { columnsOf, type Layout, type Place, slotsFor } from '../kits/patience/view/layout';
import { createPatienceView } from '../kits/patience/view/table';
import { COLUMNS, FOUNDATIONS, laws, type State, STOCK, WASTE } from './laws';
import { t } from './messages';
import { advise, isStuck } from './strategy';

export const PALETTE = { felt: '#12854f', back: '#d62852' };

export function layoutFor(size: StageSize, { drawCount }: State): Layout {
  const slots = slotsFor(size, COLUMNS.length);
  const fanned = (index: number, count: number): Vec =>
    xy(Math.max(0, index - Math.max(0, count - drawCount)) * slots.cardWidth * 0.48, 0);
  return {
    ...slots,
    places: [
      {
        name: t('Stock', { context: 'cards not yet dealt' }),
        kind: 'stock',
        at: slots.upper(0),
        mark: t('Again', { context: 'deal again' }),
        offset: (index) => xy(0, -Math.floor(index / 6)),
      },
      {
        name: t('Waste', { context: 'cards turned over' }),
        kind: 'waste',
        at: slots.upper(1),
        offset: fanned,
      },
      ...range(4).map((pile): Place => ({
        name: t('Foundation {foundation}', { foundation: pile + 1 }),
        kind: 'home',
        at: slots.upper(pile + 3),
        mark: 'A',
      })),
      ...columnsOf(slots, COLUMNS.length, 'K'),
    ],
  };
}

function whyNot(state: State, move: PatienceMove): string {
  if ('act' in move) return t('The stock is used up');
  if (move.to === move.from || move.to <= WASTE) return t('No place for it');
  if (FOUNDATIONS.includes(move.to)) return t('Same suit, up from the ace');
  return topOf(state, move.to) === undefined ? t('Only a king') : t('One lower, other colour');
}

export function createView(stage: Stage<State, PatienceMove>): View<State, PatienceCue> {
  return createPatienceView(stage, {
    ...PALETTE,
    laws,
    layoutFor,
    advise,
    isStuck,
    whyNot,
    lesson: t('Build down, red on black on red'),
    caption: (state) => t('Stock {count}', { count: at(state.piles, STOCK).length }),
    par: 130,
  });
}
