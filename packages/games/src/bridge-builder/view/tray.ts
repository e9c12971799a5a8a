/** The budget above, and the tools below. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawButtons,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  type Stage,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { type Move, starsOf } from '../rules';
import { siteOf } from '../sites';
import { type Material, MATERIAL_IDS, type State } from '../state';
import { costOf } from '../trial';
import { drawBeam } from './beams';
import { drawVehicle } from './valley';

export type RiverStage = Stage<State, Move>;
export type Tool = Material | 'none';
export const TRAY = 60;
export function drawTray(stage: RiverStage, buttons: readonly Button[], pen: Pen): void {
  const { state, size } = stage;
  const site = siteOf(state);
  const spent = costOf(state.beams);
  const meter = rectAround(xy(size.width / 2, 20), 250, 24);
  drawMeter(
    pen,
    meter,
    spent / site.budget,
    at(['#ff9f43', '#ffd23f', '#4fe08a'], starsOf(state) - 1),
    t('Spent {spent} of {budget}', { spent, budget: site.budget }),
  );
  for (const share of [0.8, 0.9])
    star(
      pen,
      xy(meter.x + meter.width * share, 35),
      7,
      outlined(spent <= share * site.budget ? '#ffd23f' : '#8f8aa8', 1),
    );
  // On a phone the rest of the queue waits out of sight.
  for (const [place, vehicle] of state.trial ? [] : site.traffic.entries())
    placed(pen, { x: meter.x + 22 + 46 * place, y: 60, scale: 0.48 }, () =>
      drawVehicle(pen, vehicle),
    );
  drawButtons(pen, buttons);
  for (const { id, area, label } of buttons.slice(0, -1)) {
    const { x, y } = centreOf(area);
    const material = MATERIAL_IDS.find((one) => one === id);
    if (material) drawBeam(pen, xy(x - 16, y - 10), xy(x + 16, y - 10), material);
    else
      placed(pen, { x, y: y - 10, angle: -0.4 }, () =>
        box(pen, rectAround(ORIGIN, 24, 12), 3, outlined('#ff8fb0', 1.5)),
      );
    text(pen, label, xy(x, y + 10), { size: 13, color: INK, maxWidth: area.width - 6 });
  }
}
