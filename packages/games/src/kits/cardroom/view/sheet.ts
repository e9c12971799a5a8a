/** A paper that is laid over the table: scores line by line, and perhaps the cards that made them. */
import {
  box,
  fade,
  line,
  type Pen,
  rect,
  type Rect,
  rectAround,
  shifted,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { listed, sentences } from '@playloft/engine/words';
import { TONES } from './sitters';

export interface Row {
  label: string;
  cells: readonly string[];
  /** A total, under a rule. */
  isSum?: boolean;
}

export interface Sheet {
  title: string;
  picture?: { height: number; words: string; draw(this: void, pen: Pen, area: Rect): void };
  heads?: readonly string[];
  rows: readonly Row[];
  /** What its button does. At the end of a game, and once she has answered, it has none. */
  button?: { label: string; choose(this: void): void };
}

const TITLE = 36;
const FOOT = 60;
const ROW = 24;

const linesOf = ({ heads, rows }: Sheet): number => rows.length + (heads ? 1 : 0);
const headOf = ({ picture }: Sheet): number => TITLE + 6 + (picture?.height ?? 0);
const frameOf = (sheet: Sheet): number => headOf(sheet) + (sheet.button ? FOOT : 12);

/** With a true minus sign. */
export const figure = (points: number): string => String(points).replace('-', '−');
export const signed = (points: number): string => (points > 0 ? `+${points}` : figure(points));

export function paperFor({ width, height, portrait }: StageSize, sheet: Sheet): Rect {
  const tall = Math.min(height - 12, frameOf(sheet) + ROW * linesOf(sheet));
  const y = Math.min(height * 0.66, height - tall / 2 - 6);
  return rectAround(xy(width / 2, y), portrait ? 344 : 400, tall);
}

export const buttonOn = ({ x, y, width, height }: Rect): Rect =>
  rectAround(xy(x + width / 2, y + height - 31), 180, 46);

export function drawSheet(pen: Pen, paper: Rect, sheet: Sheet, color: string): void {
  const { title, picture, heads, rows } = sheet;
  box(pen, shifted(paper, 2, 5), 16, fade('#0a0618', 0.4));
  box(pen, paper, 16, TONES.paper);
  box(pen, { ...paper, height: TITLE }, [16, 16, 0, 0], color);
  box(pen, paper, 16, { stroke: TONES.gold, width: 2 });
  text(pen, title, xy(paper.x + paper.width / 2, paper.y + TITLE / 2), {
    size: 17,
    maxWidth: paper.width - 24,
  });
  picture?.draw(pen, rect(paper.x + 12, paper.y + TITLE + 4, paper.width - 24, picture.height));

  const step = (paper.height - frameOf(sheet)) / linesOf(sheet);
  const top = paper.y + headOf(sheet);
  const lines: Row[] = heads ? [{ label: '', cells: heads }, ...rows] : [...rows];
  const right = paper.x + paper.width - 12;
  lines.forEach(({ label, cells, isSum }, index) => {
    const y = top + (index + 0.5) * step;
    const isHead = heads !== undefined && index === 0;
    const column = Math.min(cells.length > 1 ? 100 : 48, (paper.width - 92) / cells.length);
    const size = Math.min(isSum ? 17 : 14, step - 3);
    const style = {
      size,
      color: isSum || isHead ? color : TONES.ink,
      weight: isSum || isHead ? 700 : 500,
    };
    const rule = [xy(paper.x + 12, y - step / 2), xy(right, y - step / 2)];
    if (index > 0) line(pen, rule, fade(TONES.ink, isSum ? 0.8 : 0.12), 1);
    const maxWidth = paper.width - 30 - column * cells.length;
    text(pen, label, xy(paper.x + 16, y), {
      ...style,
      size: Math.min(14, size),
      align: 'left',
      maxWidth,
    });
    cells.forEach((cell, place) =>
      text(pen, cell, xy(right - (cells.length - place - 0.5) * column, y), {
        ...style,
        maxWidth: column - 4,
      }),
    );
  });
}

/** For a screen reader. */
export function sheetInWords({ title, picture, heads, rows }: Sheet): string {
  const lines = rows.map(({ label, cells }) =>
    listed(label, ...cells.flatMap((cell, place) => [heads?.[place], cell])),
  );
  return sentences(title, picture?.words, ...lines);
}
