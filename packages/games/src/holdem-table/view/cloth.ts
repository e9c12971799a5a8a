/** The board, the pot, the button and the cards that are turned up. */
import { at, range, type Vec } from '@playloft/engine/rules';
import { centreOf, darken, disc, oval, type Pen, placed, text, xy } from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import type { CardTable, TableStage } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import type { Card } from '../../kits/cards/deck';
import { cardArea, type LaidCard } from '../../kits/cards/view/cards';
import { drawSlot } from '../../kits/cards/view/felt';
import { potOf } from '../betting';
import { bestFive } from '../hands';
import { t } from '../messages';
import { type Move, PLAYER, type Seen } from '../state';
import { HANDS_A_BLIND } from '../tournament';

export type PokerStage = TableStage<Seen, Move>;

const CHIPS = [
  { worth: 500, color: '#8f4fd9' },
  { worth: 100, color: '#35304f' },
  { worth: 25, color: '#2f9fe0' },
  { worth: 5, color: '#e5383b' },
];
const TALLEST_STACK = 7;
const SHOWN_WIDTH = 34;
/** From the table's edge to just under a plate. */
const SHOWN_DROP = 61;

function boardOf({ size }: PokerStage, table: CardTable): { width: number; spots: Vec[] } {
  const { cloth, cardWidth } = table.layout();
  const width = cardWidth * (size.portrait ? 0.92 : 0.8);
  const y = size.portrait
    ? Math.min(cloth.y + cloth.height - width * 0.7 - 26, cloth.y + cloth.height * 0.66)
    : cloth.y + cloth.height - width * 0.7 - 4;
  return {
    width,
    spots: range(5).map((index) => xy(centreOf(cloth).x + (index - 2) * (width + 5), y)),
  };
}

export function potSpot(stage: PokerStage, table: CardTable): Vec {
  const { width, spots } = boardOf(stage, table);
  return xy(at(spots, 2).x, at(spots, 2).y - width * 0.7 - 17);
}

export function drawChip(pen: Pen, color: string): void {
  oval(pen, xy(0, 2.6), 10, 5, {
    fill: darken(color, 0.3),
    stroke: darken(color, 0.7),
    width: 0.7,
  });
  oval(pen, xy(0, 0), 10, 5, color);
  oval(pen, xy(0, 0), 8.4, 4, { stroke: '#ffffff', width: 1.4, dash: [2.4, 4] });
}

/** A stack for each colour that the amount needs, side by side to the left of the origin. */
export function drawChips(pen: Pen, amount: number): void {
  let left = amount;
  let stacks = 0;
  for (const { worth, color } of CHIPS) {
    const count = Math.min(TALLEST_STACK, Math.floor(left / worth));
    left -= count * worth;
    for (const chip of range(count))
      placed(pen, { x: -19 * stacks, y: -3 * chip }, () => drawChip(pen, color));
    if (count > 0) stacks += 1;
  }
}

/** The five cards that won the main pot. */
export function winningCards({ pots, shown, board }: Seen): Card[] {
  const hole = shown[pots[0]?.winners[0] ?? -1] ?? [];
  return hole.length > 0 ? bestFive([...hole, ...board]) : [];
}

export function clothCards(stage: PokerStage, table: CardTable): LaidCard[] {
  const { board, shown } = stage.state;
  const { cardWidth, places } = table.layout();
  const { width, spots } = boardOf(stage, table);
  const winning = winningCards(stage.state);
  const lookOf = (card: Card): Pick<LaidCard, 'card' | 'faceUp' | 'lit'> => ({
    card,
    faceUp: true,
    lit: winning.includes(card),
  });
  const holes = shown.flatMap((cards, seat) => {
    const { edge } = at(places, seat);
    return (seat === PLAYER ? [] : cards).map((card, index) => ({
      ...lookOf(card),
      at: xy(edge.x + (index - 0.5) * SHOWN_WIDTH * 0.7, edge.y + SHOWN_DROP),
      from: edge,
      angle: (index - 0.5) * 0.14,
      scale: SHOWN_WIDTH / cardWidth,
    }));
  });
  return [
    ...holes,
    ...board.map((card, index) => ({
      ...lookOf(card),
      at: at(spots, index),
      scale: width / cardWidth,
      delayMs: 110 * (index < 3 ? index : 0),
    })),
  ];
}

export function paintCloth(stage: PokerStage, pen: Pen, table: CardTable): void {
  const { state, size } = stage;
  const { bigBlind, handsDealt, pots } = state;
  const { width, spots } = boardOf(stage, table);
  for (const spot of spots) drawSlot(pen, cardArea(spot, width));
  const pot = potSpot(stage, table);
  if (pots.length === 0) {
    placed(pen, { x: pot.x - 26, y: pot.y + 4 }, () => drawChips(pen, potOf(state)));
    const amount = formatNumber(table.counted('pot', potOf(state)));
    text(pen, amount, xy(pot.x - 10, pot.y), {
      size: 19,
      weight: 700,
      color: TONES.gold,
      align: 'left',
    });
  }
  const blinds = t('Blinds {small}/{big}', { small: bigBlind / 2, big: bigBlind });
  const rise = t('Up in {hands, plural, one {# hand} other {# hands}}', {
    hands: HANDS_A_BLIND - ((handsDealt - 1) % HANDS_A_BLIND),
  });
  const { x, y } = at(spots, 2);
  [blinds, rise].forEach((words, index) => {
    const spot = size.portrait
      ? xy(x + 20 + 96 * index, y + width * 0.7 + 12)
      : xy(x + 232, y + 10 + 14 * index);
    text(pen, words, spot, { size: 11, weight: 500, color: TONES.paper, maxWidth: 92 });
  });
}

export function drawButton(stage: PokerStage, pen: Pen, table: CardTable): void {
  const { plate } = table.placeOf(stage.state.button);
  const spot = stage.tweens.point('button', xy(plate.x + 4, plate.y - 1), { durationMs: 400 });
  disc(pen, spot, 9, { fill: TONES.paper, stroke: TONES.ink, width: 1.5 });
  text(pen, t('D', { context: 'the dealer’s button' }), spot, {
    size: 12,
    weight: 700,
    color: TONES.ink,
  });
}
