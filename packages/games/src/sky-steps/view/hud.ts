import { at, range, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import { chip, type Pen, rect, type Stage, star, xy } from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { drawDial, drawMeter } from '../../kits/gauges/view/gauges';
import { clockOf } from '../../kits/racing/view/clock';
import { t } from '../messages';
import { limitOf, medalOf, type Move, type State } from '../rules';

const HURRY_SECONDS = 30;

export function drawHud(
  { state, size }: Stage<State, Move>,
  pen: Pen,
  head: Vec | undefined,
): void {
  const { hopper, pads, ticks, goldTicks } = state;
  for (const slot of range(3))
    star(pen, xy(22 + 26 * slot, 23), 13, {
      fill: slot < state.stars ? '#ffd23f' : '#1d144080',
      stroke: slot < state.stars ? INK : '#ffffffa0',
      width: 2,
    });
  drawMeter(
    pen,
    rect(size.width / 2 - 76, 10, 152, 26),
    Math.max(0, hopper.x / at(pads, pads.length - 1).x),
    '#ff7ab0',
    clockOf(ticks),
  );
  const seconds = Math.ceil((limitOf(state) - ticks) / TICKS_PER_SECOND);
  const corner = xy(size.width - 52, 23);
  if (medalOf(state) === 'gold')
    chip(pen, t('Gold {seconds} s', { seconds: goldTicks / TICKS_PER_SECOND }), corner, {
      size: 13,
      color: '#ffd23f',
    });
  else
    chip(pen, t('{seconds} s left', { seconds }), corner, {
      size: 13,
      color: seconds <= HURRY_SECONDS ? '#ff8a8a' : '#ffffff',
    });
  if (!head || hopper.airTicks === 0 || hopper.glideLeft === hopper.glideTicks) return;
  const share = hopper.glideLeft / hopper.glideTicks;
  drawDial(pen, xy(head.x + 52, head.y), 12, 1, '#1d144080', 8);
  drawDial(pen, xy(head.x + 52, head.y), 12, share, share < 0.3 ? '#ff6b6b' : '#8affc0', 5);
}
