import { range } from '@playloft/engine/rules';
import { pressButton, type Stage, type StageSize, type View } from '@playloft/engine/stage';
import { legalShifts, type PatienceCue, type PatienceMove } from '../kits/patience/patience';
import { CASCADE_MS } from '../kits/patience/view/cascade';
import { columnsOf, type Layout, type Place, slotsFor } from '../kits/patience/view/layout';
import { createPatienceView } from '../kits/patience/view/table';
import { bot } from './bot';
import { CELLS, COLUMNS, FOUNDATIONS, laws, longestMove, type State } from './laws';
import { t } from './messages';
import type { Move } from './rules';
import { createPicker } from './view/picker';

export const PALETTE = { felt: '#1763b8', back: '#ff8a2a' };

export function layoutFor(size: StageSize): Layout {
  const slots = slotsFor(size, COLUMNS.length);
  return {
    ...slots,
    places: [
      ...CELLS.map((cell): Place => ({
        name: t('Cell {cell}', { cell: cell + 1 }),
        kind: 'cell',
        at: slots.upper(cell),
        mark: t('Free', { context: 'an empty cell' }),
      })),
      ...range(4).map((pile): Place => ({
        name: t('Foundation {foundation}', { foundation: pile + 1 }),
        kind: 'home',
        at: slots.upper(pile + 4),
        mark: 'A',
      })),
      ...columnsOf(slots, COLUMNS.length),
    ],
  };
}

function whyNot(state: State, move: PatienceMove): string | undefined {
  if ('act' in move) return undefined;
  const room = longestMove(state, move.to);
  if (move.count > room) return t('Room to move only {room}', { room });
  if (move.to === move.from) return t('No place for it');
  if (CELLS.includes(move.to)) return t('A cell holds one card');
  return FOUNDATIONS.includes(move.to)
    ? t('Same suit, up from the ace')
    : t('One lower, other colour');
}

export function createView(stage: Stage<State, Move>): View<State, PatienceCue> {
  const picker = createPicker(stage);
  const table = createPatienceView(stage, {
    ...PALETTE,
    laws,
    layoutFor,
    whyNot,
    advise: bot,
    isStuck: (state) => legalShifts(laws, state).length === 0,
    lesson: t('Free the aces. Each cell holds one card'),
    caption: ({ deal }) => t('Deal {number}', { number: String(deal) }),
    par: 70,
  });
  return {
    ...table,
    draw(pen, frame) {
      table.draw(pen, frame);
      picker.draw(pen);
    },
    press: (point) =>
      pressButton(stage, picker.buttons(), point) || picker.isOpen()
        ? undefined
        : table.press?.(point),
    key: (input) => (picker.isOpen() ? picker.key(input) : table.key?.(input) === true),
    targets: () => [...(picker.isOpen() ? [] : (table.targets?.() ?? [])), ...picker.buttons()],
    coach: () => (picker.isOpen() ? undefined : table.coach?.()),
    endHoldMs: CASCADE_MS,
  };
}
