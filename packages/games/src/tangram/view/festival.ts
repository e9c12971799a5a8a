/** A night of lanterns, and Maple the red panda, who carries one. */
import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  divide,
  downward,
  fade,
  glow,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  type Placement,
  polygon,
  radial,
  type Rect,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawStars } from '../../kits/sports/view/horizons';
import { FIGURES } from '../figures';
import { cornersOf, type Tan, tansOf } from '../tans';

const FESTIVE = ['#ff4d5e', '#22b8e6', '#ffb020', '#9a62f0', '#35c774', '#ff7ac0', '#ff7f32'];
const GLASS: Partial<Record<string, string[]>> = {
  jade: ['#12a06c', '#4fd1b0', '#9bd94a', '#1790a8', '#e0c23a', '#6fcf6a', '#2c7fd0'],
  blossom: ['#ff5f9e', '#b874f0', '#ff9a8a', '#e0407a', '#7f86f5', '#ffb0d0', '#ffb347'],
};
const FUR = '#e8632c';

export const glassOf = (look: string, piece: number): string => at(GLASS[look] ?? FESTIVE, piece);

export function drawTan(pen: Pen, tan: Tan, color: string, isLit = true): void {
  const corners = cornersOf(tan);
  if (!isLit)
    return polygon(pen, corners, {
      fill: fade(lighten(color, 0.3), 0.72),
      stroke: darken(color, 0.4),
      width: 5,
      dash: [14, 12],
    });
  polygon(pen, corners, lit(pen, color, 110, 5, tan));
  const facet = corners.map((corner) => vec.mix(tan, corner, 0.66));
  polygon(pen, facet, {
    fill: radial(pen, tan, 90, ['#ffffff90', '#ffffff10']),
    stroke: '#ffffff70',
    width: 3,
  });
}

export function drawFigureLit(pen: Pen, figure: number, look: string): void {
  tansOf(at(FIGURES, figure)[1]).forEach((tan, piece) => drawTan(pen, tan, glassOf(look, piece)));
}

export function drawGlassSample(pen: Pen, look: string): void {
  placed(pen, { scale: 0.22 }, () => drawFigureLit(pen, FIGURES.length - 1, look));
}

function drawLantern(pen: Pen, placement: Placement, color: string): void {
  placed(pen, placement, () => {
    glow(pen, xy(0, 18), 46, '#ffb84a', 0.55);
    line(pen, [xy(0, -4), xy(0, 46)], '#ffd36a', 2.5);
    oval(pen, xy(0, 18), 17, 15, radial(pen, xy(0, 18), 19, ['#fff0a8', color]));
    for (const rib of [6, 12])
      oval(pen, xy(0, 18), rib, 15, { stroke: fade(darken(color, 0.4), 0.5), width: 1 });
    for (const y of [1, 31]) box(pen, rect(-7, y, 14, 4), 1.5, '#f0b93a');
  });
}

export function drawFestival(pen: Pen, area: Rect): void {
  const foot = area.y + area.height;
  box(pen, area, 0, downward(pen, area, ['#1a1348', '#5a2470', '#b8445a']));
  drawStars(pen, area);
  for (let x = area.x, house = 0; x < area.x + area.width + 60; x += 105, house += 1) {
    placed(pen, { x, y: foot - 130 - 34 * (house % 3) }, () => {
      shape(
        pen,
        'M-66 0Q-36-4-24-30H24Q36-4 66 0L46 12V260H-46V12z',
        house % 2 ? '#2c1648' : '#3a1a52',
      );
      for (const pane of [-28, 6]) box(pen, rect(pane, 26, 22, 28), 3, '#ffb84a90');
    });
  }
  const string = range(Math.ceil(area.width / 58) + 1).map((knot) =>
    xy(area.x + 58 * knot, 12 + 9 * Math.sin(knot * 1.3)),
  );
  line(pen, string, '#f0b93a', 1.5);
  string.forEach((knot, place) =>
    drawLantern(pen, { ...knot, scale: 0.75 }, at(['#f03a44', '#ff8a2a', '#ff5fa0'], place % 3)),
  );
}

export function drawScreen(pen: Pen, board: Rect): void {
  const middle = centreOf(board);
  glow(pen, middle, board.width * 0.85, '#ffb84a', 0.5);
  box(pen, board, 34, radial(pen, middle, board.width * 0.72, ['#fffbe2', '#ffe3a0', '#ffab5c']));
  for (const { y } of divide(board, 1, 12, 0).slice(1))
    shape(pen, `M${board.x + 3} ${Math.round(y)}q${board.width / 2} 8 ${board.width - 6} 0`, {
      stroke: '#c9702020',
      width: 1.5,
    });
  box(pen, board, 34, { stroke: '#b8262f', width: 7 });
  for (const y of [board.y, board.y + board.height])
    box(pen, rectAround(xy(middle.x, y), board.width * 0.5, 11), 4, outlined('#f0b93a', 1.5));
}

/** She sits on the origin, about 100 units tall. */
export function drawMaple(pen: Pen, timeMs: number, isGlad: boolean): void {
  placed(pen, { x: -16, y: -10, angle: 0.1 * Math.sin(timeMs / 500) }, () => {
    shape(pen, 'M0 0Q-32 2-32-34', { stroke: darken(FUR, 0.6), width: 21 });
    shape(pen, 'M0 0Q-32 2-32-34', { stroke: FUR, width: 18 });
    shape(pen, 'M-12-10L-16 5M-21-17L-34-9M-24-29L-39-28', { stroke: '#ffdcae', width: 4.5 });
  });
  oval(pen, xy(0, -23), 23, 24, lit(pen, FUR, 30, 2, xy(0, -23)));
  oval(pen, xy(0, -19), 14, 17, '#5c2a28');
  line(pen, [xy(20, -26), xy(52, -78)], '#f0b93a', 2.5);
  drawLantern(pen, { x: 52, y: -76, scale: 0.72, angle: 0.14 * Math.sin(timeMs / 420) }, '#f03a44');
  mirrored(pen, () => {
    oval(pen, xy(15, -4), 10, 6, outlined('#4a2226', 1.5));
    oval(pen, xy(19, -28), 7, 8, outlined('#4a2226', 1.5));
    shape(pen, 'M10-82Q22-100 33-94Q37-80 27-68z', outlined('#fff4e2', 2));
    shape(pen, 'M18-81Q24-91 29-89Q30-81 25-75z', '#5c2a28');
  });
  shape(
    pen,
    'M0-86C22-86 30-72 35-56Q20-39 0-39T-35-56C-30-72-22-86 0-86z',
    lit(pen, FUR, 36, 2, xy(0, -62)),
  );
  oval(pen, xy(0, -50), 12, 9.5, '#fff4e2');
  mirrored(pen, () => {
    shape(pen, 'M21-62Q29-62 32-56Q26-48 18-45Q23-54 21-62z', '#fff4e2');
    oval(pen, xy(11, -73), 4.5, 3, '#fff4e2');
    if (isGlad) shape(pen, 'M8-61Q13-68 18-61', { stroke: INK, width: 2.4 });
    else drawEye(pen, xy(13, -62), 4.4);
    shape(pen, 'M0-52Q1-44 6-48', { stroke: INK, width: 1.5 });
  });
  oval(pen, xy(0, -54), 4, 2.8, INK);
}
