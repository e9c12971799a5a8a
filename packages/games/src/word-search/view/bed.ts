/** What changes as words are found: trails, labels and flowers. */
import { at, vec } from '@playloft/engine/rules';
import {
  centreOf,
  darken,
  drawSlab,
  easeBack,
  fade,
  type Grid,
  lighten,
  line,
  type Pen,
  placed,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { clueFor, isSecret, levelOf, type Move, type State, wordsLeft } from '../rules';
import { colorOf, drawFlower } from './garden';
import { layoutFor } from './layout';

export const CRAWL_MS = 520;

export function drawRibbon(pen: Pen, grid: Grid, ends: Move, color: string, share = 1): void {
  const start = grid.centre(ends.from);
  // A line of no length is not drawn, and one letter needs its mark too.
  const end = vec.add(vec.mix(start, grid.centre(ends.to), share), xy(0.1, 0));
  line(pen, [start, end], fade(darken(color, 0.25), 0.6), grid.cellSize * 0.8);
  line(pen, [start, end], fade(color, 0.85), grid.cellSize * 0.8 - 4);
}

export function drawTrails({ state, tweens }: Stage<State, Move>, pen: Pen, grid: Grid): void {
  for (const trail of state.trails) {
    const share = tweens.value(`trail ${trail.word}`, 1, { from: 0, durationMs: CRAWL_MS });
    drawRibbon(pen, grid, trail, colorOf(state.words.indexOf(trail.word)), share);
  }
}

export function drawLetters(pen: Pen, grid: Grid, letters: readonly string[]): void {
  for (const [cell, letter] of letters.entries())
    text(pen, letter.toUpperCase(), grid.centre(cell), { size: grid.cellSize * 0.62, color: INK });
}

export function drawList({ state, size, tweens }: Stage<State, Move>, pen: Pen): void {
  const { labels, border } = layoutFor(size, levelOf(state));
  const left = wordsLeft(state);
  for (const [place, word] of state.words.entries()) {
    const isFound = !left.includes(word);
    const label = at(labels, place);
    const { x, y } = centreOf(label);
    const blank = isSecret(state, word) ? '#ffd95e' : '#fffaf0';
    const words = (isFound ? word : clueFor(state, word))
      .toUpperCase()
      .replace(/_/g, '\u200a_\u200a');
    drawSlab(pen, label, isFound ? lighten(colorOf(place), 0.25) : blank, 8);
    text(pen, words, xy(x, y - 1), { size: 16, color: INK, maxWidth: label.width - 10 });
    if (isFound) line(pen, [xy(x - 46, y - 1), xy(x + 46, y - 1)], fade(INK, 0.6), 1.5);

    const growth = tweens.value(`flower ${word}`, Number(isFound), {
      durationMs: 600,
      easing: easeBack,
    });
    const root = xy(
      border.x + (border.width * (place + 0.5)) / state.words.length,
      border.y + border.height,
    );
    const height = border.height * at([1, 0.6], place % 2);
    placed(pen, root, () => drawFlower(pen, colorOf(place), height, growth));
  }
}
