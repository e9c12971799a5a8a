/** The ship's log: a row for each box, with her points and then her rival's. */
import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  easeBack,
  fade,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { type BoardStage, nearSide } from '../../kits/board/view/board-view';
import { drawFace } from '../../kits/dice/view/die';
import type { Move, Position } from '../match';
import { t } from '../messages';
import { BONUS, BOXES, isJoker, openBoxes, pointsIn, upperOf } from '../scoring';
import { NAVY } from './deck';
import type { Layout } from './layout';

export const CREWS = ['#e5383b', '#1878c8'] as const;

export const BOX_NAMES = [
  t('Ones'),
  t('Twos'),
  t('Threes'),
  t('Fours'),
  t('Fives'),
  t('Sixes'),
  t('Three alike'),
  t('Four alike'),
  t('Full house'),
  t('Run of four'),
  t('Run of five'),
  t('Yacht'),
  t('Chance'),
];
const EXAMPLES = [
  '1',
  '2',
  '3',
  '4',
  '5',
  '6',
  '444',
  '5555',
  '33322',
  '2345',
  '12345',
  '66666',
  '61435',
];

const cellOf = (row: Rect, column: number): Rect =>
  rect(row.x + row.width - 76 + 38 * column, row.y + 2, 36, row.height - 4);

function drawLabel(pen: Pen, row: Rect, index: number): void {
  const { y } = centreOf(row);
  const isFace = index < 6;
  at(EXAMPLES, index)
    .split('')
    .forEach((face, die) =>
      placed(
        pen,
        isFace
          ? { x: row.x + 17, y, scale: 12 }
          : { x: row.x + 11 + 14.5 * die, y: y + 8, scale: 6.3 },
        () => drawFace(pen, Number(face), '#ffffff'),
      ),
    );
  const lettering = {
    size: 14,
    color: NAVY,
    align: 'left',
    maxWidth: row.width - (isFace ? 112 : 82),
  } as const;
  text(pen, at(BOX_NAMES, index), isFace ? xy(row.x + 34, y) : xy(row.x + 4, y - 9), lettering);
}

export function drawLog(pen: Pen, { sheet, boxes, bonus }: Layout): void {
  box(pen, shifted(sheet, 2, 5), 12, '#2a140650');
  box(pen, sheet, 12, { fill: '#fff9ea', stroke: NAVY, width: 2.5 });
  for (const row of [...boxes, bonus]) box(pen, row, 7, row === bonus ? '#ffe9a8' : '#ece2c8');
  boxes.forEach((row, index) => drawLabel(pen, row, index));
  const words = t('+{points} at {least}', { points: BONUS.points, least: BONUS.least });
  text(pen, words, xy(bonus.x + 6, centreOf(bonus).y), {
    size: 15,
    color: NAVY,
    align: 'left',
    maxWidth: bonus.width - 84,
  });
}

export function drawEntries(
  stage: BoardStage<Position, Move>,
  pen: Pen,
  layout: Layout,
  offers: boolean,
  pointed?: number,
): void {
  const { cards, side: mover, dice, last } = stage.state.position;
  [nearSide(stage.state), 1 - nearSide(stage.state)].forEach((side, column) => {
    const [card, color] = [at(cards, side), at(CREWS, side)];
    const open = offers && side === mover ? openBoxes(card, dice) : [];
    for (const index of BOXES) {
      const [cell, filled] = [cellOf(at(layout.boxes, index), column), card.boxes[index] ?? null];
      const isLast = last?.side === side && last.box === index;
      if (open.includes(index)) {
        const points = pointsIn(index, dice, isJoker(card, dice));
        box(pen, cell, 7, {
          fill: points > 0 ? '#ffe14d' : '#ffffff',
          stroke: color,
          width: index === pointed ? 3.5 : 1.2,
        });
        text(pen, String(points), centreOf(cell), {
          size: 18,
          weight: 700,
          color: points > 0 ? NAVY : '#7d8597',
        });
        continue;
      }
      box(
        pen,
        cell,
        7,
        filled === null
          ? fade(color, 0.12)
          : { fill: color, stroke: isLast ? '#ffc21f' : color, width: isLast ? 3 : 0.1 },
      );
      if (filled === null) continue;
      const scale = stage.tweens.value(`entry ${side} ${index}`, 1, {
        from: 2.4,
        durationMs: 300,
        easing: easeBack,
      });
      placed(pen, { ...centreOf(cell), scale }, () =>
        text(pen, String(filled), ORIGIN, { size: 18, weight: 700 }),
      );
    }
    const upper = upperOf(card);
    text(
      pen,
      upper >= BONUS.least ? `+${BONUS.points}` : String(upper),
      centreOf(cellOf(layout.bonus, column)),
      { size: 17, weight: 700, color },
    );
  });
}
