/** The usual plan of a cover: the title above the subject in a square, and beside it when wide. */
import { sum } from '../../rules';
import type { Size } from '../geometry';
import { glow, ORIGIN } from './light';
import { type Pen, placed } from './shapes';
import { headline, textWidth } from './text';

export interface Poster {
  /** Each line is as large as its share of the height and the title's width allow. */
  title: readonly (readonly [words: string, color: string])[];
  /** The outline of the lettering. */
  edge: string;
  /** The light behind the subject. */
  halo: string;
  /** Paints round the origin, in about 560 x 400 units. */
  subject(this: void): void;
}

const TITLE_WIDTH = 530;
const LINE_SPACING = 0.88;

export function drawPoster(pen: Pen, size: Size, { title, edge, halo, subject }: Poster): void {
  const wide = size.width > size.height;
  const stand = wide ? { x: size.width * 0.73, y: 305, scale: 1.12 } : { x: 300, y: 395 };
  placed(pen, stand, () => {
    glow(pen, ORIGIN, 400, halo, 0.75);
    subject();
  });

  const largest = wide ? 170 : title.length === 1 ? 135 : 112;
  const lines = title.map(([words, color]) => {
    const fitting = (100 * TITLE_WIDTH) / textWidth(pen, words, { size: 100, weight: 700 });
    return { words, color, size: Math.min(largest, fitting) };
  });
  const height = sum(lines.map((part) => part.size * LINE_SPACING));
  const x = wide ? size.width * 0.245 : 300;
  let y = wide ? 290 - height / 2 : Math.max(16, 105 - height / 2);
  for (const { words, ...lettering } of lines) {
    const lineHeight = lettering.size * LINE_SPACING;
    headline(pen, words, { x, y: y + lineHeight / 2 }, { ...lettering, edge, angle: -0.03 });
    y += lineHeight;
  }
}
