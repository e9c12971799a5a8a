/** The two players with what they have taken, the move list and the draw button. */
import { range, sum, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  fade,
  nameAt,
  type Pen,
  placed,
  type Rect,
  rect,
  text,
} from '@playloft/engine/stage';
import { drawPlate } from '../../kits/rivals/view/plate';
import type { Animal, Mood } from '../../kits/rivals/view/portrait';
import { valueOf } from '../evaluation';
import { seatOf } from '../match';
import { t } from '../messages';
import { meta, type Options } from '../meta';
import { isInCheck } from '../plies';
import { WHITE } from '../position';
import { RIVALS } from '../rivals';
import { PALETTE } from './board-art';
import {
  type ChessStage,
  drawButtonLabel,
  type Hand,
  nearSideOf,
  ROW_HEIGHT,
  rowsIn,
  type Shown,
} from './hand';
import type { Layout } from './layout';
import { drawPiece, PIECE_AREA, PIECE_UNITS } from './piece-art';

const FACES: Record<Options['opponent'], Animal> = {
  beginner: 'rabbit',
  casual: 'frog',
  club: 'bear',
  expert: 'tiger',
  master: 'owl',
  champion: 'panda',
  friend: 'cat',
};
const PANEL = { fill: fade('#120d2e', 0.6), stroke: fade('#ffffff', 0.14), width: 1.2 };

export function stampPiece(
  stage: ChessStage,
  pen: Pen,
  piece: number,
  centre: Vec,
  size: number,
): void {
  placed(pen, { ...centre, scale: size / PIECE_UNITS }, () => {
    // Small copies get a picture of their own, since shrinking a large one would blur them.
    stage.cached(pen, `piece ${piece} ${size < 26}`, PIECE_AREA, (sprite) =>
      drawPiece(sprite, piece),
    );
  });
}

export function playerName({ party, opponent = 'friend' }: Shown, side: number): string {
  const colour = side === WHITE ? t('White') : t('Black');
  return nameAt(party, seatOf(side), opponent === 'friend' ? colour : RIVALS[opponent].name);
}

function captionOf({ opponent = 'friend', party }: Shown, side: number): string {
  const strength = meta.options.opponent.choices.find(({ value }) => value === opponent);
  if (opponent !== 'friend' && seatOf(side) !== party.near) return strength?.label ?? '';
  return side === WHITE ? t('White pieces') : t('Black pieces');
}

function moodOf(state: Shown, side: number): Mood {
  const toMove = state.position.side === side;
  if (isInCheck(state.position)) return toMove ? 'sad' : 'happy';
  return toMove && !state.party.canMove && !state.ending ? 'thinking' : 'calm';
}

function drawClock(pen: Pen, plate: Rect, ticksLeft: number): void {
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const face = rect(plate.x + plate.width - 72, plate.y + 6, 66, plate.height - 12);
  box(pen, face, 9, seconds <= 20 ? PALETTE.danger : '#120d2e');
  text(
    pen,
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    centreOf(face),
    { size: 19 },
  );
}

function drawPlayer(stage: ChessStage, pen: Pen, area: Rect, side: number): void {
  const { state } = stage;
  const { x, y } = drawPlate(stage, pen, area, {
    name: playerName(state, side),
    animal: side === nearSideOf(state) ? 'fox' : FACES[state.opponent ?? 'friend'],
    mood: moodOf(state, side),
    picture: state.party.faces?.[seatOf(side)],
    active: !state.ending && state.position.side === side,
    color: side === WHITE ? '#e9dcc0' : '#4a4470',
  });
  const loot = state.taken
    .filter((piece) => piece * side < 0)
    .toSorted((a, b) => valueOf(b) - valueOf(a));
  const spacing = Math.min(13, (area.width - (state.clock ? 140 : 100)) / loot.length);
  const tray = rect(x - 1, y - 9, spacing * loot.length + 9, 18);
  if (loot.length > 0) box(pen, tray, 9, side === WHITE ? PALETTE.maple : PALETTE.walnut);
  else text(pen, captionOf(state, side), { x, y }, { size: 12, align: 'left', color: '#b9c6f2' });
  loot.forEach((piece, index) =>
    stampPiece(stage, pen, piece, { x: x + 10 + index * spacing, y }, 17),
  );
  const lead = Math.round(
    sum(
      state.position.board.map(
        (piece) => Math.sign(piece) * side * Math.round(valueOf(piece) / 100),
      ),
    ),
  );
  const ticksLeft = state.clock?.left[seatOf(side)];
  if (ticksLeft !== undefined) drawClock(pen, area, ticksLeft);
  else if (lead > 0)
    text(
      pen,
      `+${lead}`,
      { x: area.x + area.width - 16, y: centreOf(area).y },
      { align: 'right', color: PALETTE.mark },
    );
}

function drawMoveList(
  { state, tweens }: ChessStage,
  pen: Pen,
  area: Rect,
  { scrolled }: Hand,
): void {
  const { notation } = state;
  const rows = Math.ceil(notation.length / 2);
  const fitting = rowsIn(area.height);
  const margin = (area.height - fitting * ROW_HEIGHT) / 2;
  const first = tweens.value('list', Math.max(0, rows - fitting - scrolled));
  box(pen, area, 14, PANEL);
  if (rows === 0) text(pen, t('No moves yet'), centreOf(area), { size: 13, color: '#b9c6f2' });
  clipped(pen, area, 14, () => {
    for (const row of range(rows).slice(Math.floor(first), Math.ceil(first + fitting))) {
      const y = area.y + margin + (row - first + 0.5) * ROW_HEIGHT;
      text(
        pen,
        `${row + 1}.`,
        { x: area.x + 38, y },
        { size: 12, align: 'right', color: '#b9c6f2' },
      );
      notation.slice(2 * row, 2 * row + 2).forEach((words, half) => {
        const color = 2 * row + half === notation.length - 1 ? PALETTE.mark : '#ffffff';
        text(
          pen,
          words,
          { x: area.x + 54 + half * 84, y },
          { size: 14, weight: 500, align: 'left', color },
        );
      });
    }
  });
}

export function drawPanels(stage: ChessStage, pen: Pen, layout: Layout, hand: Hand): void {
  const { state } = stage;
  drawPlayer(stage, pen, layout.rivalPlate, -nearSideOf(state));
  drawPlayer(stage, pen, layout.ownPlate, nearSideOf(state));
  drawMoveList(stage, pen, layout.moveList, hand);
  placed(pen, { opacity: state.party.canMove ? 1 : 0.5 }, () => {
    box(pen, layout.drawButton, 14, { ...PANEL, fill: '#3657b3' });
    text(pen, drawButtonLabel(state), centreOf(layout.drawButton), { size: 14 });
  });
}
