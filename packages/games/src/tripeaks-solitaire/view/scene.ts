/** Where everything lies, and the whole picture. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  drawBackdrop,
  inset,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  shadow,
  type Stage,
  type StageSize,
  text,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { type Card, DECK_SIZE } from '../../kits/cards/deck';
import {
  cardArea,
  type DeckStyle,
  drawCards,
  type LaidCard,
  stampCard,
} from '../../kits/cards/view/cards';
import { CARD } from '../../kits/cards/view/faces';
import { drawHalo, drawSlot } from '../../kits/cards/view/felt';
import { isCovered, isLeft } from '../../kits/stacks/stack';
import { type Spread, spreadOf } from '../../kits/stacks/view/spread';
import { landOf, MARKS, placesAt, type Special } from '../levels';
import { t } from '../messages';
import type { State } from '../rules';
import {
  cardAt,
  isFrozen,
  isLocked,
  isSpecial,
  type Move,
  movesIn,
  playable,
  STREAK_FOR_A_CARD,
} from '../trail';
import { drawFlag, drawGoat, drawSign, drawWildCard, PALETTE } from './figures';
import { landAt, paintBank } from './lands';

export type TrailStage = Stage<State, Move>;

/** The last move, which is still being shown. */
export interface Flight {
  /** Where the pile's top card came from, and what lay there before it. */
  from?: Vec;
  under?: Card | null;
  sinceMs: number;
}

export interface Layout extends Spread {
  stock: Vec;
  pile: Vec;
  goat: Vec;
  flags: Vec;
}

export const PILE_WIDTH = 66;
export const FLIGHT_MS = 260;
/** Beyond the numbers of the two decks. */
const FIRST_BACK = 4 * DECK_SIZE;
const SPECIALS = Object.keys(MARKS) as Special[];

export function layoutFor(size: StageSize, level: number): Layout {
  const spread = spreadOf(size, placesAt(level));
  const { x, y } = centreOf(spread.tray);
  if (size.portrait)
    return {
      ...spread,
      stock: xy(x - 48, y + 2),
      pile: xy(x + 36, y + 2),
      goat: xy(x - 138, y + 50),
      flags: xy(x + 126, y + 4),
    };
  return {
    ...spread,
    stock: xy(x + 52, y + 40),
    pile: xy(x - 42, y + 40),
    goat: xy(x + 4, y - 50),
    flags: xy(x + 2, y + 136),
  };
}

export const deckOf = ({ width, stock }: Layout): DeckStyle => ({
  width,
  back: '#12879c',
  source: stock,
});
export const specialAt = (state: State, place: number): Special | undefined =>
  SPECIALS.find((special) => isSpecial(state, place, special));

/** A card of the pile, 100 units wide. */
export function stampFace(stage: TrailStage, pen: Pen, card: Card | null, deck: DeckStyle): void {
  if (card === null) stage.cached(pen, 'wild', inset(CARD, -5), drawWildCard);
  else stampCard(stage, pen, card, deck);
}

/** Row by row, so that a card's sign lies under the cards that cover it. */
function drawLayout(stage: TrailStage, pen: Pen, layout: Layout): void {
  const { state, fresh } = stage;
  const places = placesAt(state.level);
  const deck = deckOf(layout);
  for (const place of range(places.length).filter((one) => isLeft(state.left, one))) {
    const special = specialAt(state, place);
    const faceUp = !isCovered(places, state.left, place);
    const home = at(layout.spots, place);
    const delayMs = fresh ? 20 * place : 0;
    const card = at(state.cards, place);
    drawCards(stage, pen, [{ card, at: home, faceUp, delayMs }], deck);
    if (!special) continue;
    const isBarred = isLocked(state, place) || isFrozen(state, place);
    placed(
      pen,
      { ...stage.tweens.point(`card ${card}`, home), scale: layout.width / CARD.width },
      () => {
        if (special === 'wild') return stampFace(stage, pen, null, deck);
        if (special === 'climber' && faceUp) stampFace(stage, pen, cardAt(state, place), deck);
        return stage.cached(pen, `${special} ${isBarred}`, inset(CARD, -5), (sprite) =>
          drawSign(sprite, special, isBarred),
        );
      },
    );
  }
}

