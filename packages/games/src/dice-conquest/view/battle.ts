import { at, sum } from '@playloft/engine/rules';
import {
  box,
  formatScore,
  lighten,
  type Pen,
  progress,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawDie } from '../../kits/dice/view/die';
import type { Battle } from '../state';
import { CREWS, type IsleStage } from './crews';

export function drawBattle(
  { size }: IsleStage,
  pen: Pen,
  { throws, seats, ticksLeft }: Battle,
): void {
  const landed = progress(44 - ticksLeft, 0, 22);
  const area = rectAround(xy(size.width / 2, size.height - 38), 330, 70);
  box(pen, area, 16, '#17113ae8');
  throws.forEach((dice, side) => {
    const y = area.y + 19 + 32 * side;
    const { color } = at(CREWS, at(seats, side));
    dice.forEach((value, index) =>
      drawDie(pen, {
        x: area.x + 26 + 31 * index,
        y,
        value,
        size: 23,
        landed,
        twist: index + 3 * side,
        color: lighten(color, 0.5),
      }),
    );
    if (landed === 1)
      text(pen, formatScore(sum(dice)), xy(area.x + area.width - 30, y), {
        size: 24,
        weight: 700,
        color: lighten(color, 0.4),
      });
  });
}
