import { at } from '@playloft/engine/rules';
import { formatScore, type Pen, rect, xy } from '@playloft/engine/stage';
import { drawLayers } from '../../kits/arcade/view/layers';
import { drawTally } from '../../kits/arcade/view/tally';
import { drawCoin } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { DAYS_A_SEASON, GOALS, seasonOf } from '../almanac';
import { t } from '../messages';
import { SEASONS } from './farm';
import type { FarmStage } from './layout';

export function drawHeader(stage: FarmStage, pen: Pen): void {
  const { state, size } = stage;
  const goal = state.hasRisen ? undefined : GOALS[state.rank];
  const season = at(SEASONS, seasonOf(state.day)).name;
  const day = (state.day % DAYS_A_SEASON) + 1;
  drawTally(pen, xy(46, 18), formatScore(state.coins), () => drawCoin(pen));
  drawTally(pen, xy(134, 18), formatScore(state.chores), () =>
    drawLayers(pen, [
      ['M-3-15H3V0H-3z', '#c98f52'],
      ['M-9 0H9Q9 10 0 16Q-9 10-9 0', '#c8d2e8'],
    ]),
  );
  drawMeter(
    pen,
    rect(182, 6, Math.min(240, size.width - 188), 24),
    stage.tweens.value('takings', goal ? state.takings / goal : 1),
    '#ff9f43',
    goal
      ? t('{season} {day}: {takings} of {goal}', { season, day, takings: state.takings, goal })
      : t('{season} {day}', { season, day }),
  );
}
