import {
  fade,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  shape,
  text,
} from '@playloft/engine/stage';
import { drawBar, drawPips } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { drawPanel, PALETTE } from './art';
import { multiplierOf, STREAK_MOVES } from '../rules';
import type { BurstStage } from './sprites';
import { stageAt, stageIndexAt, STAGES } from '../stages';

const FLAME = 'M1-14c1 6 9 9 9 17a10 10 0 0 1-20 0c0-4 2-6 4-9 1 2 2 3 3 3 0-4 1-8 4-11z';
const FLAME_CORE = 'M0 0c2 3 5 4 5 8a5 5 0 0 1-10 0c0-4 3-5 5-8z';
const UNLIT = fade('#ffffff', 0.2);

export function drawStageGauge(stage: BurstStage, pen: Pen, area: Rect): void {
  const { lines } = stage.state;
  const index = stageIndexAt(lines);
  const from = stageAt(lines).lines;
  const next = STAGES[index + 1]?.lines;
  const share = stage.tweens.value('stage', next ? (lines - from) / (next - from) : 1, {
    durationMs: 400,
  });
  const track = rect(area.x + 12, area.y + area.height - 15, area.width - 24, 7);
  const y = area.y + 14;
  drawPanel(pen, area, 14);
  text(
    pen,
    t('Stage {stage}', { stage: index + 1 }),
    { x: track.x, y },
    { size: 14, align: 'left' },
  );
  const count = next
    ? t('{lines}/{total} lines', { lines, total: next })
    : t('{lines, plural, one {# line} other {# lines}}', { lines });
  text(pen, count, { x: track.x + track.width, y }, { size: 11, align: 'right', color: '#d5ccff' });
  drawBar(pen, track, share, '#35d98a', UNLIT);
}

export function drawStreakGauge(stage: BurstStage, pen: Pen, area: Rect): void {
  const { streak, streakMoves } = stage.state;
  const lit = streak > 0;
  const middle = area.y + area.height / 2;
  const flicker = lit ? 0.08 * pulse(stage.timeMs, 500) : 0;
  const size = stage.tweens.value('flame', lit ? 1 : 0.8);
  drawPanel(pen, area, 14);
  placed(pen, { x: area.x + 22, y: middle, scale: { x: size, y: size + flicker } }, () => {
    shape(pen, FLAME, lit ? '#ff7a2e' : UNLIT);
    if (lit) shape(pen, FLAME_CORE, PALETTE.gold);
  });
  const words = lit ? t('Streak ×{count}', { count: multiplierOf(streak) }) : t('No streak');
  const color = lit ? PALETTE.gold : '#d5ccff';
  text(pen, words, { x: area.x + 42, y: area.y + 14 }, { size: 14, align: 'left', color });
  const first = { x: area.x + 47, y: area.y + area.height - 11.5 };
  drawPips(pen, { first, gap: 14, lit: streakMoves, total: STREAK_MOVES, color: PALETTE.gold });
}
