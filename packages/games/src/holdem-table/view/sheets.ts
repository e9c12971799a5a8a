/** A showdown pot by pot, and the order of the hands. */
import { at } from '@playloft/engine/rules';
import { centreOf, type Pen, type Rect, text, xy } from '@playloft/engine/stage';
import { formatNumber, listed } from '@playloft/engine/words';
import { drawStillCard, readyButton } from '../../kits/cardroom/view/fittings';
import type { CardTable } from '../../kits/cardroom/view/parts';
import type { Sheet } from '../../kits/cardroom/view/sheet';
import { TONES } from '../../kits/cardroom/view/sitters';
import { cardsOf, markOf, nameOf } from '../../kits/cards/deck';
import { contenders } from '../betting';
import { CATEGORIES, type Category, categoryOf } from '../hands';
import { t } from '../messages';
import { type PokerStage, winningCards } from './cloth';

export const HAND_NAMES: Record<Category, string> = {
  high: t('High card'),
  pair: t('Pair'),
  twoPair: t('Two pair'),
  trips: t('Three of a kind'),
  straight: t('Straight'),
  flush: t('Flush'),
  fullHouse: t('Full house'),
  quads: t('Four of a kind'),
  straightFlush: t('Straight flush'),
};

const EXAMPLES = [
  'KS',
  'JD JC',
  'TH TS 4C 4D',
  '7C 7D 7S',
  '5C 6D 7S 8H 9C',
  '2H 6H 9H JH KH',
  'QC QD QS 3H 3C',
  '8C 8D 8H 8S',
  '5S 6S 7S 8S 9S',
];
const EXAMPLE_HEIGHT = 56;

export function showdownSheet(stage: PokerStage, table: CardTable): Sheet | undefined {
  const { state } = stage;
  const { step, pots, shown, board } = state;
  if (step !== 'showdown') return undefined;
  const five = winningCards(state).toSorted((a, b) => a - b);
  const handOf = (seat: number): string => HAND_NAMES[categoryOf([...at(shown, seat), ...board])];
  const namesOf = (seats: number[]): string => listed(...seats.map(table.nameOf));
  const { winners } = at(pots, 0);
  const losers = contenders(state).filter((seat) => !winners.includes(seat));
  return {
    title: t('{names}: {hand}', { names: namesOf(winners), hand: handOf(at(winners, 0)) }),
    picture: {
      height: 68,
      words: listed(...five.map(nameOf)),
      draw: (pen, area) =>
        five.forEach((card, index) =>
          drawStillCard(
            stage,
            pen,
            table,
            card,
            xy(centreOf(area).x + (index - 2) * 49, centreOf(area).y),
            44,
          ),
        ),
    },
    rows: [
      ...losers.map((seat) => {
        const isClose = handOf(seat) === handOf(at(winners, 0));
        const hand = isClose ? t('{hand}, but lower', { hand: handOf(seat) }) : handOf(seat);
        return {
          label: t('{names}: {hand}', { names: table.nameOf(seat), hand }),
          cells: [at(shown, seat).map(markOf).join(' ')],
        };
      }),
      ...pots.map((pot, index) => ({
        label:
          index === 0
            ? t('Pot: {names}', { names: namesOf(pot.winners) })
            : t('Side pot: {names}', { names: namesOf(pot.winners) }),
        cells: [formatNumber(pot.amount)],
        isSum: true,
      })),
    ],
    button: readyButton(stage, table),
  };
}

export function rankingSheet(stage: PokerStage, table: CardTable): Sheet {
  const names = CATEGORIES.map((category) => HAND_NAMES[category]).toReversed();
  function draw(pen: Pen, area: Rect): void {
    EXAMPLES.toReversed().forEach((cards, index) => {
      const x = area.x + (Math.floor(index / 5) * area.width) / 2 + 4;
      const y = area.y + (index % 5) * EXAMPLE_HEIGHT;
      text(pen, t('{place}. {hand}', { place: index + 1, hand: at(names, index) }), xy(x, y + 8), {
        size: 12,
        color: TONES.ink,
        align: 'left',
      });
      cardsOf(cards).forEach((card, place) =>
        drawStillCard(stage, pen, table, card, xy(x + 14 + 28 * place, y + 35), 26),
      );
    });
  }
  return {
    title: t('From best to worst'),
    picture: { height: 5 * EXAMPLE_HEIGHT, words: listed(...names), draw },
    rows: [],
  };
}
