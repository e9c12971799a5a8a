import { range } from '@playloft/engine/rules';
import { box, chip, type Pen, placed, rect, text, xy } from '@playloft/engine/stage';
import { drawPips } from '../../kits/gauges/view/gauges';
import { HOOPS_A_LAND, landOf, legAt } from '../lands';
import { MOST_FEATHERS, multiplierOf } from '../state';
import type { FlightStage } from './camera';
import { PALETTE } from './palette';
import { drawFeather } from './things';

const PLATE = '#120d2ec4';

/** The land and the hoops passed in it, the multiplier, and the feathers in hand. */
export function drawGauges({ state, size }: FlightStage, pen: Pen): void {
  box(pen, rect(10, 9, 128, 42), 14, PLATE);
  text(pen, landOf(legAt(state.passed)).name, xy(74, 23), { size: 15 });
  const lit = state.passed % HOOPS_A_LAND;
  drawPips(pen, { first: xy(34, 40), gap: 16, lit, total: HOOPS_A_LAND, color: PALETTE.flame });
  box(pen, rect(size.width - 78, 9, 68, 42), 14, PLATE);
  for (const feather of range(MOST_FEATHERS)) {
    const opacity = feather < state.feathers ? 1 : 0.2;
    placed(pen, { x: size.width - 57 + 26 * feather, y: 30, scale: 0.8, opacity }, () =>
      drawFeather(pen),
    );
  }
  if (state.streak === 0) return;
  chip(pen, `×${multiplierOf(state)}`, xy(size.width - 114, 30), {
    size: 20,
    color: PALETTE.flame,
  });
}
