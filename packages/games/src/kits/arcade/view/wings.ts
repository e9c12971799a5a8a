/** On a wide stage, an upright field has its gauges on signs that hang to either side of it. */
import {
  box,
  darken,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shifted,
  sphere,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawHearts, drawMeter } from '../../gauges/view/gauges';
import { drawLimb, lit, mirrored } from './toon';

export interface Sign {
  title: string;
  /** Paints round the origin, in about 116 x 32 units. */
  draw(this: void): void;
}

export interface Wings {
  /** Where the field lies on the stage. */
  field: Rect;
  /** The colour of the signs. */
  color: string;
  left: readonly Sign[];
  right: readonly Sign[];
}

const BOARD = { x: -66, y: -32, width: 132, height: 64 };
const CORD = 14;
const FULL_ROOM = BOARD.width + 12;
/** Smaller signs would be hard to read. */
const LEAST_SCALE = 0.75;

export function heartsSign(pen: Pen, title: string, left: number, total: number): Sign {
  return {
    title,
    draw: () =>
      placed(pen, { scale: 1.15 }, () => drawHearts(pen, xy(-11.5 * (total - 1), 1), left, total)),
  };
}

/** `drawIcon` paints round the origin, with a radius of about 16. */
export function countSign(pen: Pen, title: string, words: string, drawIcon: () => void): Sign {
  return {
    title,
    draw() {
      placed(pen, { x: -36, scale: 0.85 }, drawIcon);
      text(pen, words, xy(16, 1), { size: 24, weight: 700, maxWidth: 72 });
    },
  };
}

export function meterSign(pen: Pen, title: string, share: number, color: string, words = ''): Sign {
  return { title, draw: () => drawMeter(pen, rectAround(ORIGIN, 114, 24), share, color, words) };
}

function drawBoard(pen: Pen, color: string): void {
  box(pen, shifted(BOARD, 3, 4), 11, '#00000040');
  box(pen, BOARD, 11, lit(pen, color, 60, 2));
  box(pen, rect(-61, -9, 122, 36), 8, darken(color, 0.72));
  mirrored(pen, () => {
    drawLimb(pen, [xy(52, BOARD.y - CORD - 3), xy(52, BOARD.y + 3)], '#e9cf9a', 2.6);
    sphere(pen, xy(52, BOARD.y + 4), 3, '#ffd97a');
  });
}

/** False where there is no room for them, and the game must draw its gauges over the field. */
export function drawWings(
  stage: Pick<Stage<unknown, unknown>, 'size' | 'cached'>,
  pen: Pen,
  { field, color, left, right }: Wings,
): boolean {
  const room = Math.min(field.x, stage.size.width - field.x - field.width);
  const scale = Math.min(1, room / FULL_ROOM);
  if (scale < LEAST_SCALE) return false;
  const reach = Math.min(room / 2, 110);
  const chains = [
    { x: field.x - reach, signs: left },
    { x: field.x + field.width + reach, signs: right },
  ];
  for (const { x, signs } of chains) {
    for (const [place, { title, draw }] of signs.entries()) {
      placed(pen, { x, y: scale * ((place + 1) * (BOARD.height + CORD) + BOARD.y), scale }, () => {
        stage.cached(pen, `sign ${color}`, inset(BOARD, -CORD - 6), (own) => drawBoard(own, color));
        text(pen, title, xy(0, -20), { size: 14, outline: darken(color, 0.7), maxWidth: 92 });
        placed(pen, { y: 9 }, draw);
      });
    }
  }
  return true;
}
