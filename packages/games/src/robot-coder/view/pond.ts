/** The pond, its stones and buds, and the cards. A stone is 60 across and a card 40, round the origin. */
import { range, TAU } from '@playloft/engine/rules';
import {
  box,
  downward,
  drawSlab,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  sphere,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { COUNTS } from '../machine';
import { t } from '../messages';
import type { Card } from '../state';

export const STONE = 60;
const CARD_COLORS: Partial<Record<Card, string>> = {
  step: '#3f98e8',
  left: '#8f6ae0',
  right: '#d860b8',
  if: '#17a8b8',
  call: '#f0783c',
};
const TURN_ARROW = 'M-8 11V0Q-8-5-2-5H9M3-11L9-5L3 1';

export function drawWater(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#5fd0d0', '#2a8fb0']));
  sprinkle(area, 26, (spot, roll) =>
    oval(pen, spot, 14 + 16 * roll, 5 + 5 * roll, { stroke: '#ffffff26', width: 2 }),
  );
  sprinkle(area, 15, (spot, roll) =>
    placed(pen, { ...spot, angle: roll * TAU, scale: 0.5 + 0.5 * roll, opacity: 0.45 }, () => {
      if (roll > 0.35) return shape(pen, 'M0 0L21-7A22 22 0 1 0 21 7z', '#2f9a6a');
      shape(pen, 'M22 0Q4-14-14-2L-26-9L-22 0L-26 9L-14 2Q4 14 22 0z', '#ff9a6a');
    }),
  );
  for (let y = 30; y < area.height; y += 46) {
    for (const x of [0, area.width - 20]) {
      placed(pen, { x, y, scale: xy(x ? -1 : 1, 1) }, () =>
        shape(pen, 'M-10 10Q0-14 20-24Q8-6 4 4Q14-2 26 0Q8 8-10 22z', '#2a8a55'),
      );
    }
  }
}

export function drawStone(pen: Pen): void {
  box(pen, rect(-30, -24, 60, 58), 20, '#ffffff40');
  box(pen, rect(-27, -23, 54, 53), 17, outlined('#9a8f88', 1.6));
  box(pen, rect(-27, -27, 54, 50), 17, lit(pen, '#e5dccb', 34, 1.6));
  shape(pen, 'M-16 10l6 2M10-14l5 3', { stroke: '#b5a898', width: 2 });
}

/** `bloom` runs from 0, a bud, to 1. */
export function drawBud(pen: Pen, bloom: number): void {
  mirrored(pen, () => shape(pen, 'M0 10Q16 14 20 0Q6-2 0 10z', outlined('#4fb84a', 1.4)));
  shape(pen, 'M0 10Q-14 0 0-18Q14 0 0 10z', lit(pen, '#f0608f', 16, 1.5));
  if (bloom <= 0) return;
  placed(pen, { y: -3, scale: bloom, angle: bloom }, () => {
    for (const petal of range(7))
      placed(pen, { angle: (petal * TAU) / 7 }, () =>
        oval(pen, xy(14, 0), 10, 6.5, outlined('#ff9cc4', 1.2)),
      );
    sphere(pen, ORIGIN, 7.5, '#ffd23f');
  });
}

export function drawCard(pen: Pen, card: Card): void {
  const ink = { stroke: '#ffffff', width: 4 };
  drawSlab(pen, rectAround(ORIGIN, 40), CARD_COLORS[card] ?? '#e8a510', 9);
  placed(pen, { y: -2, scale: xy(card === 'left' ? -1 : 1, 1) }, () => {
    if (card === 'step') shape(pen, 'M0 11V-10M-8-3L0-11L8-3', ink);
    else if (card === 'left' || card === 'right') shape(pen, TURN_ARROW, ink);
    else if (card === 'call') star(pen, ORIGIN, 14, '#ffffff');
    else if (card === 'if')
      shape(pen, 'M-13 9q4-5 9 0t9 0t8 0M-4-9q4-6 8 0q0 3-4 5v2', { ...ink, width: 3 });
    else text(pen, t('{count}×', { count: COUNTS[card] ?? 1 }), ORIGIN, { size: 22, weight: 700 });
  });
}
