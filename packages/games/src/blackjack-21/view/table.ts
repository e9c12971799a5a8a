/** The table, with the dealer's cards, the player's hands and the record of the rounds. */
import { at, lerp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  chip,
  darken,
  disc,
  downward,
  drawBackdrop,
  fade,
  lighten,
  type Pen,
  placed,
  pulse,
  rect,
  type Rect,
  rectAround,
  shape,
  type Stage,
  type StageSize,
  star,
  xy,
} from '@playloft/engine/stage';
import type { Card } from '../../kits/cards/deck';
import { drawCards, type LaidCard } from '../../kits/cards/view/cards';
import { drawBack } from '../../kits/cards/view/faces';
import { drawFelt } from '../../kits/cards/view/felt';
import { drawPortrait } from '../../kits/rivals/view/portrait';
import { BEST, countOf, totalOf } from '../hands';
import { isSettled, type Move, resultsOf, ROUND_POINTS, ROUNDS, type State } from '../rules';

export type BlackjackStage = Stage<State, Move>;

export const PALETTE = {
  felt: '#8f1d3a',
  back: '#1b2a6b',
  wood: '#4a2414',
  gold: '#ffd23f',
  good: '#3ddc97',
  bad: '#ff8095',
};

export interface Layout {
  cardWidth: number;
  dealer: Vec;
  player: Vec;
  shoe: Vec;
  buttons: Rect;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const floor = height - 66;
  return {
    cardWidth: portrait ? 76 : 66,
    dealer: xy(width / 2, floor * 0.25),
    player: xy(width / 2, floor * (portrait ? 0.76 : 0.75)),
    shoe: xy(width - (portrait ? 6 : 70), floor * 0.22),
    buttons: rectAround(xy(width / 2, height - 33), Math.min(width - 16, 440), 52),
  };
}

export function drawCasino(pen: Pen, area: Rect, { dealer, player, buttons }: Layout): void {
  const middle = xy(dealer.x, lerp(dealer.y, player.y, 0.5));
  const rail = rect(area.x, buttons.y - 9, area.width, 100);
  drawFelt(pen, area, PALETTE.felt);
  for (const offset of [-15, 15])
    arc(pen, xy(middle.x, middle.y - 900), 900 + offset, [0.9, 2.24], {
      stroke: fade(PALETTE.gold, 0.45),
      width: 1.5,
    });
  box(
    pen,
    rail,
    0,
    downward(pen, rail, [
      lighten(PALETTE.wood, 0.25),
      [0.08, PALETTE.wood],
      darken(PALETTE.wood, 0.6),
    ]),
  );
}

function drawTally({ state, size }: BlackjackStage, pen: Pen): void {
  for (const round of range(ROUNDS)) {
    const spot = xy(size.width / 2 + (round - (ROUNDS - 1) / 2) * 16, 16);
    const points = state.tally[round];
    if (points === undefined)
      disc(
        pen,
        spot,
        round === state.round - 1 ? 5.5 : 3,
        fade('#ffffff', round < state.round ? 0.9 : 0.3),
      );
    else if (points > ROUND_POINTS) star(pen, spot, 7.5, PALETTE.gold);
    else if (points === ROUND_POINTS) box(pen, rectAround(spot, 10, 4), 2, '#ffffff');
    else
      placed(pen, spot, () =>
        shape(pen, 'M-3.5-3.5l7 7m0-7l-7 7', { stroke: PALETTE.bad, width: 2.5 }),
      );
  }
}

function drawDealer(stage: BlackjackStage, pen: Pen, { dealer }: Layout): void {
  const { state, size, timeMs } = stage;
  const points = isSettled(state) ? (state.tally.at(-1) ?? 0) : ROUND_POINTS;
  const mood = points > ROUND_POINTS ? 'sad' : points < ROUND_POINTS ? 'happy' : 'calm';
  const x = size.portrait ? 44 : dealer.x - 220;
  placed(
    pen,
    { x, y: dealer.y - 14 + 2 * pulse(timeMs, 2400), scale: size.portrait ? 1.3 : 2 },
    () => {
      stage.cached(pen, `dealer ${mood}`, rect(-30, -32, 60, 78), (sprite) => {
        disc(sprite, xy(0, 8), 29, {
          fill: fade('#1c0a1e', 0.5),
          stroke: PALETTE.gold,
          width: 1.2,
        });
        shape(sprite, 'M-19 30Q-16 16 0 16T19 30Q0 44-19 30z', '#fff4e2');
        drawPortrait(sprite, 'fox', mood);
        shape(sprite, 'M0 24L-9 19V29zM0 24L9 19V29z', {
          fill: PALETTE.back,
          stroke: PALETTE.back,
          width: 2,
        });
      });
    },
  );
}

function countWords(cards: readonly Card[]): string {
  const { total, soft } = countOf(cards);
  return soft && total < BEST ? `Soft ${total}` : String(total);
}

function spread(cards: readonly Card[], centre: Vec, room: number, width: number): LaidCard[] {
  const step = Math.min(width * 0.56, (room - width) / Math.max(1, cards.length - 1));
  return cards.map((card, index) => ({
    card,
    faceUp: true,
    at: xy(centre.x + (index - (cards.length - 1) / 2) * step, centre.y),
  }));
}

export function drawTable(stage: BlackjackStage, pen: Pen): void {
  const { state, size } = stage;
  const layout = layoutFor(size);
  const { cardWidth, dealer, player, shoe } = layout;
  const deck = { width: cardWidth, back: PALETTE.back, source: shoe };
  const revealed = state.active >= state.hands.length;
  const room = Math.min(size.width - 12, 620) / state.hands.length;
  const scale = Math.min(1, room / (cardWidth * 1.9));
  const centreOfHand = (hand: number): Vec =>
    xy(player.x + (hand - (state.hands.length - 1) / 2) * room, player.y);
  const dealers = spread(state.dealer, dealer, size.width - 160, cardWidth).map((laid, index) => ({
    ...laid,
    faceUp: revealed || index === 0,
    delayMs: index < 2 && !revealed ? 90 + 180 * index : 0,
  }));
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
    drawCasino(picture, area, layout);
    for (const depth of range(5))
      placed(
        picture,
        { ...vec.add(shoe, xy(0, -2 * depth)), angle: -0.3, scale: cardWidth / 120 },
        () => drawBack(picture, PALETTE.back),
      );
  });
  drawTally(stage, pen);
  drawDealer(stage, pen, layout);
  drawCards(stage, pen, [...dealers, ...players], deck);
  const below = cardWidth * 0.7 + 6;
  chip(
    pen,
    countWords(revealed ? state.dealer : state.dealer.slice(0, 1)),
    xy(dealer.x, dealer.y + below),
    { size: 15, background: '#1c0a1e' },
  );
  state.hands.forEach(({ cards }, hand) => {
    const result = isSettled(state) ? at(resultsOf(state), hand) : undefined;
    const color =
      result === 'Lose' || result === 'Bust'
        ? PALETTE.bad
        : result
          ? PALETTE.good
          : hand === state.active
            ? PALETTE.gold
            : '#ffffff';
    const words = result ? `${result} ${totalOf(cards)}` : countWords(cards);
    chip(pen, words, vec.add(centreOfHand(hand), xy(0, below * scale + 3)), {
      size: 15,
      color,
      background: '#1c0a1e',
    });
  });
}