function drawPiles(stage: TrailStage, pen: Pen, layout: Layout, flight: Flight): void {
  const { state, timeMs, calm } = stage;
  const { stock, pile } = layout;
  const deck = deckOf(layout);
  const count = state.stock - state.drawn;
  const scale = PILE_WIDTH / layout.width;
  drawSlot(pen, cardArea(stock, PILE_WIDTH));
  const backs = range(Math.min(count, 3)).map((layer): LaidCard => ({
    card: FIRST_BACK + layer,
    at: xy(stock.x + 4 * layer - 8, stock.y),
    faceUp: false,
    scale,
  }));
  drawCards(stage, pen, backs, deck);
  if (count > 0 && state.left !== 0 && playable(state).length === 0)
    drawHalo(
      pen,
      cardArea(backs.at(-1)?.at ?? stock, PILE_WIDTH),
      calm ? 1 : 0.4 + 0.6 * pulse(timeMs, 1300),
    );
  chip(pen, String(count), xy(stock.x, stock.y + 32), {
    size: 16,
    background: count > 3 ? PALETTE.ink : '#b3122f',
  });

  const share = progress(timeMs, flight.sinceMs, FLIGHT_MS);
  const { from = pile, under } = flight;
  const size = PILE_WIDTH / CARD.width;
  if (under !== undefined)
    placed(pen, { ...pile, angle: 0.07, scale: size }, () => stampFace(stage, pen, under, deck));
  const spot = xy(
    from.x + (pile.x - from.x) * share,
    from.y + (pile.y - from.y) * share - 40 * thereAndBack(share),
  );
  placed(pen, { ...spot, angle: 0.5 * thereAndBack(share), scale: size }, () =>
    stampFace(stage, pen, state.top, deck),
  );
}

function drawCompany(stage: TrailStage, pen: Pen, { goat, flags }: Layout, flight: Flight): void {
  const { state, timeMs, calm } = stage;
  const { streak, left, stock, drawn } = state;
  const age = timeMs - flight.sinceMs;
  const leap =
    left === 0 ? pulse(timeMs, 600) : streak > 0 ? thereAndBack(progress(age, 0, 340)) : 0;
  const idle = stock - drawn <= 3 ? 'shocked' : timeMs % 3400 < 130 ? 'blinking' : 'calm';
  const mood =
    left === 0 || (streak > 0 && age < 900) ? 'happy' : movesIn(state).length === 0 ? 'sad' : idle;
  shadow(pen, goat, 32, 7);
  placed(
    pen,
    { x: goat.x, y: goat.y - (calm ? 0 : leap * (10 + 3 * Math.min(streak, 8))), scale: 0.95 },
    () =>
      stage.cached(pen, `goat ${mood}`, rect(-46, -114, 92, 120), (sprite) =>
        drawGoat(sprite, mood),
      ),
  );
  const raised = streak === 0 ? 0 : ((streak - 1) % STREAK_FOR_A_CARD) + 1;
  for (const flag of range(STREAK_FOR_A_CARD))
    placed(pen, { x: flags.x + 17 * flag - 39, y: flags.y }, () =>
      drawFlag(pen, flag, flag < raised),
    );
  text(pen, t('Streak {streak}', { streak }), xy(flags.x, flags.y + 15), {
    size: 15,
    color: streak > 0 ? PALETTE.gold : PALETTE.wool,
    maxWidth: 92,
  });
  text(pen, t('Five win a card'), xy(flags.x, flags.y + 32), {
    size: 11,
    weight: 500,
    maxWidth: 92,
  });
}

export function drawScene(stage: TrailStage, pen: Pen, flight: Flight): void {
  const { size, state } = stage;
  const layout = layoutFor(size, state.level);
  const { tray } = layout;
  const land = landAt(landOf(state.level));
  drawBackdrop(
    stage,
    pen,
    (picture, area) => {
      land.paint(picture, size.portrait ? { ...area, height: tray.y + 50 } : area);
      const bank = size.portrait
        ? rect(-14, tray.y, tray.width + 28, tray.height + 40)
        : rect(tray.x, centreOf(tray).y - 64, tray.width + 40, tray.height);
      paintBank(picture, bank, land.ground);
    },
    `land ${state.level}`,
  );
  drawCompany(stage, pen, layout, flight);
  drawLayout(stage, pen, layout);
  drawPiles(stage, pen, layout, flight);
}
