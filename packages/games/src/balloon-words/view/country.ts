/** The land that she flies over, and the envelope that the word is written on. */
import { range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  inset,
  line,
  type Pen,
  type Rect,
  rect,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawPeaks, drawSea, drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';
import type { Stretch } from '../levels';

const PALETTES: Record<Stretch, { sky: string[]; far: string; near: string; leaf: string }> = {
  meadow: { sky: ['#45aef0', '#d6f4ff'], far: '#9bdc8a', near: '#5fbf5a', leaf: '#2f9e55' },
  coast: { sky: ['#2fb6d9', '#fff3cf'], far: '#1e9fd0', near: '#f4d78f', leaf: '#3aa876' },
  canyon: { sky: ['#f57f6b', '#ffe2a0'], far: '#dd7a4e', near: '#b8563a', leaf: '#7d9440' },
  peaks: { sky: ['#6f8fe0', '#f0e6ff'], far: '#8a90c8', near: '#e9f1ff', leaf: '#2f7a70' },
  night: { sky: ['#17164a', '#6a4aa8'], far: '#3d3884', near: '#27405f', leaf: '#2c6470' },
};

export function drawCountry(pen: Pen, area: Rect, horizon: number, stretch: Stretch): void {
  const { sky, far, near, leaf } = PALETTES[stretch];
  const { x, width } = area;
  const air = rect(x, area.y, width, horizon - area.y);
  const below = (top: number): Rect => rect(x, top, width, area.y + area.height - top);
  drawWash(pen, air, sky);
  box(pen, below(horizon - 1), 0, far);
  if (stretch === 'night') drawStars(pen, air);
  drawSun(pen, xy(x + width - 44, 40), 20, stretch === 'night' ? '#f4f0ff' : '#fff3b0');
  if (stretch === 'coast') drawSea(pen, below(horizon - 50), far, '#ffffff');
  else if (stretch === 'meadow') drawHills(pen, below(horizon - 70), far, 22, 3);
  else
    drawPeaks(pen, rect(x, horizon - 110, width, 111), far, stretch === 'canyon' ? near : '#fff');
  drawHills(pen, below(horizon - 22), near, 10, 2);
  for (const tree of range(Math.ceil(width / 70)))
    drawTree(
      pen,
      { x: 16 + tree * 70 + ((tree * 37) % 30), y: horizon + 6 + ((tree * 13) % 24), scale: 0.5 },
      leaf,
      stretch === 'peaks' || stretch === 'night' ? 'fir' : 'round',
    );
}

export function drawEnvelope(pen: Pen, area: Rect): void {
  box(pen, shifted(area, 2, 4), 14, '#251a3f40');
  box(pen, area, 14, '#ffffff');
  clipped(pen, area, 14, () => {
    for (const stripe of range(Math.ceil((area.width + area.height) / 30))) {
      const left = area.x + stripe * 30;
      const ends = [xy(left + 9, area.y - 9), xy(left - area.height - 9, area.y + area.height + 9)];
      line(pen, ends, stripe % 2 === 0 ? '#e63946' : '#2f5fd0', 12);
    }
  });
  box(pen, inset(area, 7), 9, '#fff8e8');
}

/** A stop on her round. Its flag is up once its word is spelt. */
export function drawMailbox(pen: Pen, isServed: boolean): void {
  box(pen, rect(-2, 4, 4, 11), 1, outlined('#a9744a', 1.2));
  shape(pen, 'M-10 6v-7q0-7 7-7h6q7 0 7 7v7z', lit(pen, isServed ? '#e63946' : '#dfe6f5', 12, 1.4));
  line(pen, [xy(-6, -1), xy(1, -1)], '#251a3f', 1.8);
  if (isServed) shape(pen, 'M6 0v-15h8v5h-7', outlined('#ffd23f', 1.2));
  else disc(pen, xy(6, 1), 1.5, '#251a3f');
}
