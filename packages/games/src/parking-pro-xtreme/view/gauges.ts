/** The clock and the state of the car, each with the star that hangs on it. */
import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import { box, fade, type Pen, placed, rect, shape, star, text } from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { drawBar } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { LIMIT_TICKS } from '../rules';
import { isWithinPar, secondsOf } from '../score';
import { siteOf } from '../site';
import { WRECKED } from '../state';
import type { ParkingStage } from './layout';
import { PALETTE } from './palette';

const PANEL = rect(0, 0, 138, 32);
const MARGIN = 8;
const WARNING_SECONDS = 30;
const STOPWATCH = 'M25 17a7 7 0 1 1-14 0 7 7 0 0 1 14 0M18 17l2.5-3M16 7h4';
const CAR_FRONT = 'M10 21v-5l2-1 2-5h9l2 5 2 1v5zM12 15h13M13 21v2M24 21v2';
const UNLIT = fade('#ffffff', 0.22);

function drawPanel(pen: Pen, icon: string, starLit: boolean): void {
  box(pen, PANEL, 16, { fill: fade(PALETTE.ink, 0.82), stroke: UNLIT, width: 1 });
  shape(pen, icon, { stroke: '#ffffff', width: 1.8 });
  star(pen, { x: PANEL.width - 18, y: 16.5 }, 10, starLit ? PALETTE.bay : UNLIT);
}

export function drawGauges({ state, size, tweens }: ParkingStage, pen: Pen): void {
  const seconds = secondsOf(state);
  const secondsLeft = Math.ceil(LIMIT_TICKS / TICKS_PER_SECOND - seconds);
  placed(pen, { x: MARGIN, y: MARGIN }, () => {
    drawPanel(pen, STOPWATCH, isWithinPar(state));
    const urgent = secondsLeft <= WARNING_SECONDS;
    const clock = { size: 17, align: 'left', color: urgent ? PALETTE.danger : '#ffffff' } as const;
    text(
      pen,
      urgent ? t('{seconds} s left', { seconds: secondsLeft }) : formatNumber(seconds, 1),
      { x: 32, y: 16 },
      clock,
    );
    const par = `/ ${siteOf(state).lot.parSeconds}`;
    if (!urgent) text(pen, par, { x: 105, y: 17 }, { size: 13, align: 'right', color: '#c3c8e0' });
  });

  const condition = tweens.value('condition', 1 - state.damage / WRECKED, { durationMs: 350 });
  const color = condition > 0.7 ? PALETTE.good : condition > 0.35 ? PALETTE.bay : PALETTE.danger;
  const track = rect(35, 11.5, 70, 9);
  placed(pen, { x: size.width - PANEL.width - MARGIN, y: MARGIN }, () => {
    drawPanel(pen, CAR_FRONT, state.damage === 0);
    drawBar(pen, track, condition, color, UNLIT);
  });
}
