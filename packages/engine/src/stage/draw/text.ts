import type { Vec } from '../../rules';
import { type Rect, rectAround } from '../geometry';
import { darken, lighten } from './color';
import { linear, ORIGIN } from './light';
import { box, type Fill, type Pen, placed } from './shapes';

export const FONT_FAMILY = '"Fredoka Variable", ui-rounded, system-ui, sans-serif';

export interface TextStyle {
  size?: number;
  color?: Fill;
  weight?: number;
  align?: CanvasTextAlign;
  outline?: string;
}

/** By hand, since the first use of `toLocaleString` holds a slow phone up for 0.15 s. */
export function formatScore(score: number): string {
  return String(Math.round(score)).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

function setFont(pen: Pen, { size = 16, weight = 600 }: TextStyle): void {
  pen.font = `${weight} ${size}px ${FONT_FAMILY}`;
}

export function textWidth(pen: Pen, words: string, style: TextStyle = {}): number {
  setFont(pen, style);
  return pen.measureText(words).width;
}

/** One line, centred on `at` unless `align` says otherwise. */
export function text(pen: Pen, words: string, at: Vec, style: TextStyle = {}): void {
  const { size = 16, color = '#ffffff', align = 'center', outline } = style;
  // Browsers disagree on a font's middle but not on its baseline.
  const baseline = at.y + size * 0.35;
  setFont(pen, style);
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  if (outline) {
    pen.lineJoin = 'round';
    pen.lineWidth = size * 0.22;
    pen.strokeStyle = outline;
    pen.strokeText(words, at.x, baseline);
  }
  pen.fillStyle = color;
  pen.fillText(words, at.x, baseline);
}

export function wrap(pen: Pen, sentence: string, width: number, style: TextStyle): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(pen, longer, style) <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

export interface ChipStyle extends Omit<TextStyle, 'align'> {
  background?: Fill;
  /** Longer text wraps. */
  maxWidth?: number;
}

/** Words on a rounded plate, readable over any art. Returns the plate's area. */
export function chip(pen: Pen, words: string, centre: Vec, style: ChipStyle = {}): Rect {
  const { size = 14, background = '#120d2ec4', maxWidth = Infinity } = style;
  const lettering = { ...style, size };
  const lines = wrap(pen, words, maxWidth - size * 1.8, lettering);
  const lineHeight = size * 1.25;
  const widest = Math.max(...lines.map((part) => textWidth(pen, part, lettering)));
  const plate = rectAround(centre, widest + size * 1.8, lines.length * lineHeight + size * 0.75);
  box(pen, plate, size, background);
  lines.forEach((part, index) => {
    const y = centre.y + (index - (lines.length - 1) / 2) * lineHeight;
    text(pen, part, { x: centre.x, y }, lettering);
  });
  return plate;
}

export interface HeadlineStyle {
  size: number;
  color: string;
  /** The outline and the extruded side. */
  edge?: string;
  angle?: number;
}

/** Chunky raised lettering, for covers and for the moments worth shouting about. */
export function headline(pen: Pen, words: string, at: Vec, style: HeadlineStyle): void {
  const { size, color, edge = darken(color, 0.92), angle } = style;
  const lettering = { size, weight: 700 };
  placed(pen, { ...at, angle }, () => {
    for (const depth of [0.14, 0.07, 0]) {
      text(pen, words, { x: 0, y: size * depth }, { ...lettering, color: edge, outline: edge });
    }
    text(pen, words, { x: 0, y: size * 0.05 }, { ...lettering, color: darken(color, 0.35) });
    const top = { x: 0, y: -size * 0.35 };
    const face = linear(pen, top, { x: 0, y: size * 0.2 }, [lighten(color, 0.7), color]);
    text(pen, words, ORIGIN, { ...lettering, color: face });
  });
}
