/** A hand counted out, point by point. */
import { range } from '@playloft/engine/rules';
import { box, centreOf, inset, type Pen, type Rect, xy } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { drawStillCard, readyButton } from '../../kits/cardroom/view/fittings';
import type { CardTable, TableStage } from '../../kits/cardroom/view/parts';
import { type Row, type Sheet, signed } from '../../kits/cardroom/view/sheet';
import { TONES } from '../../kits/cardroom/view/sitters';
import { type Card, markOf, nameOf } from '../../kits/cards/deck';
import { cardArea } from '../../kits/cards/view/cards';
import { type Combination, type Kind, pointsOf, showOf } from '../counting';
import { t } from '../messages';
import type { Move, Seen, Show } from '../state';

export type CribStage = TableStage<Seen, Move>;

export const NAMES: Record<Kind, string> = {
  fifteen: t('Fifteen'),
  pair: t('Pair'),
  run: t('Run', { context: 'of cards' }),
  flush: t('Flush'),
  nobs: t('Jack of the starter’s suit'),
  'thirty-one': t('Thirty-one'),
  go: t('Go', { context: 'cribbage' }),
  last: t('Last card'),
  heels: t('His heels'),
  muggins: t('Muggins!'),
};

const MOST_IN_A_ROW = 3;

function rowsOf(combinations: readonly Combination[]): Row[] {
  return [...new Set(combinations.map(({ kind }) => kind))].flatMap((kind) => {
    const alike = combinations.filter((one) => one.kind === kind);
    return range(Math.ceil(alike.length / MOST_IN_A_ROW)).map((row) => {
      const some = alike.slice(row * MOST_IN_A_ROW, (row + 1) * MOST_IN_A_ROW);
      const cards = listed(
        ...some.map((one) => one.cards.map(markOf).join(kind === 'fifteen' ? '+' : '-')),
      );
      const label =
        kind === 'nobs' || kind === 'flush'
          ? NAMES[kind]
          : t('{name}: {cards}', { name: NAMES[kind], cards });
      return { label, cells: [signed(pointsOf(some))] };
    });
  });
}

function titleOf({ state }: CribStage, table: CardTable, { seat, isCrib }: Show): string {
  if (seat === state.party.you) return isCrib ? t('Your crib') : t('Your hand');
  const name = table.nameOf(seat);
  return isCrib ? t('{name}’s crib', { name }) : t('{name}’s hand', { name });
}

export function showSheet(stage: CribStage, table: CardTable): Sheet | undefined {
  const { show, starter } = stage.state;
  if (!show || starter === null || show.claimed === null) return undefined;
  const combinations = showOf(show.cards, starter, show.isCrib);
  const missed = pointsOf(combinations) - show.claimed;
  const five: Card[] = [...show.cards, starter];
  const draw = (pen: Pen, area: Rect): void =>
    five.forEach((card, index) => {
      const spot = xy(
        centreOf(area).x + (index - 2) * 56 + (card === starter ? 10 : -4),
        centreOf(area).y,
      );
      if (card === starter) box(pen, inset(cardArea(spot, 50), -3), 8, TONES.gold);
      drawStillCard(stage, pen, table, card, spot, 50);
    });
  return {
    title: titleOf(stage, table, show),
    picture: { height: 80, words: listed(...five.map(nameOf)), draw },
    rows: [
      ...rowsOf(combinations),
      ...(missed > 0
        ? [{ label: t('Missed, and pegged by the other'), cells: [signed(-missed)] }]
        : []),
      {
        label: combinations.length > 0 ? t('Total') : t('Nothing scores'),
        cells: [String(show.claimed)],
        isSum: true,
      },
    ],
    button: readyButton(stage, table, show.isCrib ? t('Next deal') : t('Next')),
  };
}

export function crammer(): Sheet {
  const rows: [string, string, string][] = [
    [NAMES.fifteen, '2', '2'],
    [NAMES.pair, '2', '2'],
    [t('Three alike'), '6', '6'],
    [t('Four alike'), '12', '12'],
    [t('Run, a card'), '1', '1'],
    [NAMES['thirty-one'], '2', '–'],
    [t('Go, or last'), '1', '–'],
    [NAMES.flush, '–', '4–5'],
    [t('Starter’s jack'), '–', '1'],
  ];
  return {
    title: t('What scores'),
    heads: [t('In play'), t('In the show')],
    rows: rows.map(([label, ...cells]) => ({ label, cells })),
  };
}
