/** All that lies on the table: the rug, the rivals, the piles and the hand. */
import { at, range, sum, TAU, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  chip,
  disc,
  drawBackdrop,
  fade,
  inset,
  nameAt,
  oval,
  type Pen,
  placed,
  pulse,
  type Rect,
  shape,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { type Card, DECK_SIZE } from '../../kits/cards/deck';
import { cardArea, drawCards, type LaidCard } from '../../kits/cards/view/cards';
import { drawPip } from '../../kits/cards/view/faces';
import { drawFelt, drawHalo, drawSlot } from '../../kits/cards/view/felt';
import { drawPlate, type Seat } from '../../kits/rivals/view/plate';
import { t } from '../messages';
import { type Move, playable, type Seen } from '../turns';
import { fanOf, type Layout, layoutFor } from './layout';

export type EightsStage = Stage<AtTable<Seen>, Move>;

export const PALETTE = { felt: '#d9532b', back: '#3946c9', gold: '#ffd23f' };
const CAST: readonly Pick<Seat, 'name' | 'animal' | 'color'>[] = [
  { name: t('Cat'), animal: 'cat', color: '#ffd23f' },
  { name: t('Panda'), animal: 'panda', color: '#3ddc97' },
  { name: t('Frog'), animal: 'frog', color: '#b388ff' },
  { name: t('Owl'), animal: 'owl', color: '#4cc9f0' },
];

export const layoutOf = ({ size, state }: EightsStage): Layout =>
  layoutFor(size, state.counts.length);

export function nameOfSeat({ party }: AtTable<Seen>, seat: number): string {
  return nameAt(party, seat, at(CAST, seat).name);
}

export function plateOf(stage: EightsStage, seat: number): Rect {
  const { counts, party } = stage.state;
  return at(layoutOf(stage).plates, (seat - party.near + counts.length) % counts.length);
}

export function handOf({ size, state }: Pick<EightsStage, 'size' | 'state'>): LaidCard[] {
  const open = state.party.canMove ? playable(state) : [];
  return fanOf(size, state.hand).map((laid) =>
    open.includes(laid.card)
      ? { ...laid, at: xy(laid.at.x, laid.at.y - 14) }
      : { ...laid, dimmed: true },
  );
}

/** Backs take numbers from other decks, which name no real card. The stock's is the last deck. */
function backsOf(deck: number, count: number): Card[] {
  return range(Math.max(0, count)).map((index) => (deck + 1) * DECK_SIZE + index);
}

/** The cards of a seat that the viewer does not hold: all of another's, and one that she is drawing. */
function heldBy(stage: EightsStage, seat: number): LaidCard[] {
  const { counts, hand, laidDown, party } = stage.state;
  const unseen = backsOf(seat, at(counts, seat) - (seat === party.you ? hand.length : 0));
  const cards = (seat !== party.you && laidDown?.[seat]) || unseen;
  return cards.map((card, index) => {
    const side = (index - (cards.length - 1) / 2) / Math.max(6, cards.length);
    const spot = vec.add(centreOf(plateOf(stage, seat)), xy(side * 84, 48 - 24 * side * side));
    const from = laidDown ? spot : undefined;
    return {
      card,
      at: spot,
      from,
      faceUp: laidDown !== null,
      scale: 0.48,
      angle: -side * 0.7,
      holder: (seat + counts.length - party.near) % counts.length,
    };
  });
}

function lay(
  stage: EightsStage,
  { stock, pile }: Layout,
  lastSeat: number | undefined,
): LaidCard[] {
  const { state, fresh } = stage;
  const { counts, discards } = state;
  const held = range(counts.length).flatMap((seat) => heldBy(stage, seat));
  const dealt = [...held, ...handOf(stage)].map((laid, index) => ({
    ...laid,
    delayMs: fresh ? 20 * index : 0,
  }));
  const from =
    lastSeat === undefined ? undefined : vec.add(centreOf(plateOf(stage, lastSeat)), xy(0, 48));
  return [
    ...backsOf(counts.length, DECK_SIZE - discards.length - sum(counts)).map((card, index) => ({
      card,
      faceUp: false,
      at: xy(stock.x, stock.y - Math.floor(index / 6)),
    })),
    ...discards.slice(-6).map((card) => ({
      card,
      faceUp: true,
      at: pile,
      from,
      angle: (((card * 37) % 11) - 5) / 22,
    })),
    ...dealt,
  ];
}

/** Chevrons that circle the piles in the order of play, and the suit to follow. */
function drawOrder({ state, timeMs }: EightsStage, pen: Pen, { centre, pile }: Layout): void {
  for (const chevron of range(10)) {
    const angle = (chevron * TAU) / 10 + (state.direction * timeMs) / 5000;
    const spot = vec.add(centre, xy(Math.cos(angle) * 124, Math.sin(angle) * 74));
    const heading = Math.atan2(74 * Math.cos(angle), -124 * Math.sin(angle));
    placed(pen, { ...spot, angle: heading, scale: state.direction }, () =>
      shape(pen, 'M-4-6L4 0L-4 6', { stroke: fade(PALETTE.gold, 0.6), width: 3.5 }),
    );
  }
  const badge = xy(pile.x + 72, pile.y);
  disc(pen, badge, 21, { fill: '#fffdf6', stroke: PALETTE.gold, width: 3.5 });
  drawPip(pen, state.suit, badge, 13);
}

function drawSheet({ state }: EightsStage, pen: Pen, { centre }: Layout): void {
  if (!state.sheet) return;
  const totals = state.sheet.totals.map((total, seat) => `${nameOfSeat(state, seat)} ${total}`);
  chip(pen, totals.join(' · '), xy(centre.x, centre.y + 72), { size: 13 });
}

/** `lastSeat` played the top card, which comes from its hand. */
export function drawTable(stage: EightsStage, pen: Pen, lastSeat: number | undefined): void {
  const layout = layoutOf(stage);
  const { state } = stage;
  const winner = state.counts.indexOf(0);
  drawBackdrop(stage, pen, (picture, area) => {
    drawFelt(picture, area, PALETTE.felt);
    oval(picture, layout.centre, 142, 90, {
      fill: fade('#5c1436', 0.45),
      stroke: fade(PALETTE.gold, 0.5),
      width: 2,
    });
    drawSlot(picture, cardArea(layout.stock, layout.cardWidth));
  });
  drawOrder(stage, pen, layout);
  drawCards(stage, pen, lay(stage, layout, lastSeat), {
    width: layout.cardWidth,
    back: PALETTE.back,
    source: layout.stock,
  });
  if (state.party.canMove && playable(state).length === 0)
    drawHalo(
      pen,
      inset(cardArea(layout.stock, layout.cardWidth), -3),
      0.4 + 0.6 * pulse(stage.timeMs, 900),
    );
  drawSheet(stage, pen, layout);
  for (const seat of range(state.counts.length).filter((one) => one !== state.party.you)) {
    const length = at(state.counts, seat);
    const active = winner < 0 && state.turn === seat;
    const mood =
      length <= 1 ? 'happy' : winner >= 0 || length > 9 ? 'sad' : active ? 'thinking' : 'calm';
    const under = drawPlate(stage, pen, plateOf(stage, seat), {
      ...at(CAST, seat),
      name: nameOfSeat(state, seat),
      picture: state.party.faces?.[seat],
      mood,
      active,
    });
    text(
      pen,
      length === 1
        ? t('Last card!')
        : t('{length, plural, one {# card} other {# cards}}', { length }),
      under,
      {
        size: 12,
        align: 'left',
        color: length === 1 ? PALETTE.gold : '#ffd9c4',
      },
    );
  }
}
