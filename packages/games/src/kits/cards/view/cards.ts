/** Cards on the table. A view says where each belongs, and they slide and flip there by themselves. */
import { type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  easeInOut,
  fade,
  inset,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Sound,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { type Card, DECK_SIZE } from '../deck';
import { CARD, CARD_RATIO, drawBack, drawFace, drawFannedFace, drawLargeFace } from './faces';

export interface LaidCard {
  card: Card;
  at: Vec;
  faceUp: boolean;
  angle?: number;
  /** Relative to the other cards. */
  scale?: number;
  /** Where it comes from when it first shows, in place of the deck's source. */
  from?: Vec;
  /** How long it waits before it next moves or turns. */
  delayMs?: number;
  /** Under a finger, so it follows at once. */
  held?: boolean;
  lit?: boolean;
  dimmed?: boolean;
  /** A wash and an edge of this colour, for cards that belong together. */
  tint?: string;
  /** In another's hand: how many seats after the player's. It then has the back that she wears. */
  holder?: number;
}

export interface DeckStyle {
  width: number;
  back: string;
  /** Where a card that was not on the table comes from. */
  source: Vec;
  /** How dark a dimmed card is, from 0 to 1. */
  dimming?: number;
  /** Its cards are held in long fans, and so carry their suit under their rank. */
  fanned?: true;
  /** Paints the faces of a deck that has pictures in place of ranks and suits. */
  face?: (pen: Pen, card: Card) => void;
}

type CardStage = Pick<Stage<unknown, never>, 'tweens' | 'cached' | 'prefers'>;

export const SLIDE_MS = 200;
export const SNAP: Sound = { frequency: 900, volume: 0.4, release: 0.05, noise: 8, muffle: 2400 };
const SMALL_WIDTH = 56;

export function cardArea(centre: Vec, width: number): Rect {
  return rectAround(centre, width, width * CARD_RATIO);
}

/** Draws round the origin, 100 units wide. No card means a back. */
export function stampCard(
  stage: CardStage,
  pen: Pen,
  card: Card | undefined,
  deck: DeckStyle,
  holder = 0,
): void {
  const small = deck.width < SMALL_WIDTH;
  const name = card === undefined ? `back ${holder}` : `card ${card % DECK_SIZE}`;
  stage.cached(pen, name, inset(CARD, -5), (sprite) => {
    if (card === undefined) drawBack(sprite, deck.back, holder);
    else if (deck.face) deck.face(sprite, card);
    else if (deck.fanned) drawFannedFace(sprite, card);
    else if (stage.prefers('largePrint')) drawLargeFace(sprite, card);
    else drawFace(sprite, card, small);
  });
}

/** Later cards lie on earlier ones, and one on the move passes above them all. */
export function drawCards(
  stage: CardStage,
  pen: Pen,
  cards: readonly LaidCard[],
  deck: DeckStyle,
): void {
  const { tweens } = stage;
  const poses = cards.map((laid) => {
    const { card, delayMs, faceUp, held, from = deck.source } = laid;
    const timing = { durationMs: held ? 30 : SLIDE_MS, delayMs };
    const spot = tweens.point(`card ${card}`, laid.at, { ...timing, from });
    const turned = tweens.value(`turn ${card}`, Number(faceUp), {
      delayMs,
      from: 0,
      durationMs: 260,
      easing: easeInOut,
    });
    const angle = tweens.value(`tilt ${card}`, laid.angle ?? 0, timing);
    const scale = tweens.value(`size ${card}`, laid.scale ?? 1, timing);
    const flying = held === true || vec.distance(spot, laid.at) > deck.width / 2;
    return { laid, spot, turned, angle, scale, flying };
  });
  const ordered = poses.toSorted((a, b) => Number(a.flying) - Number(b.flying));
  ordered.forEach(({ laid, spot, turned, angle, scale }, index) => {
    // Of a squared pile only the top two show, so the rest cost nothing.
    const above = ordered[index + 2];
    if (above && vec.distance(above.spot, spot) < 0.01 && above.angle === angle) return;
    const size = (scale * deck.width) / CARD.width;
    const squeeze = Math.max(0.02, Math.abs(2 * turned - 1));
    placed(pen, { ...spot, angle, scale: size }, () => {
      placed(pen, { scale: xy(squeeze, 1) }, () => {
        stampCard(stage, pen, turned > 0.5 ? laid.card : undefined, deck, laid.holder);
        if (laid.dimmed) box(pen, CARD, 10, fade('#231a4d', deck.dimming ?? 0.15));
        if (laid.tint)
          box(pen, CARD, 10, { fill: fade(laid.tint, 0.16), stroke: laid.tint, width: 4 });
        if (laid.lit) box(pen, CARD, 10, { stroke: '#ffd23f', width: 7 });
      });
    });
  });
}
