/** The ring of colours, drawn round the origin. */
import { at, range, TAU } from '@playloft/engine/rules';
import {
  arc,
  darken,
  fade,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  shape,
} from '@playloft/engine/stage';

export const RING_RADIUS = 66;
export const RING_WIDTH = 25;
export const ROCK = 'M-15-5L-7-14L5-15L14-7L16 5L7 15L-6 14L-14 7z';

export const HUES = [
  { color: '#ff4d6d', symbol: 'M0 6C-11-1-5-9 0-4C5-9 11-1 0 6z' },
  { color: '#ffd22e', symbol: 'M0-7l2 5 5 0-4 4 2 5-5-3-5 3 2-5-4-4 5 0z' },
  { color: '#35b4ff', symbol: 'M0-7C8 2 5 7 0 7S-8 2 0-7z' },
  { color: '#3ee08a', symbol: 'M0-6L7 5H-7z' },
  { color: '#bd7bff', symbol: 'M3-7a7 7 0 1 0 3 11a8 8 0 0 1-3-11z' },
  { color: '#ff9433', symbol: 'M-5-5h10v10h-10z' },
];

/** Segment 0 is at the top, and the rest follow clockwise. */
export function drawRing(pen: Pen, segments: number, gap = false): void {
  const half = TAU / segments / 2 - 0.215;
  const span: [number, number] = [-TAU / 4 - half, -TAU / 4 + half];
  for (const index of range(segments - Number(gap))) {
    const { color, symbol } = at(HUES, index);
    placed(pen, { angle: (index * TAU) / segments }, () => {
      arc(pen, ORIGIN, RING_RADIUS, span, { stroke: fade(color, 0.18), width: RING_WIDTH + 12 });
      arc(pen, ORIGIN, RING_RADIUS, span, { stroke: darken(color, 0.35), width: RING_WIDTH });
      arc(pen, ORIGIN, RING_RADIUS + 1, span, { stroke: color, width: RING_WIDTH - 5 });
      arc(pen, ORIGIN, RING_RADIUS + 8, span, { stroke: lighten(color, 0.55), width: 2.2 });
      placed(pen, { y: -RING_RADIUS, scale: 1.1 }, () => shape(pen, symbol, darken(color, 0.65)));
    });
  }
  if (!gap) return;
  placed(pen, { angle: -TAU / segments }, () => {
    for (const edge of [-9, 9])
      arc(pen, ORIGIN, RING_RADIUS + edge, span, { stroke: '#ffffffb0', width: 2, dash: [2, 6] });
    placed(pen, { y: -RING_RADIUS, scale: 0.45, opacity: 0.7 }, () => shape(pen, ROCK, '#d8c3b0'));
  });
}
