/** The park beyond the cabinet, and the boards that stand on either side of a wide stage. */
import { range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  fade,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawStars } from '../../kits/sports/view/horizons';
import { t } from '../messages';
import { fareOf, LONGEST_QUEUE } from '../park';
import type { TableId } from '../state';
import { type ParkStage, type Theme, THEMES } from './theme';
import { drawBigWheel, drawBumper, drawTarget, drawVisitor } from './toys';

const BOARD = { width: 132, height: 300 };

export function drawPark(pen: Pen, area: Rect, table: TableId): void {
  const { room, field, rail } = THEMES[table];
  box(pen, area, 0, downward(pen, area, [room, blend(room, field[1], 0.7)]));
  drawStars(pen, area);
  for (let x = 70; x < area.width; x += 290) {
    placed(pen, { x, y: area.height - 125, scale: 1.4, opacity: 0.45 }, () =>
      drawBigWheel(pen, rail),
    );
    placed(pen, { x: x + 150, y: area.height }, () => {
      shape(
        pen,
        'M-66 0V-44Q-20-60 0-100Q20-60 66-44V0zM0-98V-122L20-114L2-108',
        darken(field[1], 0.45),
      );
      shape(pen, 'M-14 0Q-4-16 0-40Q4-16 14 0z', fade(rail, 0.7));
    });
  }
}

function drawBoard(pen: Pen, { rail, room }: Theme, title: string): void {
  const area = rectAround(ORIGIN, BOARD.width, BOARD.height);
  box(pen, area, 16, { fill: fade(room, 0.9), stroke: rail, width: 4 });
  for (const bulb of range(6))
    for (const y of [-1, 1])
      disc(pen, xy(bulb * 20 - 50, (y * BOARD.height) / 2), 4, outlined('#fff6c9', 1));
  text(pen, title, xy(0, -124), { size: 20, color: rail, weight: 700, maxWidth: 116 });
}

export function drawBoards({ state, size }: ParkStage, pen: Pen, cabinetWidth: number): void {
  const theme = THEMES[state.table];
  const room = (size.width - cabinetWidth) / 2;
  const place = { y: size.height * 0.45, scale: Math.min(1, (room - 8) / BOARD.width) };
  placed(pen, { ...place, x: room / 2 }, () => {
    drawBoard(pen, theme, t('Rides'));
    for (const [index, ride] of theme.rides.entries()) {
      const y = index * 40 - 84;
      star(pen, xy(-51, y), 9, index < state.mission ? theme.rail : '#ffffff30');
      text(pen, ride, xy(-38, y), {
        size: 16,
        align: 'left',
        maxWidth: 98,
        color: index <= state.mission ? '#ffffff' : '#a9a2c9',
      });
    }
  });
  placed(pen, { ...place, x: size.width - room / 2 }, () => {
    drawBoard(pen, theme, t('Queue'));
    for (const index of range(LONGEST_QUEUE)) {
      const spot = xy((index % 4) * 27 - 40, Math.floor(index / 4) * 33 - 88);
      if (index < state.queue) placed(pen, { ...spot, scale: 2 }, () => drawVisitor(pen, index));
      else oval(pen, xy(spot.x, spot.y + 16), 8, 3, '#ffffff25');
    }
    text(pen, t('A ramp pays {points}', { points: fareOf(state) }), xy(0, 124), {
      size: 15,
      color: '#ffffff',
      maxWidth: 120,
    });
  });
}

export function drawTablePortrait(pen: Pen, choice: string): void {
  const table = choice === 'ghost' ? choice : 'funfair';
  disc(pen, ORIGIN, 46, lit(pen, THEMES[table].field[0], 46, 3));
  placed(pen, { x: -10, y: -8, scale: 1.3 }, () => drawBumper(pen, table));
  placed(pen, { x: 20, y: 20, scale: 1.4 }, () => drawTarget(pen, table));
}
