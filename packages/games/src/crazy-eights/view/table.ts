/** All that lies on the table: the rug, the rivals, the piles and the hand. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  drawBackdrop,
  fade,
  inset,
  oval,
  type Pen,
  placed,
  pulse,
  shape,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { cardArea, drawCards, type LaidCard } from '../../kits/cards/view/cards';
import { drawPip } from '../../kits/cards/view/faces';
import { drawFelt, drawHalo, drawSlot } from '../../kits/cards/view/felt';
import { drawPlate, type Seat } from '../../kits/rivals/view/plate';
import { t } from '../messages';
import type { State } from '../rules';
import { type Move, playable, winnerOf } from '../turns';
import { fanOf, type Layout, layoutFor } from './layout';

export type EightsStage = Stage<State, Move>;

export const PALETTE = { felt: '#d9532b', back: '#3946c9', gold: '#ffd23f' };
export const CAST: readonly Pick<Seat, 'name' | 'animal' | 'color'>[] = [
  { name: t('You'), animal: 'cat', color: '#ffd23f' },
  { name: t('Panda'), animal: 'panda', color: '#3ddc97' },
  { name: t('Frog'), animal: 'frog', color: '#b388ff' },
  { name: t('Owl'), animal: 'owl', color: '#4cc9f0' },
];

export const layoutOf = ({ size, state }: EightsStage): Layout =>
  layoutFor(size, state.hands.length);

export function handOf({ size, state }: EightsStage): LaidCard[] {
  const open = state.turn === 0 ? playable(state) : [];
  return fanOf(size, at(state.hands, 0)).map((laid) =>
    open.includes(laid.card)
      ? { ...laid, at: xy(laid.at.x, laid.at.y - 14) }
      : { ...laid, dimmed: true },
  );
}

function lay(stage: EightsStage, { stock, pile, plates }: Layout): LaidCard[] {
  const { state, fresh } = stage;
  const rivals = state.hands.slice(1).flatMap((hand, rival) =>
    hand.map((card, index) => {
      const side = (index - (hand.length - 1) / 2) / Math.max(6, hand.length);
      const spot = vec.add(centreOf(at(plates, rival + 1)), xy(side * 84, 48 - 24 * side * side));
      return {
        card,
        at: spot,
        faceUp: winnerOf(state) >= 0,
        scale: 0.48,
        angle: -side * 0.7,
        holder: rival + 1,
      };
    }),
  );
  const dealt = [...rivals, ...handOf(stage)].map((laid, index) => ({
    ...laid,
    delayMs: fresh ? 20 * index : 0,
  }));
  return [
    ...state.stock.map((card, index) => ({
      card,
      faceUp: false,
      at: xy(stock.x, stock.y - Math.floor(index / 6)),
    })),
    ...state.discards
      .slice(-6)
      .map((card) => ({ card, faceUp: true, at: pile, angle: (((card * 37) % 11) - 5) / 22 })),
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

export function drawTable(stage: EightsStage, pen: Pen): void {
  const layout = layoutOf(stage);
  const { state } = stage;
  const winner = winnerOf(state);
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
  drawCards(stage, pen, lay(stage, layout), {
    width: layout.cardWidth,
    back: PALETTE.back,
    source: layout.stock,
  });
  if (state.turn === 0 && playable(state).length === 0)
    drawHalo(
      pen,
      inset(cardArea(layout.stock, layout.cardWidth), -3),
      0.4 + 0.6 * pulse(stage.timeMs, 900),
    );
  for (const seat of range(state.hands.length).slice(1)) {
    const { length } = at(state.hands, seat);
    const active = winner < 0 && state.turn === seat;
    const mood =
      length <= 1 ? 'happy' : winner >= 0 || length > 9 ? 'sad' : active ? 'thinking' : 'calm';
    const under = drawPlate(stage, pen, at(layout.plates, seat), {
      ...at(CAST, seat),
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
