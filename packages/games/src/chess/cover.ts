import { range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  fade,
  glow,
  headline,
  placed,
  polygon,
  rect,
  star,
} from '@playloft/engine/stage';
import { BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from './position';
import { drawRoom, PALETTE } from './view/board-art';
import { drawPiece } from './view/piece-art';

const HORIZON = 130;
const FAR_EDGE = 360;

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const middle = size.width * (wide ? 0.7 : 0.5);
  const corner = (file: number, row: number): { x: number; y: number } => {
    const nearness = 1 / (1 - row * 0.115);
    return { x: middle + file * 84 * nearness, y: HORIZON + (FAR_EDGE - HORIZON) * nearness };
  };
  drawRoom(pen, size);
  glow(pen, { x: middle, y: 300 }, 420, '#6fb1ff', 0.95);
  for (const row of range(5)) {
    for (let file = -12; file < 8; file += 1) {
      const corners = [
        corner(file, row),
        corner(file + 1, row),
        corner(file + 1, row + 1),
        corner(file, row + 1),
      ];
      polygon(pen, corners, (file + row) % 2 ? PALETTE.walnut : PALETTE.maple);
    }
  }
  const haze = rect(0, FAR_EDGE, size.width, 150);
  box(pen, haze, 0, downward(pen, haze, [fade(PALETTE.room, 0.75), fade(PALETTE.room, 0)]));

  const stand = (piece: number, x: number, y: number, scale: number, angle = 0): void =>
    placed(pen, { x: middle + x, y, scale, angle }, () => drawPiece(pen, piece));
  if (wide) stand(BLACK * ROOK, 300, 340, 1.7);
  if (wide) stand(WHITE * PAWN, -420, 480, 1.7);
  stand(WHITE * QUEEN, 205, 345, 2.1);
  glow(pen, { x: middle - 70, y: 370 }, 150, '#fff1a8', 0.9);
  stand(BLACK * KING, -165, 400, 2.7, -0.55);
  stand(WHITE * KNIGHT, 60, wide ? 335 : 385, wide ? 5 : 4.3, -0.1);
  star(pen, { x: middle - 100, y: wide ? 310 : 355 }, 52, '#ffffff', { points: 6, waist: 0.25 });

  const title = wide ? { x: size.width * 0.24, y: 200 } : { x: 300, y: 98 };
  headline(pen, 'CHESS', title, { size: wide ? 170 : 160, color: '#ffd23f', edge: '#101a4d' });
};
