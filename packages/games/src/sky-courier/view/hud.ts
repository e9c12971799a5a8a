/** The tea's warmth, the steam, the wind, and the arrow to the next stop. */
import { clamp, range, TICKS_PER_SECOND, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import { disc, type Pen, placed, rect, shape, type Size, text, xy } from '@playloft/engine/stage';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { drawPlate, drawRoute, INK, PLATE } from '../../kits/racing/view/route';
import { stopAhead } from '../flight';
import { t } from '../messages';
import { warmthOf } from '../rules';
import type { State } from '../state';

const ARROW = 'M0-15L13 3H5V13H-5V3H-13z';

function drawTeacup(pen: Pen, warmth: number, timeMs: number): void {
  shape(pen, 'M9-1c9-1 8 9-1 9', { stroke: '#ffffff', width: 2.5 });
  shape(pen, 'M-11-4h22c0 12-5 16-11 16s-11-4-11-16z', '#ffffff');
  shape(pen, 'M-10 1h20l-1 4h-18z', '#f2483d');
  for (const wisp of range(Math.ceil(3 * warmth))) {
    placed(pen, { x: 6 * wisp - 6, y: -7 + Math.sin(timeMs / 250 + wisp) }, () =>
      shape(pen, 'M0 0c-4-4 4-5 0-9', { stroke: '#ffe0b0', width: 2 }),
    );
  }
}

export function drawHud(pen: Pen, { width }: Size, state: State, timeMs: number): void {
  const { chart, plane, next } = state;
  const seconds = Math.ceil(warmthOf(state) / TICKS_PER_SECOND);
  const span = Math.min(280, width - 132);
  drawPlate(pen, rect(10, 10, 102, 44));
  placed(pen, xy(34, 35), () => drawTeacup(pen, warmthOf(state) / chart.warmTicks, timeMs));
  text(pen, String(seconds), xy(81, 33), {
    size: 26,
    weight: 700,
    color: seconds <= 10 ? '#ff9a8a' : '#ffffff',
  });
  drawRoute(pen, rect(width - span - 10, 10, span, 32), [
    { share: next / (chart.stops.length - 1), color: '#ffc21f' },
  ]);
  drawMeter(pen, rect(width - 150, 48, 140, 22), plane.steam, '#7fe6ff', t('Steam'));
  if (vec.length(chart.wind) === 0) return;
  disc(pen, xy(34, 84), 24, PLATE);
  placed(pen, { x: 34, y: 78, angle: vec.angleOf(chart.wind) - plane.yaw, scale: 0.8 }, () =>
    shape(pen, ARROW, '#9fe8ff'),
  );
  text(pen, t('Wind'), xy(34, 97), { size: 11, color: '#ffffff' });
}

/** Over the stop while that is in sight, and otherwise at the side that she must turn to. */
export function drawPointer(
  pen: Pen,
  { width, height }: Size,
  state: State,
  above: Vec | undefined,
  timeMs: number,
): void {
  const stop = stopAhead(state);
  if (!stop || state.plane.rollTicks > 0) return;
  const paint = { fill: '#ffd23f', stroke: INK, width: 2.5 };
  const bob = 4 * Math.sin(timeMs / 160);
  if (above && above.x > 20 && above.x < width - 20) {
    return placed(
      pen,
      { x: above.x, y: clamp(above.y - 16, 96, height - 90) + bob, angle: Math.PI },
      () => shape(pen, ARROW, paint),
    );
  }
  const way = Math.sign(wrapAngle(vec.angleOf(vec.subtract(stop, state.plane)) - state.plane.yaw));
  placed(
    pen,
    {
      x: width / 2 + way * (Math.min(width / 2, 300) - 34 + bob),
      y: 0.4 * height,
      angle: (way * Math.PI) / 2,
      scale: 1.6,
    },
    () => shape(pen, ARROW, paint),
  );
}
