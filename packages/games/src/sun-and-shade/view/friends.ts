/** The two friends, each about 60 units across. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export function drawSunny(pen: Pen, timeMs: number): void {
  placed(pen, { angle: timeMs / 3000 }, () =>
    star(pen, ORIGIN, 30, outlined('#ff8f1f', 1.6), { points: 11, waist: 0.7 }),
  );
  disc(pen, ORIGIN, 19, lit(pen, '#ffd92e', 28, 1.6));
  for (const side of [-1, 1]) {
    drawEye(pen, xy(7 * side, -3), 4.4, xy(0, 0.3));
    oval(pen, xy(12 * side, 5), 3.4, 2.2, '#ff7a5a90');
  }
  shape(pen, 'M-5 6Q0 13 5 6z', '#8c1f3a');
}

export function drawShade(pen: Pen, timeMs: number): void {
  mirrored(pen, () =>
    placed(pen, { x: 12, angle: 0.25 * Math.sin(timeMs / 260) }, () =>
      shape(pen, 'M0-4Q12-20 21-8Q17-2 19 6Q12 2 9 10Q5 5 0 8z', {
        fill: '#8f7af0',
        stroke: '#e6dcff',
        width: 1.4,
      }),
    ),
  );
  shape(pen, 'M-14-11L-15-27L-4-18Q0-19 4-18L15-27L14-11Q22 2 13 16Q0 24-13 16Q-22 2-14-11', {
    fill: radial(pen, xy(-5, -8), 32, ['#7a62e8', '#38287f']),
    stroke: '#e6dcff',
    width: 1.6,
  });
  for (const side of [-1, 1]) drawEye(pen, xy(7 * side, -2), 5.4, xy(0, 0.3));
  shape(pen, 'M-4 9Q0 13 4 9', { stroke: '#ffffff', width: 1.6 });
}

export const SEASONS: Record<string, { paving: string; wall: string; leaf: string }> = {
  summer: { paving: '#ffe3a3', wall: '#e88a55', leaf: '#2f9a5a' },
  spring: { paving: '#ffe6dc', wall: '#e87f9f', leaf: '#5fbf5a' },
  winter: { paving: '#f3f6ff', wall: '#6f8fd0', leaf: '#3f8f8f' },
};

export function seasonOf(name: string): (typeof SEASONS)[string] {
  return SEASONS[name] ?? at(Object.values(SEASONS), 0);
}

export function drawSeasonPortrait(pen: Pen, name: string): void {
  box(pen, rectAround(ORIGIN, 88), 16, {
    fill: seasonOf(name).paving,
    stroke: seasonOf(name).wall,
    width: 8,
  });
  placed(pen, { x: -16, y: -10, scale: 0.75 }, () => drawSunny(pen, 0));
  placed(pen, { x: 14, y: 16, scale: 0.75 }, () => drawShade(pen, 0));
}
