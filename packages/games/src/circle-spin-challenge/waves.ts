/** The endless curve. Each wave is quicker than the last, and the early ones each bring something new. */
import { at } from '@playloft/engine/rules';

export const BALLS_A_WAVE = 10;

export interface Wave {
  news: string;
  segments: number;
  /** Balls come from every side, not only from above. */
  allRound: boolean;
  /** The chance of a ball that changes colour on its way, and of one that any segment catches. */
  tricksters: number;
  rainbows: number;
}

const FIRST = { segments: 3, allRound: false, tricksters: 0, rainbows: 0 };
const WAVES: readonly Wave[] = [
  { ...FIRST, news: 'Match the colour' },
  { ...FIRST, news: 'A fourth colour', segments: 4 },
  { ...FIRST, news: 'From every side', segments: 4, allRound: true, rainbows: 0.15 },
  { ...FIRST, news: 'Tricksters change', segments: 4, tricksters: 0.5, rainbows: 0.1 },
  { ...FIRST, news: 'A fifth colour', segments: 5, allRound: true, rainbows: 0.1 },
  { news: 'Meteor shower', segments: 5, allRound: true, tricksters: 0.3, rainbows: 0.1 },
  { news: 'A sixth colour', segments: 6, allRound: true, tricksters: 0.15, rainbows: 0.1 },
  { news: 'Faster!', segments: 6, allRound: true, tricksters: 0.35, rainbows: 0.08 },
];

export function waveAt(index: number): Wave {
  return at(WAVES, Math.min(index, WAVES.length - 1));
}

export function flightTicksAt(wave: number): number {
  return Math.max(50, 170 - 9 * wave);
}

export function gapTicksAt(wave: number): number {
  return Math.max(14, 105 - 7 * wave);
}
