/** The table, with the dealer's cards, the player's hands and the discards. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  drawBackdrop,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { type Card, DECK_SIZE } from '../../kits/cards/deck';
import { cardArea, drawCards, type LaidCard } from '../../kits/cards/view/cards';
import { drawPortrait } from '../../kits/rivals/view/portrait';
import { BEST, countOf, type Result, totalOf } from '../hands';
import { t } from '../messages';
import { DECKS, isSettled, type Move, resultsOf, ROUND_POINTS, type State } from '../rules';
import { drawCasino, drawHouseRules, drawRoom, drawShield, PALETTE } from './casino';
import { type Layout, layoutFor } from './layout';
import { drawRecord } from './record';

export type BlackjackStage = Stage<State, Move>;

/** Of the other cards' size. */
const DISCARD_SCALE = 0.62;
const CARDS_A_LAYER = 9;
const LAYER_HEIGHT = 1.3;

function drawDealer(stage: BlackjackStage, pen: Pen, { croupier }: Layout): void {
  const { state, timeMs } = stage;
  const points = isSettled(state) ? (state.tally.at(-1) ?? 0) : ROUND_POINTS;
  const mood = points > ROUND_POINTS ? 'sad' : points < ROUND_POINTS ? 'happy' : 'calm';
  placed(pen, { ...croupier, y: croupier.y + pulse(timeMs, 2400) }, () =>
    stage.cached(pen, `dealer ${mood}`, rect(-30, -32, 60, 58), (sprite) => {
      drawPortrait(sprite, 'fox', mood);
      shape(sprite, 'M0 21L-7 17.5V24.5zM0 21L7 17.5V24.5z', {
        fill: PALETTE.gold,
        stroke: '#8a5a10',
        width: 0.8,
      });
    }),
  );
}

/** Draws the edges of the pile in the tray, and gives the place of its top. */
function drawDiscards({ state }: BlackjackStage, pen: Pen, { tray, cardWidth }: Layout): Vec {
  const inPlay = state.dealer.length + state.hands.flatMap(({ cards }) => cards).length;
  const layers = Math.floor((DECKS * DECK_SIZE - state.shoe.length - inPlay) / CARDS_A_LAYER);
  const spotOf = (layer: number): Vec => xy(tray.x, tray.y - LAYER_HEIGHT * layer);
  for (const layer of range(layers))
    box(pen, cardArea(spotOf(layer), cardWidth * DISCARD_SCALE), 4, {
      fill: '#fffaf0',
      stroke: '#9c93ad',
      width: 0.5,
    });
  return spotOf(layers);
}

export const RESULT_NAMES: Record<Result, string> = {
  blackjack: t('Blackjack'),
  win: t('Win', { context: 'a hand’s result' }),
  push: t('Push', { context: 'a tie in blackjack' }),
  lose: t('Lose', { context: 'a hand’s result' }),
  bust: t('Bust', { context: 'over 21' }),
  surrender: t('Surrender', { context: 'a hand’s result' }),
};

function countWords(cards: readonly Card[]): string {
  const { total, soft } = countOf(cards);
  return soft && total < BEST ? t('Soft {total}', { total }) : String(total);
}

function spread(cards: readonly Card[], centre: Vec, room: number, width: number): LaidCard[] {
  const step = Math.min(width * 0.56, (room - width) / Math.max(1, cards.length - 1));
  return cards.map((card, index) => ({
    card,
    faceUp: true,
    at: xy(centre.x + (index - (cards.length - 1) / 2) * step, centre.y),
  }));
}

/** The coach speaks where the house rules are printed, so they fade for as long. */
export function drawTable(stage: BlackjackStage, pen: Pen, isCoaching: boolean): void {
  const { state, size } = stage;
  const layout = layoutFor(size);
  const { cardWidth, dealer, player, shoe } = layout;
  const deck = { width: cardWidth, back: PALETTE.back, source: shoe };
  const revealed = state.active >= state.hands.length;
  const room = Math.min(size.width - 24, 520) / state.hands.length;
  const scale = Math.min(1, room / (cardWidth * 1.9));
  const centreOfHand = (hand: number): Vec =>
    xy(player.x + (hand - (state.hands.length - 1) / 2) * room, player.y);
  const dealers = spread(state.dealer, dealer, Math.min(size.width - 150, 300), cardWidth).map(
    (laid, index) => ({
      ...laid,
      faceUp: revealed || index === 0,
      delayMs: index < 2 && !revealed ? 90 + 180 * index : 0,
    }),
  );
  const players = state.hands.flatMap(({ cards, doubled }, hand) =>
    spread(cards, centreOfHand(hand), room - 6, cardWidth * scale).map((laid, index) => ({
      ...laid,
      scale,
      angle: doubled && index === 2 ? 0.35 : 0,
      dimmed: !revealed && hand !== state.active,
      delayMs: index === 1 ? 180 : 0,
    })),
  );
  drawBackdrop(stage, pen, (picture, area) => {
    drawRoom(picture, area, layout);
    drawCasino(picture, layout);
  });
  placed(pen, { opacity: stage.tweens.value('house rules', Number(!isCoaching)) }, () =>
    stage.cached(pen, 'house rules', rectAround(layout.print, 280, 70), (sprite) =>
      drawHouseRules(sprite, layout),
    ),
  );
  const pile = drawDiscards(stage, pen, layout);
  const swept = state.swept.map((card) => ({
    card,
    faceUp: false,
    at: pile,
    scale: DISCARD_SCALE,
  }));
  drawRecord(pen, state, layout);
  drawDealer(stage, pen, layout);
  drawCards(stage, pen, [...swept, ...dealers, ...players], deck);
  if (state.insurance === 'taken') placed(pen, layout.shield, () => drawShield(pen));
  const below = cardWidth * 0.7 + 1;
  chip(
    pen,
    countWords(revealed ? state.dealer : state.dealer.slice(0, 1)),
    xy(dealer.x, dealer.y + below),
    { size: 15, background: '#1c0a1e' },
  );
  state.hands.forEach(({ cards }, hand) => {
    const result = isSettled(state) ? at(resultsOf(state), hand) : undefined;
    const color =
      result === 'lose' || result === 'bust' || result === 'surrender'
        ? PALETTE.bad
        : result
          ? PALETTE.good
          : hand === state.active
            ? PALETTE.gold
            : '#ffffff';
    const words = result
      ? t('{result} {total}', { result: RESULT_NAMES[result], total: totalOf(cards) })
      : countWords(cards);
    chip(pen, words, vec.add(centreOfHand(hand), xy(0, below * scale + 2)), {
      size: 15,
      color,
      background: '#1c0a1e',
    });
  });
}
