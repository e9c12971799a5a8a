/** The whole picture. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  disc,
  drawBackdrop,
  drawButtons,
  fade,
  glow,
  inset,
  type Pen,
  placed,
  pulse,
  rays,
  rectAround,
  shape,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { type Card, JACK, KING, rankOf } from '../../kits/cards/deck';
import { cardArea, drawCards, type LaidCard } from '../../kits/cards/view/cards';
import { drawSlot } from '../../kits/cards/view/felt';
import { isCovered, isLeft } from '../../kits/stacks/stack';
import { COBRA, LEVELS, placesAt, SANDY, SCARAB, siteOf } from '../levels';
import { t } from '../messages';
import type { State } from '../rules';
import { type Move, movesIn, stockTop } from '../tomb';
import { deckOf, type Layout, layoutFor, PILE_WIDTH } from './layout';
import { COBRA_SIGN, drawCat, drawTorch, drawTreasure, PALETTE, SCARAB_SIGN } from './relics';
import { paintLedge, SITES } from './sites';

export type TombStage = Stage<State, Move>;

/** What the player is doing that is no move yet. */
export interface Handling {
  chosen?: Card;
  dragged?: { card: Card; at: Vec };
  pleasedUntilMs: number;
}

const ARROWS = { next: 'M-10 0H9M2-8L10 0L2 8', again: 'M8-6A10 10 0 1 0 10 3M9-13V-5H1' };

export function laidCards(
  { state, fresh }: TombStage,
  layout: Layout,
  { chosen, dragged }: Handling,
): LaidCard[] {
  const { level, cards, left, talon, cursor } = state;
  const places = placesAt(level);
  const partners = movesIn(state).flatMap((move) =>
    chosen !== undefined && move.cards.includes(chosen) ? move.cards : [],
  );
  const scale = PILE_WIDTH / layout.width;
  const stacked = cards.flatMap((card, place): LaidCard[] => {
    if (!isLeft(left, place)) return [];
    const covered = isCovered(places, left, place);
    const faceUp = !covered || at(places, place).mark !== SANDY;
    return [
      {
        card,
        faceUp,
        at: at(layout.spots, place),
        dimmed: covered && !partners.includes(card),
        delayMs: fresh ? 18 * place : 0,
      },
    ];
  });
  const stock = talon
    .slice(cursor)
    .toReversed()
    .map((card) => ({ card, scale, at: layout.stock, faceUp: card === stockTop(state) }));
  const waste = talon
    .slice(0, cursor)
    .map((card) => ({ card, scale, at: layout.waste, faceUp: true }));
  return [...stacked, ...stock, ...waste].map((laid) => {
    if (laid.card === dragged?.card) return { ...laid, at: dragged.at, held: true, lit: true };
    return {
      ...laid,
      lit: laid.card === chosen,
      tint: laid.card !== chosen && partners.includes(laid.card) ? PALETTE.jade : undefined,
    };
  });
}

export function arrowButton({ arrow }: Layout, state: State, choose: () => void): Button {
  const label = stockTop(state) === undefined ? t('Turn the waste over') : t('Draw the next card');
  return {
    id: 'draw',
    label,
    words: '',
    area: rectAround(arrow, 54, 58),
    color: PALETTE.gold,
    choose,
  };
}

/** Signs on the special cards, and the number that a picture card counts as. */
function drawSigns(stage: TombStage, pen: Pen, layout: Layout, laid: readonly LaidCard[]): void {
  const { level, cards, talon, cursor } = stage.state;
  for (const { card, faceUp, dimmed, at: home, scale = 1 } of laid) {
    const mark = placesAt(level)[cards.indexOf(card)]?.mark;
    const isShowing = mark !== undefined || card === talon[cursor] || card === talon[cursor - 1];
    const spot = stage.tweens.point(`card ${card}`, home);
    placed(pen, { ...spot, scale: (scale * layout.width) / 100 }, () => {
      if (mark === SCARAB || mark === COBRA) {
        disc(pen, xy(6, -76), 21, {
          fill: mark === COBRA ? PALETTE.night : PALETTE.papyrus,
          stroke: PALETTE.gold,
          width: 3,
        });
        placed(pen, { x: 6, y: -76, scale: 0.66 }, () =>
          drawPieces(pen, mark === COBRA ? COBRA_SIGN : SCARAB_SIGN),
        );
      }
      if (!isShowing || !faceUp || dimmed || rankOf(card) < JACK) return;
      box(pen, rectAround(xy(-24, 50), 44, 32), 12, PALETTE.night);
      text(pen, String(rankOf(card)), xy(-24, 50), { size: 28, color: PALETTE.gold });
    });
  }
}

