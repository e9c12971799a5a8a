import { range } from '@playloft/engine/rules';
import { fade, type Pen, placed, shape, type Size, xy } from '@playloft/engine/stage';

const GUST = 'M-70 0Q-30-9 6-1Q34 4 34-11Q32-22 21-17M-44 10Q-14 5 14 12';
const CROSSING_MS = 900;

/** Curls of snow that blow across her view. `wind` is in metres a second, to the right. */
export function drawGale(pen: Pen, { width, height }: Size, wind: number, timeMs: number): void {
  if (wind === 0) return;
  const way = Math.sign(wind);
  const stroke = fade('#4d9be0', Math.min(0.8, Math.abs(wind) / 4));
  for (const gust of range(8)) {
    const share = (timeMs / CROSSING_MS + 0.37 * gust) % 1;
    const x = width / 2 + way * (share - 0.5) * (width + 160);
    placed(pen, { x, y: height * (0.2 + 0.075 * gust), scale: xy(way, 1) }, () =>
      shape(pen, GUST, { stroke, width: 2.5 }),
    );
  }
}
