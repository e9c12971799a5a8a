/** Choosing a move: by drag, by two taps or by keyboard, with a choice of piece on promotion. */
import { at, clamp, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  centreOf,
  contains,
  type Drag,
  type Rect,
  rectAround,
  sounds,
  type Stage,
  type Target,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { MOST_MISSES } from '../../kits/board/drills';
import { t } from '../messages';
import { isInCheck, legalPlies } from '../plies';
import {
  BLACK,
  fromOf,
  nameOf,
  pieceOn,
  type Ply,
  plyOf,
  promotionOf,
  SQUARES,
  toOf,
  WHITE,
} from '../position';
import { type Act, actOf, type Played } from '../match';
import type { State } from '../state';
import { type Layout, layoutFor } from './layout';

const PIECES = ['', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
const WHITE_NAMES = [
  t('white pawn'),
  t('white knight'),
  t('white bishop'),
  t('white rook'),
  t('white queen'),
  t('white king'),
];
const BLACK_NAMES = [
  t('black pawn'),
  t('black knight'),
  t('black bishop'),
  t('black rook'),
  t('black queen'),
  t('black king'),
];

/** A run also says which of the cast is the rival. */
export type Shown = AtTable<Played & Partial<Pick<State, 'opponent' | 'clock' | 'drill'>>>;
export type ChessStage = Stage<Shown, Act>;

export interface Hand {
  selected?: number;
  /** Where the selected piece is being carried. */
  carried?: Vec;
  /** The plies that differ only in what the pawn becomes. */
  promotions: Ply[];
  /** How many rows the move list has been dragged back. */
  scrolled: number;
}

export const ROW_HEIGHT = 18;

/** The move list shows whole rows only. */
export const rowsIn = (height: number): number =>
  Math.max(1, Math.floor((height - 4) / ROW_HEIGHT));
const TAP_SLOP = 6;

export function nearSideOf({ party }: Shown): number {
  return party.near === 0 ? WHITE : BLACK;
}

export function layoutOf({ size, state }: ChessStage): Layout {
  return layoutFor(size, nearSideOf(state));
}

export function letGo(hand: Hand): void {
  Object.assign(hand, { selected: undefined, carried: undefined, promotions: [] });
}

export function pliesFrom({ position }: Shown, square: number | undefined): Ply[] {
  return square === undefined ? [] : legalPlies(position).filter((ply) => fromOf(ply) === square);
}

export function promotionArea({ board }: Layout, index: number): Rect {
  const { x, y } = centreOf(board);
  return rectAround({ x: x + (index - 1.5) * 70, y }, 64);
}

function playPly(stage: ChessStage, hand: Hand, ply: Ply): void {
  letGo(hand);
  stage.play(actOf(ply));
}

function offerDraw(stage: ChessStage): void {
  if (stage.state.drill) return;
  const offered = stage.play({ draw: true });
  if (!offered) stage.nudge(centreOf(layoutOf(stage).drawButton), t('Already offered'));
}

export function isOwn({ position }: Shown, square: number | undefined): square is number {
  return square !== undefined && pieceOn(position, square) * position.side > 0;
}

function goTo(stage: ChessStage, hand: Hand, square: number): void {
  const { state } = stage;
  const plies = pliesFrom(state, hand.selected).filter((ply) => toOf(ply) === square);
  if (plies.length > 1) {
    hand.promotions = plies;
  } else if (plies.length === 1 && hand.selected !== undefined) {
    playPly(stage, hand, plyOf(hand.selected, square));
  } else if (hand.selected !== undefined) {
    stage.nudge(
      layoutOf(stage).centreOf(square),
      isInCheck(state.position) ? t('Your king is in check') : t('It cannot go there'),
    );
    letGo(hand);
  }
}

function choose(stage: ChessStage, hand: Hand, square: number): void {
  if (!isOwn(stage.state, square)) return goTo(stage, hand, square);
  hand.selected = square;
  stage.sound(sounds.tap);
}

function carrying(stage: ChessStage, hand: Hand, from: number, start: Vec): Drag {
  const holding = (): boolean => hand.selected === from;
  return {
    move(point) {
      if (holding() && (hand.carried || vec.distance(point, start) > TAP_SLOP))
        hand.carried = point;
    },
    release(point) {
      const square = layoutOf(stage).squareAt(point);
      hand.carried = undefined;
      if (holding() && square !== undefined && square !== from) goTo(stage, hand, square);
    },
    cancel: () => letGo(hand),
  };
}

export function press(stage: ChessStage, hand: Hand, point: Vec): Drag | undefined {
  const layout = layoutOf(stage);
  const square = layout.squareAt(point);
  if (contains(layout.moveList, point)) {
    const before = hand.scrolled;
    const most = Math.max(
      0,
      Math.ceil(stage.state.notation.length / 2) - rowsIn(layout.moveList.height),
    );
    return {
      move: ({ y }) =>
        (hand.scrolled = clamp(before + Math.round((y - point.y) / ROW_HEIGHT), 0, most)),
    };
  }
  if (!stage.state.party.canMove || hand.carried) return undefined;
  if (hand.promotions.length > 0) {
    const ply = hand.promotions.find((_, index) => contains(promotionArea(layout, index), point));
    if (ply === undefined) letGo(hand);
    else playPly(stage, hand, ply);
    return undefined;
  }
  if (contains(layout.drawButton, point)) offerDraw(stage);
  if (square === undefined) return undefined;
  const own = isOwn(stage.state, square);
  choose(stage, hand, square);
  return own ? carrying(stage, hand, square, point) : undefined;
}

export function drawButtonLabel({ offeredBy, position, party, drill }: Shown): string {
  if (drill) return t('Misses: {count}', { count: `${drill.misses}/${MOST_MISSES}` });
  return party.canMove && offeredBy === -position.side ? t('Accept draw') : t('Offer draw');
}

export function targets(stage: ChessStage, hand: Hand): Target[] {
  const { state } = stage;
  const layout = layoutOf(stage);
  if (hand.promotions.length > 0) {
    return hand.promotions.map((ply, index) => ({
      id: `promotion ${index}`,
      label: t(
        'Promote to {piece, select, knight {knight} bishop {bishop} rook {rook} other {queen}}',
        { piece: at(PIECES, promotionOf(ply)) },
      ),
      area: promotionArea(layout, index),
      first: index === 0,
      choose: () => playPly(stage, hand, ply),
    }));
  }
  const reachable = pliesFrom(state, hand.selected).map(toOf);
  const squares = SQUARES.map((square): Target => {
    const piece = pieceOn(state.position, square);
    const occupant = piece
      ? at(piece > 0 ? WHITE_NAMES : BLACK_NAMES, Math.abs(piece) - 1)
      : t('empty');
    return {
      id: nameOf(square),
      label: listed(nameOf(square), occupant, reachable.includes(square) && t('can move here')),
      area: layout.areaOf(square),
      first: nameOf(square) === (nearSideOf(state) > 0 ? 'e2' : 'e7'),
      choose: () => state.party.canMove && choose(stage, hand, square),
    };
  });
  return [
    ...squares,
    {
      id: 'draw',
      label: drawButtonLabel(state),
      area: layout.drawButton,
      choose: () => offerDraw(stage),
    },
  ];
}
