/** The top of the stage in a game with a goal: her hearts, how far she has got, and the time left. */
import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import { chip, type Pen, rect, type Stage, xy } from '@playloft/engine/stage';
import { drawMeter } from '../../gauges/view/gauges';
import { t } from '../../messages';
import { drawLives } from './tally';

interface Standing {
  hearts: number;
  mostHearts: number;
  /** Of the goal, from 0 to 1. */
  share: number;
  words: string;
  color: string;
  ticksLeft?: number;
}

const HURRY_SECONDS = 15;

export function drawGoalBar(
  { size, tweens }: Pick<Stage<unknown, unknown>, 'size' | 'tweens'>,
  pen: Pen,
  standing: Standing,
): void {
  const { hearts, mostHearts, share, words, color, ticksLeft } = standing;
  drawLives(pen, xy(12 + 11.5 * mostHearts, 23), hearts, mostHearts);
  drawMeter(
    pen,
    rect(size.width / 2 - 64, 10, 164, 26),
    tweens.value('goal', Math.min(1, share)),
    color,
    words,
  );
  if (ticksLeft === undefined) return;
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  chip(pen, t('{seconds} s', { seconds }), xy(size.width - 38, 23), {
    size: 15,
    color: seconds <= HURRY_SECONDS ? '#ff8a8a' : '#ffffff',
  });
}
