import { clamp, type Vec } from '../../rules';
import { formatNumber, spoken } from '../../words';
import { type Rect, rectAround } from '../geometry';
import { darken, lighten } from './color';
import { linear, ORIGIN } from './light';
import { box, type Fill, type Pen, placed } from './shapes';

export const FONT_FAMILY = '"Fredoka Variable", "Baloo Scripts", ui-rounded, system-ui, sans-serif';

export interface TextStyle {
  size?: number;
  color?: Fill;
  weight?: number;
  align?: CanvasTextAlign;
  outline?: string;
  /** Longer text shrinks. Without it, a translation keeps to about the width of its English. */
  maxWidth?: number;
}

/** Text shrinks to this share of its size at most, and is then narrowed. */
const LEAST_SCALE = 0.72;

export function formatScore(score: number): string {
  return formatNumber(Math.round(score));
}

function setFont(pen: Pen, { size = 16, weight = 600 }: TextStyle): void {
  pen.font = `${weight} ${size}px ${FONT_FAMILY}`;
}

function roomFor(pen: Pen, words: string, { maxWidth, size = 16 }: TextStyle): number {
  if (maxWidth !== undefined) return maxWidth;
  const english = spoken().englishOf(words);
  return english === undefined ? Infinity : pen.measureText(english).width + size;
}

/** Sets the font, and gives the share of its natural width that the line may have. */
function fit(pen: Pen, words: string, style: TextStyle): number {
  setFont(pen, style);
  const room = roomFor(pen, words, style);
  if (room === Infinity || words === '') return 1;
  // A width that was given is kept to at any cost. One that was guessed from the English is not.
  const least = style.maxWidth === undefined ? LEAST_SCALE * LEAST_SCALE : 0;
  return clamp(room / pen.measureText(words).width, least, 1);
}

/** The width that `text` would draw. */
export function textWidth(pen: Pen, words: string, style: TextStyle = {}): number {
  return fit(pen, words, style) * pen.measureText(words).width;
}

function paintLine(pen: Pen, words: string, at: Vec, style: TextStyle): void {
  const { size = 16, color = '#ffffff', align = 'center', outline } = style;
  // Browsers disagree on a font's middle but not on its baseline.
  const baseline = at.y + size * 0.35;
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  // A line of figures alone, such as "+10" or "3 / 5", reads from the left in any language.
  if (spoken().direction === 'rtl') pen.direction = /[^\P{L}a-z]/iu.test(words) ? 'rtl' : 'ltr';
  if (outline) {
    pen.lineJoin = 'round';
    pen.lineWidth = size * 0.22;
    pen.strokeStyle = outline;
    pen.strokeText(words, at.x, baseline);
  }
  pen.fillStyle = color;
  pen.fillText(words, at.x, baseline);
}

/** One line, centred on `at` unless `align` says otherwise. */
export function text(pen: Pen, words: string, at: Vec, style: TextStyle = {}): void {
  const share = fit(pen, words, style);
  if (share === 1) return paintLine(pen, words, at, style);
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(share, Math.max(share, LEAST_SCALE));
  paintLine(pen, words, ORIGIN, style);
  pen.restore();
}

export function wrap(pen: Pen, sentence: string, width: number, style: TextStyle): string[] {
  const lines: string[] = [];
  const natural = { ...style, maxWidth: Infinity };
  for (const word of sentence.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(pen, longer, natural) <= width) lines.splice(-1, 1, longer);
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
  const room = maxWidth - size * 1.8;
  const lettering = { ...style, size, maxWidth: room === Infinity ? undefined : room };
  const lines = wrap(pen, words, room, lettering);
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
