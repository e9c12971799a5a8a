import type { Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  lighten,
  type Pen,
  placed,
  rect,
  shape,
  star,
  type Summary,
  text,
  xy,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { type Medal, medalForTime, type Standards } from '../medals';
import { clockOf } from './clock';
import { drawPlate } from './route';

const METALS = ['#77739a', '#e08a4c', '#d5dcec', '#ffc61f'] as const;

/** Its stars tell the metals apart too. */
export function drawMedal(pen: Pen, centre: Vec, medal: Medal): void {
  const metal = METALS[medal];
  placed(pen, centre, () => {
    shape(pen, 'M-8-14h6l3 8h-5z', '#ef3e4a');
    shape(pen, 'M8-14h-6l-3 8h5z', '#3d8bff');
    disc(pen, xy(0, 2), 10, { fill: lighten(metal, 0.15), stroke: darken(metal, 0.3), width: 2 });
    for (let count = 0; count < medal; count += 1) {
      star(pen, xy(5.4 * (count - (medal - 1) / 2), 2), medal === 1 ? 5 : 3.4, darken(metal, 0.55));
    }
  });
}

/** A large figure, over the medal that she is after and what it asks. */
export function drawTally(pen: Pen, figure: string, medal: Medal, asked: string): void {
  drawPlate(pen, rect(10, 10, 124, 64));
  text(pen, figure, xy(22, 29), {
    size: 26,
    weight: 700,
    color: '#ffffff',
    align: 'left',
    maxWidth: 104,
  });
  drawMedal(pen, xy(31, 57), medal);
  text(pen, asked, xy(48, 58), {
    size: 16,
    color: lighten(METALS[medal], 0.4),
    align: 'left',
    maxWidth: 80,
  });
}

export function drawStopwatch(pen: Pen, ticks: number, standards: Standards): void {
  const medal = medalForTime(ticks, standards);
  drawTally(pen, clockOf(ticks), medal, clockOf(standards[medal - 1] ?? standards[0]));
}

export function medalTitle(medal: Medal): string {
  return (
    [t('No medal this time'), t('Bronze medal!'), t('Silver medal!'), t('Gold medal!')][medal] ?? ''
  );
}

/** What she made, and what the next medal asks. */
export function medalSummary(
  medal: Medal,
  made: readonly [string, string],
  asked: readonly string[],
): Summary {
  const next = asked[medal];
  return {
    title: medalTitle(medal),
    stars: medal,
    facts: next ? [made, [t('Next medal'), next]] : [made],
  };
}

/** `ticks` is null if she did not finish. */
export function timeSummary(ticks: number | null, standards: Standards): Summary {
  if (ticks === null) return { title: t('Out of time') };
  return medalSummary(
    medalForTime(ticks, standards),
    [t('Time'), clockOf(ticks)],
    standards.map(clockOf),
  );
}
