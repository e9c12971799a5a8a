/** The lock's panel: a row of sockets and lamps for each try, under the shuttered code. */
import { vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  downward,
  fade,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  shape,
  shifted,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { type Layout, slotsOf } from './layout';
import { steelOf } from './vault';

const BRASS = '#e8b850';

function drawSockets(pen: Pen, row: Rect, count: number): void {
  const { slots, lamps } = slotsOf(row, count);
  box(pen, row, 8, { fill: '#0c142c70', stroke: '#ffffff20', width: 1 });
  for (const slot of slots) {
    const radius = 0.38 * Math.min(slot.width, slot.height);
    disc(pen, vec.add(centreOf(slot), xy(0.8, 1.2)), radius, '#ffffff28');
    disc(pen, centreOf(slot), radius, '#0e1630');
  }
  for (const lamp of lamps)
    disc(pen, lamp, 5, { fill: '#0a0c20', stroke: fade(BRASS, 0.45), width: 1 });
}

export function drawPanel(
  pen: Pen,
  { panel, secret, rows }: Layout,
  slots: number,
  look: string,
): void {
  box(pen, shifted(panel, 3, 5), 16, '#0a061c70');
  box(pen, panel, 16, lit(pen, steelOf(look), panel.height / 2, 2, centreOf(panel)));
  box(pen, inset(panel, 3), 13, { stroke: BRASS, width: 2 });
  box(pen, secret, 8, lit(pen, BRASS, secret.width / 2, 1.4, centreOf(secret)));
  for (const slot of slotsOf(secret, slots).slots) box(pen, inset(slot, 3), 7, '#2a1830');
  const keyhole = xy(secret.x + secret.width - 22, centreOf(secret).y);
  placed(pen, keyhole, () => shape(pen, 'M-2.5-1a5 5 0 1 1 5 0L5 10H-5z', '#4a2c10'));
  for (const row of rows) drawSockets(pen, row, slots);
}

/** `lift` runs from 0, shut, to 1. */
export function drawShutter(pen: Pen, slot: Rect, lift: number): void {
  const window = inset(slot, 3);
  const shutter = { ...window, height: window.height * (1 - lift) };
  if (shutter.height < 2) return;
  box(pen, shutter, 6, {
    fill: downward(pen, window, ['#c8cce0', '#7f86a8']),
    stroke: '#3a3658',
    width: 1.2,
  });
  for (const slat of divide(shutter, 1, 4, 0).slice(1))
    line(pen, [xy(slat.x + 2, slat.y), xy(slat.x + slat.width - 2, slat.y)], '#3a365870', 1);
}

/** Round the origin. A gem in its place has a full lamp, and one that is elsewhere a ring. */
export function drawLamp(pen: Pen, isRight: boolean): void {
  glow(pen, ORIGIN, 13, isRight ? '#4dff7a' : '#ffc21f', 0.55);
  if (isRight) sphere(pen, ORIGIN, 6.6, '#4dff7a');
  else disc(pen, ORIGIN, 5, { fill: '#1a1430', stroke: '#ffc21f', width: 3 });
}
