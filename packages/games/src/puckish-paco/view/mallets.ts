/** Paco's mallets. His face covers the middle, so each shows on the rim. */
import { range, TAU, vec } from '@playloft/engine/rules';
import { arc, disc, ORIGIN, type Pen, placed } from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import type { Finish } from '../state';
import { MALLET_RADIUS } from '../table';
import { drawMallet, drawSnowflake, TEAM_COLORS } from './art';

const FINISHES: Record<Finish, (pen: Pen) => void> = {
  red: (pen) => drawMallet(pen, TEAM_COLORS[0]),
  candy(pen) {
    drawMallet(pen, TEAM_COLORS[0]);
    for (const stripe of range(6))
      arc(pen, ORIGIN, MALLET_RADIUS - 2.6, [(stripe * TAU) / 6, (stripe * TAU) / 6 + 0.25], {
        stroke: '#ffffff',
        width: 4.6,
      });
  },
  snowflake(pen) {
    drawMallet(pen, '#12b5c4');
    placed(pen, { scale: MALLET_RADIUS / 23 }, () => drawSnowflake(pen, '#ffffff'));
  },
  gold(pen) {
    drawMallet(pen, '#ffb816');
    for (const gem of range(8))
      disc(pen, vec.fromAngle((gem * TAU) / 8, MALLET_RADIUS - 2.6), 1.8, '#e0244a');
  },
};

export function drawPacosMallet(pen: Pen, finish: Finish = 'red'): void {
  FINISHES[finish](pen);
}

export const drawMalletCard = cardsOf(FINISHES, (pen, finish) =>
  placed(pen, { scale: 1.8 }, () => drawPacosMallet(pen, finish)),
);
