/** What lies behind the shelves of each stall. */
import { clamp } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawPalm, drawPeaks, drawSea } from '../../kits/sports/view/horizons';
import type { StallId } from '../fair';
import { COUNTER_Y, drawAwning, drawBalloons, drawCurtain, PALETTE } from './art';

export const TRIMS: Record<StallId, string> = {
  classic: PALETTE.stripe,
  seaside: '#1f7fe0',
  frost: '#f06fb0',
  moon: '#7a4be0',
};

const BACKS: Record<StallId, (pen: Pen, area: Rect) => void> = {
  classic(pen, area) {
    drawCurtain(pen, area);
    glow(pen, { x: 0, y: -90 }, 300, PALETTE.bulb, 0.4);
    for (const side of [-1, 1])
      placed(pen, { x: 270 * side, scale: { x: side, y: 1 } }, () => drawBalloons(pen));
  },
  seaside(pen, area) {
    box(pen, area, 0, downward(pen, area, ['#2f9ff0', '#d9f6ff']));
    for (const [x, y] of [
      [-250, -170],
      [-110, -210],
      [130, -150],
      [280, -200],
    ] as const)
      drawCloud(pen, { x, y, opacity: 0.8 });
    drawSea(pen, rect(area.x, -30, area.width, COUNTER_Y + 30), '#1487c4', '#bfeeff');
    for (const side of [-1, 1])
      drawPalm(
        pen,
        { x: 250 * side, y: COUNTER_Y, scale: xy(-2.2 * side, 2.2) },
        '#23a04f',
        '#a5713f',
      );
  },
  frost(pen, area) {
    box(pen, area, 0, downward(pen, area, ['#23408f', '#7fb5ea']));
    drawPeaks(pen, rect(area.x, -110, area.width, COUNTER_Y + 110), '#4f72bd', '#cfe3ff');
    sprinkle(area, 70, (spot, roll) =>
      star(pen, spot, 2 + 4 * roll, '#ffffffa0', { points: 6, waist: 0.35 }),
    );
  },
  moon(pen, area) {
    box(pen, area, 0, downward(pen, area, ['#0d0a33', '#45308a']));
    sprinkle(area, 90, (spot, roll) => disc(pen, spot, 0.5 + 1.2 * roll, '#ffffffc0'));
    sphere(pen, xy(-150, -190), 26, '#e8794a');
    placed(pen, { x: -150, y: -190, angle: -0.4 }, () =>
      oval(pen, ORIGIN, 46, 8, { stroke: '#ffe0b0b0', width: 3 }),
    );
    drawHills(pen, rect(area.x, 10, area.width, COUNTER_Y), '#6f68a3', 26);
  },
};

export function drawStall(pen: Pen, area: Rect, stall: StallId): void {
  BACKS[stall](pen, area);
  drawAwning(pen, area, area.y + clamp(-250 - area.y, 36, 70), TRIMS[stall]);
}
