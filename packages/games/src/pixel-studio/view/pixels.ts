/** Pixels on a square of 100, and the pictures on the tools. */
import { range } from '@playloft/engine/rules';
import { box, divide, finish, type Pen, placed, shape } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { PAINTS } from '../../kits/drawing/paints';
import { PAPER } from '../../kits/playroom/view/gallery';
import { INKS, LAYERS } from '../sprite';

export const FRAME_MS = 180;

export const colorOf = (ink: number): string => PAINTS[INKS[ink - 1] ?? 'white'];

/** Each colour is one path, so that no seam shows between its pixels. */
export function drawPixels(pen: Pen, cells: readonly number[]): void {
  const side = Math.sqrt(cells.length);
  const size = 100 / side;
  for (const ink of new Set(cells.filter(Boolean))) {
    pen.beginPath();
    cells.forEach(
      (one, cell) =>
        one === ink && pen.rect(size * (cell % side), size * Math.floor(cell / side), size, size),
    );
    finish(pen, colorOf(ink));
  }
}

export function drawChecks(pen: Pen, side: number): void {
  box(pen, PAPER, 0, '#ffffff');
  pen.beginPath();
  divide(PAPER, side, side, 0).forEach(({ x, y, width, height }, cell) => {
    if ((cell + Math.floor(cell / side)) % 2) pen.rect(x, y, width, height);
  });
  finish(pen, '#e6e8f4');
}

export function drawStack(pen: Pen, chosen: number): void {
  for (const layer of range(LAYERS))
    placed(pen, { y: 11 - 11 * layer }, () =>
      shape(pen, 'M-22 0L0-10L22 0L0 10z', outlined(layer === chosen ? '#ff7a3a' : '#e6e8f4', 1.6)),
    );
}

const icon =
  (outline: string, color: string) =>
  (pen: Pen): void =>
    shape(pen, outline, lit(pen, color, 30, 1.7));

export const ICONS = {
  pencil: icon('M-19 19L-16 5L8-19L19-8L-5 16zM-16 5L-5 16M3-14L14-3', '#ffc93c'),
  eraser: icon('M-20 6L2-17L20 0L3 18H-8zM-10-4L9 12', '#ffa8c8'),
  pot: icon('M-19-1L-2-18L15-1L-2 16zM-19-1H15M18 6Q26 20 18 20T18 6z', '#58b8f5'),
  ruler: icon('M-22 11L11-22L22-11L-11 22zM-13 2l5 5M-5-6l5 5M3-14l5 5', '#7ad86a'),
  box: icon('M-19-16H19V16H-19zM-11-8V8H11V-8z', '#ff9f43'),
  ring: icon('M-20 0a20 20 0 1 1 0 .1zM-12 0a12 12 0 1 0 0-.1z', '#ff6b8a'),
  mirror: icon(
    'M0 0C-8-26-30-18-18 0C-28 18-6 24 0 4C6 24 28 18 18 0C30-18 8-26 0 0zM0-12V14',
    '#c49aff',
  ),
  onion: icon(
    'M0-22C2-10 20-8 20 6C20 24-20 24-20 6C-20-8-2-10 0-22zM0-12C-12 0-10 14-4 19M0-12C12 0 10 14 4 19',
    '#e8a8d8',
  ),
  enlarge: icon('M-18-18H18V18H-18zM0-18V18M-18 0H18M9 0V18M0 9H18', '#bfe4f7'),
  film: icon(
    'M-21-16H21V16H-21zM-21-9H21M-21 9H21M-7-9V9M7-9V9M-11-16v7M0-16v7M11-16v7M-11 9v7M0 9v7M11 9v7',
    '#ffffff',
  ),
};
