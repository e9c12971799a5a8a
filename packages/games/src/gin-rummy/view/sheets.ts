/** The two hands side by side after a knock, and the score of the game. */
import { at } from '@playloft/engine/rules';
import { box, fade, type Pen, rect, type Rect, text, xy } from '@playloft/engine/stage';
import { listed, sentences } from '@playloft/engine/words';
import { drawStillCard, readyButton } from '../../kits/cardroom/view/fittings';
import type { CardTable, TableStage } from '../../kits/cardroom/view/parts';
import { type Row, type Sheet, signed } from '../../kits/cardroom/view/sheet';
import { TONES } from '../../kits/cardroom/view/sitters';
import { nameOf } from '../../kits/cards/deck';
import { totalsOf } from '../match';
import { t } from '../messages';
import type { Ending, Move, Seen } from '../state';

export type GinStage = TableStage<Seen, Move>;

export const CALLS: Record<Ending, string> = {
  knock: t('Knock!'),
  undercut: t('Undercut!'),
  gin: t('Gin!'),
  bigGin: t('Big gin!'),
};

const HAND_HEIGHT = 82;
const CARD_WIDTH = 40;
const CARD_STEP = 18;
const HANDS_LISTED = 9;

const seatsOf = ({ state }: GinStage): number[] => [state.party.near, 1 - state.party.near];

function drawShown(stage: GinStage, pen: Pen, table: CardTable, seat: number, area: Rect): void {
  const { melds, laidOff, loose, deadwood } = at(stage.state.shown, seat);
  const groups = [
    ...melds.map((cards) => ({ cards, tint: '#2fae6b' })),
    { cards: laidOff, tint: '#f2b02e' },
    { cards: loose, tint: '#e5483d' },
  ].filter(({ cards }) => cards.length > 0);
  const note = listed(
    laidOff.length > 0 && t('{count} laid off', { count: laidOff.length }),
    t('Deadwood {deadwood}', { deadwood }),
  );
  text(pen, table.nameOf(seat), xy(area.x + 2, area.y + 9), {
    size: 13,
    color: TONES.ink,
    align: 'left',
  });
  text(pen, note, xy(area.x + area.width - 2, area.y + 9), {
    size: 13,
    color: '#b3263c',
    align: 'right',
  });
  let x = area.x;
  for (const { cards, tint } of groups) {
    const width = CARD_WIDTH + CARD_STEP * (cards.length - 1);
    box(pen, rect(x - 2, area.y + 18, width + 5, 62), 6, fade(tint, 0.55));
    cards.forEach((card, index) =>
      drawStillCard(
        stage,
        pen,
        table,
        card,
        xy(x + CARD_WIDTH / 2 + CARD_STEP * index, area.y + 48),
        CARD_WIDTH,
      ),
    );
    x += width + (groups.length > 4 ? 3 : 8);
  }
}

function totalRow(stage: GinStage): Row {
  const totals = totalsOf(stage.state.sheet);
  return {
    label: t('Total'),
    cells: seatsOf(stage).map((seat) => String(totals[seat])),
    isSum: true,
  };
}

export function handSheet(stage: GinStage, table: CardTable): Sheet | undefined {
  const { step, sheet, shown } = stage.state;
  if (step !== 'scoring' && step !== 'over') return undefined;
  const seats = seatsOf(stage);
  const result = sheet.at(-1);
  const frame = { heads: seats.map(table.nameOf), button: readyButton(stage, table) };
  if (!result) return { ...frame, title: t('Nobody knocked in time'), rows: [totalRow(stage)] };
  const rowOf = (label: string, points: number): Row => ({
    label,
    cells: seats.map((seat) => (seat === result.winner ? signed(points) : '')),
  });
  const words = seats.map((seat) =>
    listed(
      table.nameOf(seat),
      t('Deadwood {deadwood}', { deadwood: at(shown, seat).deadwood }),
      ...at(shown, seat).loose.map(nameOf),
    ),
  );
  return {
    ...frame,
    title: CALLS[result.ending],
    picture: {
      height: 2 * HAND_HEIGHT,
      words: sentences(...words),
      draw: (pen, area) =>
        seats.forEach((seat, row) =>
          drawShown(stage, pen, table, seat, { ...area, y: area.y + (1 - row) * HAND_HEIGHT }),
        ),
    },
    rows: [
      rowOf(t('Difference'), result.difference),
      ...(result.bonus > 0 ? [rowOf(t('Bonus'), result.bonus)] : []),
      totalRow(stage),
    ],
  };
}

export function gameSheet(stage: GinStage, table: CardTable): Sheet {
  const { sheet, house } = stage.state;
  const rows = sheet.map((hand, index) => ({
    label: t('Hand {hand}', { hand: index + 1 }),
    cells: seatsOf(stage).map((seat) =>
      hand?.winner === seat ? signed(hand.difference + hand.bonus) : '–',
    ),
  }));
  return {
    title: t('Game to {target}', { target: house.target }),
    heads: seatsOf(stage).map(table.nameOf),
    rows: [...rows.slice(-HANDS_LISTED), totalRow(stage)],
  };
}