function drawFind(stage: TombStage, pen: Pen, { field }: Layout): void {
  const { level, left, cards } = stage.state;
  const dug = cards.filter((_card, place) => !isLeft(left, place)).length / cards.length;
  const size = stage.tweens.value('find', left === 0 ? 2.3 : 1.3, { durationMs: 700 });
  const bob = stage.calm ? 0 : 4 * pulse(stage.timeMs, 2600);
  const opacity = stage.tweens.value('dug', Math.min(1, 1.6 * dug), { durationMs: 500 });
  placed(pen, { x: centreOf(field).x, y: centreOf(field).y - bob, scale: size, opacity }, () => {
    if (left === 0)
      placed(pen, { angle: stage.calm ? 0 : stage.timeMs / 4000 }, () =>
        rays(pen, xy(0, 0), 150, fade('#fff3b0', 0.8)),
      );
    glow(pen, xy(0, 0), 74, '#fff3b0', 0.7);
    stage.cached(pen, `treasure ${level}`, rectAround(xy(0, 0), 112), (sprite) =>
      drawTreasure(sprite, siteOf(level)),
    );
  });
}

function drawTray(stage: TombStage, pen: Pen, layout: Layout, handling: Handling): void {
  const { state, timeMs, calm } = stage;
  const { passes } = at(LEVELS, state.level - 1);
  const { torches, arrow } = layout;
  const sway = (periodMs: number): number => (calm ? 0 : 2 * pulse(timeMs, periodMs) - 1);
  for (const spot of [layout.stock, layout.waste]) drawSlot(pen, cardArea(spot, PILE_WIDTH));
  const isSpent = stockTop(state) === undefined && state.turnsLeft === 0;
  drawButtons(pen, [{ ...arrowButton(layout, state, () => {}), muted: isSpent }]);
  placed(pen, { x: arrow.x, y: arrow.y - 2 }, () =>
    shape(pen, stockTop(state) === undefined ? ARROWS.again : ARROWS.next, {
      stroke: PALETTE.night,
      width: 4,
    }),
  );
  for (const torch of range(passes))
    placed(pen, { x: torches.x + (torch - (passes - 1) / 2) * 22, y: torches.y }, () =>
      drawTorch(pen, torch <= state.turnsLeft, sway(700 + 130 * torch)),
    );
  const count = t('{count} in stock', { count: state.talon.length - state.cursor });
  text(pen, count, xy(torches.x, torches.y + 14), {
    size: 12,
    color: PALETTE.papyrus,
    outline: '#4a2410',
    maxWidth: 74,
  });
  const hop = stage.tweens.value('hop', timeMs < handling.pleasedUntilMs ? 5 : 0);
  placed(pen, { x: layout.cat.x, y: layout.cat.y - hop, scale: 1.12 }, () =>
    drawCat(pen, hop > 1 || state.left === 0, 0.15 * sway(2400)),
  );
}

export function drawScene(stage: TombStage, pen: Pen, handling: Handling): void {
  const { size, state } = stage;
  const layout = layoutFor(size, state.level);
  const { tray } = layout;
  drawBackdrop(
    stage,
    pen,
    (picture, area) => {
      at(SITES, siteOf(state.level))(
        picture,
        size.portrait ? { ...area, height: tray.y + 12 } : { ...area, width: tray.x + 22 },
      );
      paintLedge(picture, tray, !size.portrait);
    },
    `site ${state.level}`,
  );
  drawFind(stage, pen, layout);
  drawTray(stage, pen, layout, handling);
  const laid = laidCards(stage, layout, handling);
  drawCards(stage, pen, laid, deckOf(layout));
  drawSigns(stage, pen, layout, laid);
  if (handling.chosen === undefined) return;
  const rank = rankOf(handling.chosen);
  const sum = t('{rank} + {wanted} = 13', { rank, wanted: KING - rank });
  const spot = size.portrait
    ? xy(size.width / 2, tray.y + 6)
    : xy(centreOf(tray).x + 4, inset(tray, 26).y);
  chip(pen, sum, spot, { size: 15, color: PALETTE.gold, background: PALETTE.night });
}
