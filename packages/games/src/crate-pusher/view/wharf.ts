/** The harbour, and what stands on the quay. A square is 56 across, round the origin. */
import { PI, range } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  downward,
  linear,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawPeaks } from '../../kits/sports/view/horizons';

export const SQUARE = 56;

export function drawHarbour(pen: Pen, area: Rect): void {
  const horizon = area.height * 0.2;
  box(
    pen,
    area,
    0,
    downward(pen, area, ['#7fc0f0', [0.2, '#ffe6d8'], [0.201, '#3fa0d0'], '#14508a']),
  );
  drawPeaks(pen, rect(area.x, horizon - 70, area.width, 70), '#9ab8dc', '#ffffff');
  const sea = rect(0, horizon + 14, area.width, area.height - horizon);
  sprinkle(sea, 50, (spot) =>
    placed(pen, spot, () => shape(pen, 'M-12 0q6-5 12 0t12 0', { stroke: '#ffffff35', width: 2 })),
  );
  sprinkle(sea, 13, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.5 + roll * 0.7 }, () => {
      shape(pen, 'M-34 0L-14 9L22 8L36-2V5L22 15L-14 16L-34 7z', '#a5d8f0');
      shape(pen, 'M-34 0L-18-11L16-12L36-2L22 8L-14 9z', '#f4fbff');
    }),
  );
  placed(pen, xy(58, horizon + 6), () => {
    shape(pen, 'M-14-14V-34H10V-14zM0-34V-46H7V-34', outlined('#fffaf0', 1.6));
    shape(pen, 'M-38-16H42L30 2H-30z', lit(pen, '#f0553c', 40, 1.6));
    for (const x of [-7, 3]) disc(pen, xy(x, -25), 3, '#3f8fe8');
  });
}

export function drawDeck(pen: Pen, isIce: boolean, isDark: boolean): void {
  if (isIce) {
    box(pen, rectAround(ORIGIN, SQUARE), 0, '#9fdcf5');
    box(
      pen,
      rectAround(ORIGIN, SQUARE - 4),
      7,
      linear(pen, xy(-26, -26), xy(26, 26), ['#f0fcff', '#b0e6fa']),
    );
    return shape(pen, 'M-16-2L-2-16M-14 10L10-14M6 16L16 6', { stroke: '#ffffff', width: 2.4 });
  }
  box(pen, rectAround(ORIGIN, SQUARE + 0.6), 0, isDark ? '#d9bd94' : '#e5cca6');
  shape(pen, 'M-28-9H28M-28 9H28M-28 28H28M-9-28V-9M12-9V9M-14 9V28', {
    stroke: '#8a623a38',
    width: 1.2,
  });
}

export function drawBlock(pen: Pen): void {
  box(pen, rect(-28, -26, SQUARE, 54), 6, outlined('#5a6f9c', 1.6));
  shape(pen, 'M-27 14H27M-8 14V27M12 4V14', { stroke: '#3a4870', width: 1.4 });
  shape(
    pen,
    'M-28-22Q-28-29-20-29H20Q28-29 28-22V2Q22 10 14 3Q6 12-3 4Q-12 10-18 3Q-24 8-28 2z',
    linear(pen, xy(-20, -28), xy(16, 10), ['#ffffff', '#cfe2f7']),
  );
}

export function drawRing(pen: Pen): void {
  disc(pen, ORIGIN, 15, { stroke: '#1f8a55', width: 10 });
  disc(pen, ORIGIN, 15, { stroke: '#4fe090', width: 7 });
  for (const quarter of range(4))
    arc(pen, ORIGIN, 15, [(quarter * PI) / 2 + 0.7, (quarter * PI) / 2 + 0.87], {
      stroke: '#ffffff',
      width: 7,
    });
}

export function drawSwitch(pen: Pen): void {
  box(pen, rectAround(ORIGIN, 42), 8, lit(pen, '#8d97bd', 24, 1.6));
  sphere(pen, ORIGIN, 14, '#f0364f');
}

/** `height` falls from 1 to 0 as it opens. */
export function drawGate(pen: Pen, height: number): void {
  box(pen, rect(-25, 10, 50, 12), 4, outlined('#5a6080', 1.4));
  for (const x of [-16, 0, 16]) {
    drawLimb(pen, [xy(x, 16), xy(x, 16 - 34 * height)], '#f0364f', 8);
    disc(pen, xy(x, 16 - 34 * height), 2.6, '#ffffff');
  }
}

export function drawCrate(pen: Pen, isHome: boolean, isStranded: boolean): void {
  const wood = isHome ? '#4fd088' : '#f0993a';
  shadow(pen, xy(3, 22), 28, 9, 0.45);
  box(pen, rect(-23, -22, 46, 46), 5, lit(pen, wood, 26, 2));
  box(pen, rect(-17, -16, 34, 34), 2, darken(wood, 0.2));
  shape(pen, 'M-13 1Q-3-11 7-1L14-6V8L7 3Q-3 13-13 1z', '#fff6e6');
  disc(pen, xy(-7, 0), 1.5, INK);
  if (isHome) shape(pen, 'M10-17l5 5l10-12', { stroke: '#ffffff', width: 4 });
  if (isStranded) shape(pen, 'M-17-16L17 18M17-16L-17 18', { stroke: '#e8203f', width: 6 });
}
