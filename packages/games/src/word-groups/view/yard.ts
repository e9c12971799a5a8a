/** The back yard, its washing lines and what hangs from them. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  downward,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  shifted,
  type Size,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills } from '../../kits/arcade/view/scenery';
import { INK, outlined } from '../../kits/arcade/view/toon';
import type { Group } from '../boards';

/** From the plainest group to the trickiest. */
export const DYES = ['#ffc98a', '#8fe3cf', '#ffa9c6', '#c3a6ff'];
const BADGES = [
  { color: '#1f9e58', outline: 'M0-8a8 8 0 1 0 .1 0z' },
  { color: '#2f78e8', outline: 'M-7-7H7V7H-7z' },
  { color: '#f09a12', outline: 'M0-8L9 7H-9z' },
  { color: '#e0489a', outline: 'M0-9L9 0 0 9-9 0z' },
];
const WALLS = ['#f5b8a0', '#f7dd9c', '#b9c8f2', '#e9b6d6'];

export function drawYard(pen: Pen, area: Rect, lines: readonly Rect[]): void {
  const ground = area.y + area.height - 120;
  box(pen, area, 0, downward(pen, area, ['#6f9df0', '#bfdcff', '#ffe9dc']));
  for (const cloud of range(5))
    drawCloud(pen, { x: 50 + cloud * 190, y: 60 + ((cloud * 70) % 130), opacity: 0.6 });
  for (const house of range(Math.ceil(area.width / 92) + 1))
    placed(pen, { x: house * 92, y: ground - 40 - ((house * 23) % 40) }, () => {
      box(pen, rect(-42, 0, 84, 120), 0, at(WALLS, house % WALLS.length));
      shape(pen, 'M-48 0L0-38L20-22v-16h12v25L48 0z', '#b9798f');
      for (const side of [-28, 10]) box(pen, rect(side, 14, 18, 24), [9, 9, 2, 2], '#fffaf0');
    });
  drawHills(pen, rect(area.x, ground, area.width, 121), '#79c56f', 8, 3);
  for (const { x, y, width } of lines)
    line(pen, [xy(x - 6, y), xy(x + width + 6, y)], '#6b4a36', 2);
  for (const { x, y, width } of lines.slice(0, 1))
    for (const pole of [x - 9, x + width + 2])
      box(pen, rect(pole, y - 10, 7, ground - y + 100), 3, outlined('#b9834e', 1.2));
}

function drawPeg(pen: Pen, x: number): void {
  box(pen, rect(x - 2.5, -7, 5, 16), 2, outlined('#e8b66f', 1));
  line(pen, [xy(x - 2.5, 0), xy(x + 2.5, 0)], '#5d6680', 1.5);
}

/** It hangs from the origin, by the middle of its top edge. */
function drawCloth(pen: Pen, { width, height }: Size, color: string): void {
  const cloth = rect(-width / 2, 0, width, height - 4);
  const hem = darken(color, 0.25);
  box(pen, shifted(cloth, 2, 4), 7, '#251a3f28');
  for (const tassel of range(Math.floor(width / 7)))
    box(pen, rect(cloth.x + 4 + tassel * 7, height - 6, 2.5, 7), 1, color);
  box(pen, cloth, [2, 2, 6, 6], {
    fill: downward(pen, cloth, [darken(color, 0.1), [0.2, color], color]),
    stroke: hem,
    width: 1.4,
  });
  for (const side of [-1, 1]) drawPeg(pen, side * (width / 2 - 11));
}

interface Towel {
  word: string;
  color: string;
  ink?: string;
  /** The near misses that it was part of. */
  tags?: readonly number[];
  /** Her own mark on it, or -1. */
  badge?: number;
}

export function drawTowel(
  pen: Pen,
  size: Size,
  { word, color, ink = INK, tags = [], badge = -1 }: Towel,
): void {
  const { width, height } = size;
  drawCloth(pen, size, color);
  for (const rise of [11, 16])
    line(
      pen,
      [xy(2 - width / 2, height - rise), xy(width / 2 - 2, height - rise)],
      '#7fb2f080',
      2.4,
    );
  text(pen, word.toUpperCase(), xy(0, height * 0.44), {
    size: 18,
    color: ink,
    maxWidth: width - 8,
  });
  const sewn = BADGES[badge];
  if (sewn) placed(pen, { y: 13 }, () => shape(pen, sewn.outline, outlined(sewn.color, 1.2)));
  for (const tag of tags) {
    const spot = xy(13 - width / 2 + tag * 18, height - 14);
    disc(pen, spot, 8, '#c9303a');
    text(pen, String(tag + 1), spot, { size: 11, color: '#ffffff' });
  }
}

/** A sorted group, as one dyed sheet. Its dots say how tricky it is. */
export function drawSheet(pen: Pen, size: Size, { name, words }: Group, grade: number): void {
  const { x, y } = centreOf(rect(-size.width / 2, 0, size.width, size.height));
  const style = { color: INK, maxWidth: size.width - 24 };
  drawCloth(pen, size, at(DYES, grade));
  text(pen, name, xy(x, y - 14), { ...style, size: 20 });
  text(pen, words.join(' · ').toUpperCase(), xy(x, y + 9), { ...style, size: 14, weight: 500 });
  for (const dot of range(grade + 1))
    disc(pen, xy((dot - grade / 2) * 9, size.height - 12), 2.6, INK);
}
