/** The fuel gauge, and how far it is to the flag. */
import { type Pen, placed, pulse, rect, type Stage } from '@playloft/engine/stage';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { type Move, type State, TANK_TICKS, trackOf } from '../rules';
import { drawCan } from './buggy';

const LOW_FUEL = 0.25;

export function drawGauges({ state, size, timeMs }: Stage<State, Move>, pen: Pen): void {
  const fuel = state.fuel / TANK_TICKS;
  const { length } = trackOf(state);
  const width = Math.min(190, size.width * 0.38);
  const alarm = fuel < LOW_FUEL ? pulse(timeMs, 500) : 0;
  drawMeter(
    pen,
    rect(34, 13, width, 20),
    fuel,
    fuel < LOW_FUEL ? '#ff4d4d' : '#5fdc4a',
    fuel < LOW_FUEL ? t('Low fuel') : '',
  );
  placed(pen, { x: 24, y: 24, scale: 0.6 + 0.15 * alarm }, () => drawCan(pen));
  drawMeter(
    pen,
    rect(size.width - width - 12, 13, width, 20),
    state.furthest / length,
    '#ffb02e',
    t('{metres} / {length} m', { metres: Math.floor(state.furthest), length }),
  );
}
