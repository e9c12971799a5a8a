/** The deck's art. A card is drawn round the origin, 100 units wide and 140 high. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  fade,
  inset,
  lighten,
  linear,
  lookIn,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shape,
  shifted,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { ACE, type Card, isRed, JACK, markOf, rankOf, suitOf } from '../deck';
import { drawCourt } from './courts';

export const CARD = rectAround(ORIGIN, 100, 140);
export const CARD_RATIO = CARD.height / CARD.width;

const PALETTE = { paper: '#fffdf6', red: '#e0244a', black: '#20203f', gold: '#ffc233' };
const STEM = 'Q2 9 4.5 10.5H-4.5Q-2 9-1.5 4.8';
const PIPS = [
  `M-3.5-2A5 5 0 1 1 3.5-2A5 5 0 1 1 1.5 4.8${STEM}A5 5 0 1 1-3.5-2z`,
  'M0-11Q4-5 9 0Q4 5 0 11Q-4 5-9 0Q-4-5 0-11z',
  'M0 10C-4 5-10.4 1-10.4-4A5.4 5.4 0 0 1 0-5.5A5.4 5.4 0 0 1 10.4-4C10.4 1 4 5 0 10z',
  `M0-11C4-6 10-2 10 2.5A4.6 4.6 0 0 1 1.5 4.8${STEM}A4.6 4.6 0 0 1-10 2.5C-10-2-4-6 0-11z`,
];
/** By rank from two: how many pips stand in each row. */
const PIP_ROWS = ['11', '12', '22', '212', '222', '232', '323', '333', '343'];

/** By how many pips stand in the row. */
const PIP_SPACING = [0, 36, 28, 21.5];

const inkOf = (card: Card): string => (isRed(card) ? PALETTE.red : PALETTE.black);

export function drawPip(pen: Pen, suit: number, centre: Vec, radius: number, color?: string): void {
  const ink = inkOf(suit);
  placed(pen, { ...centre, scale: radius / 10 }, () => {
    const shaded = linear(pen, xy(-8, -10), xy(6, 10), [lighten(ink, 0.22), ink]);
    shape(pen, at(PIPS, suit), color ?? shaded);
  });
}

export function drawBlank(pen: Pen): void {
  box(pen, shifted(inset(CARD, -1), 1.5, 3), 11, fade('#0a0618', 0.28));
  const fill = linear(pen, CARD, xy(50, 70), ['#ffffff', PALETTE.paper, '#f0e7d6']);
  box(pen, CARD, 10, { fill, stroke: '#9d94a8', width: 1.4 });
}

function drawPips(pen: Pen, card: Card): void {
  const rows = at(PIP_ROWS, rankOf(card) - 2)
    .split('')
    .map(Number);
  const radius = rows.length === 2 ? 14 : rankOf(card) > 6 ? 9.5 : 11;
  rows.forEach((count, row) => {
    for (const place of range(count)) {
      const x = (place - (count - 1) / 2) * at(PIP_SPACING, count - 1);
      const y = 21 + (row - (rows.length - 1) / 2) * (rows.length === 2 ? 38 : 27);
      drawPip(pen, suitOf(card), xy(x, y), radius);
    }
  });
}

/** A small card shows one large pip, where a row of little ones would blur. */
export function drawFace(pen: Pen, card: Card, small = false): void {
  const rank = rankOf(card);
  drawBlank(pen);
  if (rank >= JACK) {
    clipped(pen, inset(CARD, 1), 9, () => drawCourt(pen, card));
  } else if (rank === ACE) {
    star(pen, xy(0, 22), 44, fade(PALETTE.gold, 0.45), { points: 16, waist: 0.84 });
    drawPip(pen, suitOf(card), xy(0, 22), 29);
  } else if (small) {
    drawPip(pen, suitOf(card), xy(0, 24), 32);
  } else {
    drawPips(pen, card);
  }
  // In a fanned hand only the left edge shows, and a picture does not tell its suit.
  if (rank >= JACK && !small) drawPip(pen, suitOf(card), xy(-36, -17), 8);
  const size = small ? 50 : 40;
  const y = CARD.y + size * 0.53;
  text(pen, markOf(card), xy(-43, y), { size, weight: 600, color: inkOf(card), align: 'left' });
  drawPip(pen, suitOf(card), xy(small ? 27 : 30, y), size * 0.33);
}

/** No picture: a rank that fills the top, where a column leaves it in sight, and again below. */
export function drawLargeFace(pen: Pen, card: Card): void {
  const style = { weight: 700, color: inkOf(card) };
  drawBlank(pen);
  text(pen, markOf(card), xy(-45, -42), { ...style, size: 60, align: 'left', maxWidth: 54 });
  drawPip(pen, suitOf(card), xy(28, -44), 19);
  text(pen, markOf(card), xy(0, 28), { ...style, size: 96, maxWidth: 88 });
}

/** For a long hand, of which only each card's left edge shows: rank and suit both stand there. */
export function drawFannedFace(pen: Pen, card: Card): void {
  const rank = rankOf(card);
  drawBlank(pen);
  if (rank >= JACK) {
    clipped(pen, inset(CARD, 1), 9, () =>
      placed(pen, { x: 10, y: 9, scale: 0.86 }, () => drawCourt(pen, card)),
    );
  } else {
    if (rank === ACE)
      star(pen, xy(10, 30), 37, fade(PALETTE.gold, 0.45), { points: 16, waist: 0.84 });
    drawPip(pen, suitOf(card), xy(10, 30), 26);
  }
  const squeeze = rank === 10 ? 0.84 : 1;
  placed(pen, { x: -28, y: -48, scale: xy(squeeze, 1) }, () =>
    text(pen, markOf(card), ORIGIN, { size: 42, color: inkOf(card) }),
  );
  drawPip(pen, suitOf(card), xy(-29, -15), 12.5);
}

/** `holder` counts seats from the player's, for the look that is worn there. */
export function drawBack(pen: Pen, color: string, holder?: number): void {
  const panel = inset(CARD, 6);
  drawBlank(pen);
  const look = lookIn('cardBack', holder) ?? lookIn('cardBack');
  if (look) return look.paint(pen, inset(CARD, 5));
  box(pen, panel, 6, linear(pen, panel, xy(50, 70), [lighten(color, 0.15), darken(color, 0.3)]));
  clipped(pen, inset(panel, 4), 4, () => {
    for (const index of range(70)) {
      const row = Math.floor(index / 7);
      const spot = xy((index % 7) * 16 - 48 + (row % 2) * 8, row * 14 - 63);
      star(pen, spot, 6.5, fade('#ffffff', 0.16), { points: 4, waist: 0.5 });
    }
  });
  box(pen, inset(panel, 4), 4, { stroke: fade(PALETTE.gold, 0.9), width: 1.5 });
  disc(pen, ORIGIN, 23, { fill: darken(color, 0.35), stroke: PALETTE.gold, width: 2.5 });
  star(pen, ORIGIN, 18, PALETTE.gold, { points: 8, waist: 0.5 });
  disc(pen, ORIGIN, 5, color);
}

/** A fan of cards held at the origin's foot, for covers. */
export function drawFan(pen: Pen, cards: readonly Card[], spread = 0.3): void {
  cards.forEach((card, index) => {
    const angle = (index - (cards.length - 1) / 2) * spread;
    placed(pen, { y: 150, angle }, () => placed(pen, { y: -150 }, () => drawFace(pen, card)));
  });
}
