/** Each landmark stands on the origin, about 30 units tall. */
import { at, vec } from '@playloft/engine/rules';
import { glow, line, type Pen, placed, xy } from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { LANDMARKS } from '../landmarks';
import { t } from '../messages';
import type { Land, Landmark } from '../state';
import { spotOf } from './chart';

const NEWS: Record<Landmark, string> = {
  lighthouse: t('A lighthouse earns two more dice a turn'),
  fort: t('A fort defends with one more die'),
  harbour: t('A ferry makes neighbours of the harbours'),
  cannon: t('A cannon knocks a die off a rival each turn'),
  treasure: t('Take a treasure, and its land has eight dice'),
  marsh: t('A marsh holds only four dice'),
};

const ART: Record<Landmark, readonly Layer[]> = {
  lighthouse: [
    ['M-6 4L-4-18H4L6 4z', '#ffffff'],
    ['M-5.3-3H5.3L4.7-9H-4.7zM-6-24L0-30L6-24z', '#e8352e'],
    [slab(-3.5, -24, 7, 6), '#ffe14d'],
  ],
  fort: [
    ['M-10 4V-22H-5V-18H-2V-22H2V-18H5V-22H10V4z', '#c4c8dc'],
    ['M-4 4V-5Q0-11 4-5V4z', '#5a3a2a'],
  ],
  harbour: [
    ['M0-4V-27L11-7zM-2-7V-21L-10-7z', '#ffffff'],
    ['M-12-4H13L8 4H-8z', '#c9642a'],
  ],
  cannon: [
    ['M-11-5Q-13-13-5-13L9-23L14-15L0-3z', '#4a4668'],
    [ellipse(-3, -2, 6), '#e0a45a'],
    [dots(1.6, [-3, -2]), '#5a3418'],
  ],
  treasure: [
    ['M-11-9Q-11-19 0-19T11-9V4H-11z', '#b5652f'],
    ['M-11-8H11M-6-17V4M6-17V4', '#ffd23f', 2.2],
    [slab(-2.5, -10, 5, 6), '#fff3a8'],
  ],
  marsh: [
    [ellipse(0, 1, 12, 5), '#4f9a8a'],
    ['M-6 1V-14M1 1V-20M7 1V-11', '#2f6a2f', 1.6],
    ['M-6-13v-6M1-19v-7M7-10v-6', '#6a3f22', 4],
  ],
};

export function drawLandmark(pen: Pen, landmark: Landmark): void {
  if (landmark === 'lighthouse') glow(pen, xy(0, -22), 18, '#fff27a', 0.9);
  drawLayers(pen, ART[landmark]);
}

/** The ferry's way between the harbours, in the chart's units. */
export function drawFerry(pen: Pen, lands: readonly Land[], timeMs: number): void {
  const [from, to] = lands
    .filter(({ landmark }) => landmark === 'harbour')
    .map(({ cells }) => spotOf(at(cells, 0)));
  if (!from || !to) return;
  line(pen, [from, to], '#123f7a', 7, [6, 12]);
  line(pen, [from, to], '#ffffff', 3.4, [6, 12]);
  placed(pen, vec.mix(from, to, 0.5 + 0.4 * Math.sin(timeMs / 1800)), () =>
    drawLayers(pen, ART.harbour),
  );
}

/** A line on the landmark that this island is the first to have. */
export function newsAt(level: number): string | undefined {
  const newest = LANDMARKS.find(([, first]) => first === level);
  return newest && NEWS[newest[0]];
}
