import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  formatScore,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { holdOn } from '../holds';
import { t } from '../messages';
import type { State } from '../state';

export const HOLD_LESSONS = {
  signal: t('A red signal counts the trains that must go first'),
  lock: t('Send off the key to open the padlock'),
};

const GOLD = '#ffc21f';

function drawKey(pen: Pen): void {
  disc(pen, ORIGIN, 16, { fill: INK, stroke: '#ffffff', width: 2 });
  shape(pen, 'M-3-2H12V7H8V2H-3z', GOLD);
  disc(pen, xy(-6, 0), 4.5, { stroke: GOLD, width: 3.5 });
}

function drawPadlock(pen: Pen): void {
  disc(pen, ORIGIN, 16, { fill: INK, stroke: '#ffffff', width: 2 });
  shape(pen, 'M-5-1V-5a5 5 0 0 1 10 0V-1', { stroke: '#ffffff', width: 2.6 });
  box(pen, rect(-9, -2, 18, 13), 3, outlined(GOLD, 1));
}

/** They ride behind the engine, so that its way still shows. */
export function drawHolds(pen: Pen, state: State, spotOf: (cell: number) => Vec): void {
  const tenderOf = (train: number): Vec => spotOf(at(at(state.trains, train), 1));
  for (const hold of state.holds.filter(({ train }) => holdOn(state, train))) {
    const spot = tenderOf(hold.train);
    if (hold.kind === 'lock') {
      placed(pen, spot, () => drawPadlock(pen));
      placed(pen, tenderOf(hold.key), () => drawKey(pen));
    } else {
      disc(pen, spot, 16, { fill: '#d81830', stroke: '#ffffff', width: 3 });
      text(pen, formatScore(hold.count - state.gone.length), spot, {
        size: 24,
        weight: 700,
        color: '#ffffff',
      });
    }
  }
}
