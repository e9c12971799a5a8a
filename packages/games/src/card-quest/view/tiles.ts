/** Cards, and other things that are shown in a card's shape. */
import {
  box,
  darken,
  disc,
  downward,
  formatScore,
  inset,
  lighten,
  type Pen,
  placed,
  rect,
  shape,
  type Stage,
  text,
  wrap,
  xy,
} from '@playloft/engine/stage';
import { listed, sentences } from '@playloft/engine/words';
import { INK } from '../../kits/arcade/view/toon';
import { stamp } from '../../kits/puppets/view/puppet';
import { type Card, type Color, recipeOf } from '../cards';
import { t } from '../messages';
import { type Relic, type RelicId, RELICS } from '../relics';
import { type Icon, ICONS } from './icons';
import { CARD_FACES, MOMENTS, phrasesOf, RELIC_FACES } from './words';

export const TILE_HEIGHT = 108;
/** Each colour has a shape too. */
const SUITS: Record<Color, { paint: string; mark: string; name: string }> = {
  red: { paint: '#e5484d', mark: 'M0-7L7.500 6H-7.500z', name: t('red') },
  blue: { paint: '#2f7fe0', mark: 'M-6-6H6V6H-6z', name: t('blue') },
  green: {
    paint: '#1f9f5a',
    mark: 'M-6.500 0a6.500 6.500 0 1 0 13 0a6.500 6.500 0 1 0-13 0',
    name: t('green'),
  },
};

export interface Tile {
  name: string;
  icon: Icon;
  lines: string[];
  suit?: Color;
  cost?: number;
  tie?: { after: Color; words: string };
  foot?: string;
}

export function tileOfCard(card: Card): Tile {
  const { color, cost, does, tie, isOnce } = recipeOf(card);
  const [name, icon] = CARD_FACES[card.id];
  const lines = [...phrasesOf(does), ...(isOnce ? [t('Once a fight')] : [])];
  const tile = {
    name: card.isTrained ? t('{name}+', { name }) : name,
    icon,
    lines,
    suit: color,
    cost,
  };
  return tie ? { ...tile, tie: { after: tie.after, words: listed(...phrasesOf(tie.does)) } } : tile;
}

export function tileOfRelic(id: RelicId): Tile {
  const [name, icon] = RELIC_FACES[id];
  const relic: Relic = RELICS[id];
  const moment = (Object.keys(MOMENTS) as (keyof Relic)[]).find((one) => relic[one]) ?? 'opening';
  return { name, icon, lines: phrasesOf(relic[moment] ?? {}), foot: MOMENTS[moment] };
}

export function labelOf({ name, lines, suit, cost, tie, foot }: Tile): string {
  const head = suit
    ? t('{name}, {color}, costs {cost}', { name, color: SUITS[suit].name, cost: cost ?? 0 })
    : name;
  const tail = tie
    ? t('After {color}: {words}', { color: SUITS[tie.after].name, words: tie.words })
    : foot;
  return sentences(head, ...lines, tail);
}

export function drawSuit(pen: Pen, suit: Color, x: number, y: number, scale = 1): void {
  placed(pen, { x, y, scale }, () =>
    shape(pen, SUITS[suit].mark, { fill: SUITS[suit].paint, stroke: '#ffffff', width: 2 }),
  );
}

export function drawIcon(
  stage: Pick<Stage<unknown, unknown>, 'cached'>,
  pen: Pen,
  icon: Icon,
  x: number,
  y: number,
  side: number,
): void {
  placed(pen, { x, y, scale: side / 50 }, () =>
    stamp(stage, pen, icon, ICONS[icon], { x: 0, y: 0, scale: 0.55 }),
  );
}

/** Round the origin. One that `glows` would tie if it were played now. */
export function drawTile(
  stage: Pick<Stage<unknown, unknown>, 'cached'>,
  pen: Pen,
  tile: Tile,
  width: number,
  glows = false,
): void {
  const area = rect(-width / 2, -TILE_HEIGHT / 2, width, TILE_HEIGHT);
  const paint = tile.suit ? SUITS[tile.suit].paint : '#a8702f';
  if (glows) box(pen, inset(area, -3), 13, '#ffe14d');
  box(pen, area, 10, { fill: paint, stroke: darken(paint, 0.55), width: 1.5 });
  const face = rect(area.x + 4, -31, width - 8, 81);
  box(pen, face, 7, downward(pen, face, [lighten(paint, 0.7), '#fffaf0', '#fffaf0']));
  text(pen, tile.name, xy(tile.suit ? 2 : 0, -42), {
    size: 14,
    weight: 700,
    maxWidth: width - (tile.suit ? 42 : 10),
  });
  if (tile.suit) drawSuit(pen, tile.suit, width / 2 - 11, -42, 0.8);
  if (tile.cost !== undefined) {
    disc(pen, xy(area.x + 10, -44), 11, { fill: '#ffc933', stroke: '#8a5a14', width: 1.5 });
    text(pen, formatScore(tile.cost), xy(area.x + 10, -43), { size: 16, weight: 700, color: INK });
  }
  const style = { size: 14, weight: 600, color: INK, maxWidth: width - 12 };
  const rows =
    tile.lines.length > 2
      ? tile.lines
      : tile.lines.flatMap((line) => wrap(pen, line, width + 6, style));
  const foot = tile.tie || tile.foot ? 29 : 44;
  const room = foot - 14 * rows.length + 31;
  drawIcon(stage, pen, tile.icon, 0, -31 + room / 2, Math.min(44, room - 3));
  rows.forEach((row, index) => text(pen, row, xy(0, foot - 14 * (rows.length - index) + 7), style));
  if (tile.foot)
    text(pen, tile.foot, xy(0, 40), { size: 12, color: '#8a5214', maxWidth: width - 12 });
  if (!tile.tie) return;
  box(
    pen,
    rect(face.x, 30, face.width, 20),
    [0, 0, 7, 7],
    glows ? '#ffe14d' : lighten(SUITS[tile.tie.after].paint, 0.68),
  );
  drawSuit(pen, tile.tie.after, face.x + 11, 40, 0.95);
  text(pen, tile.tie.words, xy(8, 41), { ...style, size: 13, maxWidth: width - 34 });
}
