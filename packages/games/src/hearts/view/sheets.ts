/** The two papers that are laid over the table: the scores, and the last trick. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  fade,
  inset,
  line,
  type Pen,
  placed,
  rect,
  type Rect,
  rectAround,
  shape,
  shifted,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { HEARTS } from '../../kits/cards/deck';
import { cardArea, type DeckStyle, stampCard } from '../../kits/cards/view/cards';
import { drawPip } from '../../kits/cards/view/faces';
import { t } from '../messages';
import { SEATS, totalsOf, winnerOf } from '../tricks';
import { drawMoon } from './rooms';
import { figure, type HeartsStage, isHandOver, nameAt, type Shown } from './scene';
import { stampPortrait, verdictOn } from './sitters';
import { PALETTE } from './table';
import { moonCall } from './words';

const ROW = 23;
const HEAD = 112;
const FOOT = 104;
const LEAST_ROWS = 3;
const CROWN = 'M-8 5L-10-5L-4-1L0-7L4-1L10-5L8 5z';
const FAINT = '#75667f';

function rowsFor({ height }: StageSize, { sheet }: Shown): number {
  return Math.min(
    Math.max(LEAST_ROWS, sheet.length),
    Math.floor((height - 20 - HEAD - FOOT) / ROW),
  );
}

export function paperFor(size: StageSize, seen: Shown, isLastTrick: boolean): Rect {
  const height = isLastTrick ? 252 : HEAD + ROW * rowsFor(size, seen) + FOOT;
  const y = Math.min(size.height * 0.6, size.height - height / 2 - 10);
  return rectAround(xy(size.width / 2, y), size.portrait ? 332 : 340, height);
}

export const buttonOn = ({ x, y, width, height }: Rect): Rect =>
  rectAround(xy(x + width / 2, y + height - 36), 170, 46);

function drawPaper(pen: Pen, paper: Rect, title: string): void {
  box(pen, shifted(paper, 2, 5), 16, fade('#0a0618', 0.4));
  box(pen, paper, 16, PALETTE.paper);
  box(pen, { ...paper, height: 38 }, [16, 16, 0, 0], PALETTE.wine);
  box(pen, paper, 16, { stroke: PALETTE.gold, width: 2 });
  text(pen, title, xy(paper.x + paper.width / 2, paper.y + 19), { size: 17 });
}

function titleOf(seen: Shown): string {
  const last = seen.sheet.at(-1);
  const totals = totalsOf(seen.sheet);
  if (!last || !isHandOver(seen))
    return t('Game to {limit}: lowest wins', { limit: seen.house.limit });
  if (last.shooter !== null) return moonCall(seen, last.shooter);
  if (seen.step === 'over') return t('Final scores');
  if (Math.max(...totals) >= seen.house.limit) return t('A tie: one more hand');
  return at(last.points, 0) <= 0
    ? t('A clean hand!')
    : t('After hand {hand}', { hand: seen.sheet.length });
}

function drawHead(stage: HeartsStage, pen: Pen, seat: number): void {
  const { state } = stage;
  const frame = rectAround(xy(0, 0), 44);
  disc(pen, xy(0, 0), 22, '#f3dfc9');
  if (seat === 0) drawPip(pen, HEARTS, xy(0, 1), 13);
  else {
    const mood = isHandOver(state) ? verdictOn(state, seat) : 'calm';
    clipped(pen, frame, 22, () =>
      placed(pen, { y: 2, scale: 0.62 }, () => stampPortrait(stage, pen, seat, mood)),
    );
  }
  disc(pen, xy(0, 0), 22, { stroke: PALETTE.gold, width: 2 });
  text(pen, nameAt(state, seat), xy(0, 33), { size: 13, color: PALETTE.ink, maxWidth: 66 });
}

export function drawScores(stage: HeartsStage, pen: Pen, paper: Rect): void {
  const { state, size } = stage;
  const { sheet } = state;
  const rows = rowsFor(size, state);
  const first = Math.max(0, sheet.length - rows);
  const totals = totalsOf(sheet);
  const step = (paper.width - 58) / SEATS;
  const xOf = (seat: number): number => paper.x + 50 + (seat + 0.5) * step;
  const yOf = (row: number): number => paper.y + HEAD + (row + 0.5) * ROW;
  const rule = (y: number, color: string, width: number): void =>
    line(pen, [xy(paper.x + 12, y), xy(paper.x + paper.width - 12, y)], color, width);

  drawPaper(pen, paper, titleOf(state));
  box(
    pen,
    rect(xOf(0) - step / 2 + 3, paper.y + 42, step - 6, paper.height - 106),
    10,
    fade(PALETTE.gold, 0.22),
  );
  for (const seat of range(SEATS))
    placed(pen, { x: xOf(seat), y: paper.y + 68 }, () => drawHead(stage, pen, seat));
  for (const row of range(rows)) {
    const hand = sheet[first + row];
    const isLatest = first + row === sheet.length - 1;
    rule(yOf(row) - ROW / 2, fade(PALETTE.ink, 0.12), 1);
    text(pen, String(first + row + 1), xy(paper.x + 30, yOf(row)), {
      size: 12,
      color: FAINT,
      weight: 500,
    });
    hand?.points.forEach((points, seat) => {
      const spot = xy(xOf(seat), yOf(row));
      text(pen, figure(points), spot, {
        size: 15,
        weight: isLatest ? 700 : 400,
        color: PALETTE.ink,
      });
      if (hand.shooter !== seat) return;
      disc(pen, xy(spot.x + 23, spot.y), 8.5, PALETTE.ink);
      placed(pen, { x: spot.x + 23, y: spot.y }, () => drawMoon(pen, 6));
    });
  }
  const foot = yOf(rows) + 7;
  rule(yOf(rows) - ROW / 2, PALETTE.ink, 1.5);
  text(pen, t('Total'), xy(paper.x + 30, foot), { size: 12, color: FAINT });
  totals.forEach((total, seat) => {
    text(pen, figure(total), xy(xOf(seat), foot), { size: 22, weight: 700, color: PALETTE.wine });
    if (sheet.length === 0 || total > Math.min(...totals)) return;
    placed(pen, { x: xOf(seat) - 17, y: paper.y + 49, angle: -0.6 }, () =>
      shape(pen, CROWN, { fill: PALETTE.gold, stroke: '#8a5a12', width: 1.2 }),
    );
  });
}

export function drawLastTrick(stage: HeartsStage, pen: Pen, paper: Rect, deck: DeckStyle): void {
  const { state } = stage;
  const trick = state.tricks.at(-1) ?? [];
  drawPaper(pen, paper, t('Last trick'));
  trick.forEach(({ seat, card }, index) => {
    const spot = xy(paper.x + paper.width / 2 + (index - 1.5) * 77, paper.y + 116);
    const isWinner = winnerOf(trick).seat === seat;
    const note = listed(
      index === 0 && t('led', { context: 'a trick' }),
      isWinner && t('won', { context: 'a trick' }),
    );
    if (isWinner) box(pen, inset(cardArea(spot, 66), -4), 10, PALETTE.gold);
    placed(pen, { ...spot, scale: 0.66 }, () => stampCard(stage, pen, card, deck));
    text(pen, nameAt(state, seat), xy(spot.x, spot.y - 62), {
      size: 13,
      color: PALETTE.ink,
      maxWidth: 74,
    });
    text(pen, note, xy(spot.x, spot.y + 61), { size: 12, color: PALETTE.wine });
  });
}
