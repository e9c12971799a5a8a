/** What never moves: the curtained room, and the table with its printed felt, shoe and tray. */
import { range, sum, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  linear,
  type Pen,
  placed,
  rect,
  type Rect,
  shadow,
  shape,
  shifted,
  text,
  textWidth,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { drawBack, drawPip } from '../../kits/cards/view/faces';
import { drawFelt } from '../../kits/cards/view/felt';
import { t } from '../messages';
import type { Layout } from './layout';

export const PALETTE = {
  felt: '#8f1d3a',
  back: '#1b2a6b',
  wood: '#8a4a22',
  leather: '#2b1a24',
  curtain: '#35206b',
  gold: '#ffd23f',
  good: '#3ddc97',
  bad: '#ff8095',
};

const FOLD = 34;
const PRINT_RADIUS = 1000;

export function drawRoom(pen: Pen, area: Rect, { croupier, plaques }: Layout): void {
  const { curtain, gold, back } = PALETTE;
  for (const fold of range(Math.ceil(area.width / FOLD))) {
    const x = area.x + FOLD * fold;
    const velvet = linear(pen, xy(x, 0), xy(x + FOLD, 0), [
      darken(curtain, 0.5),
      lighten(curtain, 0.08),
      darken(curtain, 0.5),
    ]);
    box(pen, rect(x, area.y, FOLD + 1, area.height), 0, velvet);
  }
  box(pen, area, 0, downward(pen, area, ['#0d061c00', '#0d061cd0', '#0d061c']));
  glow(pen, croupier, 110, '#ffc978', 0.55);
  for (const plaque of plaques)
    box(pen, plaque, 7, { fill: '#1c0a1e', stroke: darken(gold, 0.25), width: 1.5 });
  placed(pen, croupier, () => {
    shape(pen, 'M-31 40Q-30 18 0 15Q30 18 31 40z', lit(pen, '#fff4e2', 30, 1, xy(0, 28)));
    shape(pen, 'M-22 40L-19 20L-10 17L0 36L10 17L19 20L22 40z', lighten(back, 0.1));
  });
}

/** Lettering along a curve that sags towards the player. */
function drawCurved(pen: Pen, words: string, lowest: Vec, size: number, color: string): void {
  const style = { size, color, weight: 700 };
  // Arabic and Hindi join their letters, which therefore cannot be turned one by one.
  if (/[^\P{L}\p{sc=Latin}]/u.test(words)) return text(pen, words, lowest, style);
  const letters = words.split('');
  const widths = letters.map((letter) => textWidth(pen, letter, style) + size * 0.08);
  widths.forEach((width, index) => {
    const angle = (sum(widths) / 2 - sum(widths.slice(0, index)) - width / 2) / PRINT_RADIUS;
    placed(pen, { x: lowest.x, y: lowest.y - PRINT_RADIUS, angle }, () =>
      text(pen, letters[index] ?? '', xy(0, PRINT_RADIUS), style),
    );
  });
}

export function drawHouseRules(pen: Pen, { print }: Layout): void {
  drawCurved(pen, t('BLACKJACK SCORES 3 TO 2'), print, 16, fade(PALETTE.gold, 0.85));
  drawCurved(
    pen,
    t('Dealer draws to 16 and stands on 17'),
    xy(print.x, print.y + 23),
    11,
    '#ffe9d0b0',
  );
}

function drawPrint(pen: Pen, { print, player, cardWidth }: Layout): void {
  const ink = fade(PALETTE.gold, 0.85);
  const hub = xy(print.x, print.y - PRINT_RADIUS);
  arc(pen, hub, PRINT_RADIUS, [0.9, 2.24], { stroke: '#3a061830', width: 26 });
  for (const offset of [-13, 13])
    arc(pen, hub, PRINT_RADIUS + offset, [0.9, 2.24], { stroke: ink, width: 1.2 });
  for (const [suit, side] of [
    [0, -1],
    [3, 1],
  ] as const) {
    const spot = xy(player.x + side * cardWidth * 1.7, player.y - 14);
    disc(pen, spot, 17, { stroke: fade(PALETTE.gold, 0.35), width: 1.2 });
    drawPip(pen, suit, spot, 9, fade(PALETTE.gold, 0.35));
  }
}

/** Round the origin, for cards 100 wide. */
function drawShoe(pen: Pen): void {
  shadow(pen, xy(10, 6), 90, 120, 0.5);
  box(pen, rect(-62, -112, 124, 190), 14, lit(pen, PALETTE.wood, 110, 3));
  box(pen, rect(-50, -100, 100, 110), 4, '#fffaf0');
  for (const edge of range(14)) box(pen, rect(-50, -97 + 5 * edge, 100, 1.6), 0, '#9c93ad');
  placed(pen, { y: 28, scale: xy(1, 0.9) }, () => drawBack(pen, PALETTE.back));
  shape(
    pen,
    'M-62-42H62V66H38V30A38 38 0 0 0-38 30V66H-62z',
    lit(pen, darken(PALETTE.gold, 0.14), 70, 3),
  );
  drawPip(pen, 3, xy(0, -25), 11, '#6b4308');
}

function drawTray(pen: Pen): void {
  shadow(pen, xy(8, 6), 86, 108, 0.45);
  box(pen, rect(-64, -96, 128, 180), 14, lit(pen, PALETTE.wood, 110, 3));
  box(pen, rect(-53, -85, 106, 158), 8, darken(PALETTE.wood, 0.65));
  drawPip(pen, 2, xy(0, -6), 22, fade(PALETTE.gold, 0.3));
}

export function drawCasino(pen: Pen, layout: Layout): void {
  const { table, shoe, tray, cardWidth } = layout;
  const { leather, wood, gold, felt } = PALETTE;
  const round = Math.min(table.width * 0.4, table.height * 0.92);
  const corners = (margin: number): number[] => [6, 6, round + margin, round + margin];
  const rail = (margin: number): Rect => ({
    ...inset(table, -margin),
    y: table.y - 5,
    height: table.height + 5 + margin,
  });
  box(pen, shifted(rail(12), 0, 4), corners(12), '#05020c');
  box(pen, rail(12), corners(12), { fill: leather, stroke: lighten(leather, 0.16), width: 2 });
  box(pen, rail(6), corners(6), { stroke: lighten(leather, 0.35), width: 0.8, dash: [4, 4] });
  box(pen, rail(0), corners(0), downward(pen, table, [lighten(wood, 0.25), wood]));
  pen.save();
  box(pen, inset(table, 6), corners(-6), { stroke: darken(gold, 0.15), width: 3 });
  pen.clip();
  drawFelt(pen, table, felt);
  drawPrint(pen, layout);
  pen.restore();
  placed(pen, { ...shoe, angle: 0.22, scale: cardWidth / 165 }, () => drawShoe(pen));
  placed(pen, { ...tray, scale: cardWidth / 160 }, () => drawTray(pen));
}

/** Lies on the felt through a round that is insured. */
export function drawShield(pen: Pen): void {
  shape(pen, 'M0-16Q7-11 14-11Q15 9 0 17Q-15 9-14-11Q-7-11 0-16z', lit(pen, '#3f8cf0', 16, 1.5));
  shape(pen, 'M-6 0l4 5 8-10', { stroke: '#ffffff', width: 3 });
}
