import { type Pen, placed, scatter, shape, type Stage, wholeOf, xy } from '@playloft/engine/stage';
import type { Move } from '../rules';
import type { State } from '../state';
import { gustOf } from '../weather';

const CURL = 'M-50 0H20a10 10 0 1 0-9-14M-30 9H34';

export function drawGusts({ state, size, tweens, timeMs }: Stage<State, Move>, pen: Pen): void {
  const gust = tweens.value('gust', gustOf(state), { durationMs: 500 });
  if (gust === 0) return;
  for (const { x, y } of scatter(wholeOf(size), 14)) {
    const blown = ((x + 0.4 * timeMs) % (size.width + 120)) - 60;
    const place = { x: gust > 0 ? blown : size.width - blown, y, scale: xy(Math.sign(gust), 1) };
    placed(pen, { ...place, opacity: 0.5 * Math.abs(gust) }, () =>
      shape(pen, CURL, { stroke: '#e6f4ff', width: 2.5 }),
    );
  }
}
