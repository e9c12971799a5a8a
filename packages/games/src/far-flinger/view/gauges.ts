import type { Vec } from '@playloft/engine/rules';
import {
  disc,
  headline,
  ORIGIN,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  type Size,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../../kits/arcade/view/tally';
import { outlined } from '../../kits/arcade/view/toon';
import { drawBar, drawMeter } from '../../kits/gauges/view/gauges';
import { breathOf } from '../gear';
import { t } from '../messages';
import { PERFECT_WIND, windOf } from '../rules';
import { DAYS, metresOf, MOON } from '../state';
import { drawCow } from './cow';
import type { FarmStage } from './scene';
import { drawGear, drawMoon, drawThing } from './things';

export function bottleSpot({ width, height }: Size): Vec {
  return xy(width - 48, height - 48);
}

/** The whole way to the moon, with her camps along it. */
function drawJourney({ state, size }: FarmStage, pen: Pen): void {
  const track = rect(22, 16, size.width - 60, 8);
  const spotOf = (x: number): Vec => xy(track.x + track.width * Math.min(1, x / MOON), 20);
  drawBar(pen, track, state.flight.x / MOON, '#ffffff', '#1d144060');
  for (const camp of state.camps)
    placed(pen, spotOf(camp), () => shape(pen, 'M0 5V-12L10-8L0-4', outlined('#ffd23f', 1.4)));
  placed(pen, xy(size.width - 24, 20), () => drawMoon(pen, 12));
  placed(pen, { ...spotOf(state.flight.x), scale: 0.26 }, () => drawCow(pen, state.cow));
}

export function drawGauges(stage: FarmStage, pen: Pen): void {
  const { state, size } = stage;
  const { flight } = state;
  drawJourney(stage, pen);
  if (state.step !== 'flying') {
    if (state.step === 'moon' || state.step === 'over') return;
    const gauge = rectAround(xy(size.width / 2, size.height - 40), 260, 26);
    headline(
      pen,
      t('Day {day} of {days}', { day: state.day, days: DAYS }),
      xy(size.width / 2, 70),
      { size: 28, color: '#ffffff' },
    );
    drawMeter(pen, gauge, windOf(state), windOf(state) >= PERFECT_WIND ? '#5ff0a0' : '#ffb02b');
    return star(
      pen,
      xy(gauge.x + (gauge.width * (1 + PERFECT_WIND)) / 2, gauge.y + 13),
      19,
      outlined('#5ff0a0', 2),
    );
  }
  headline(pen, t('{metres} m', { metres: metresOf(flight.x) }), xy(size.width / 2, 56), {
    size: 28,
    color: '#ffffff',
  });
  drawTally(pen, xy(52, 56), String(flight.stars), () => drawThing(pen, 'star'));
  drawMeter(pen, rect(44, size.height - 38, 120, 18), flight.breath / breathOf(state), '#ffd95e');
  placed(pen, xy(28, size.height - 30), () => drawGear(pen, 'wings'));
  if (state.gear.fizz === 0) return;
  placed(pen, { ...bottleSpot(size), opacity: flight.bottles > 0 ? 1 : 0.4 }, () => {
    disc(pen, ORIGIN, 34, { fill: '#1d1440b8', stroke: '#ffffff', width: 3 });
    placed(pen, { x: -8, scale: 1.2 }, () => drawGear(pen, 'fizz'));
    text(pen, String(flight.bottles), xy(16, 4), { size: 20, weight: 700 });
  });
}
