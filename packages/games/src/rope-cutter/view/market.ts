/** A stall's cloth, with the roofs and lanterns of the market round it. */
import { at, PI, range, TAU } from '@playloft/engine/rules';
import {
  arc,
  blend,
  box,
  darken,
  disc,
  downward,
  glow,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  radial,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { inShape } from '../../kits/arcade/view/breadth';
import { drawLayers } from '../../kits/arcade/view/layers';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawStars } from '../../kits/sports/view/horizons';
import { FIELD } from '../state';
import { STEAMER, TEAPOT } from './crockery';
import { drawPortrait } from '../../kits/rivals/view/portrait';
import { CLOTH_WIDTH, sagging } from './handles';
import { drawDumpling } from './props';

/** The sky, and the cloth. They change every eight stalls. */
const NIGHTS = [
  ['#2a1a5e', '#c2558a', '#4b2370'],
  ['#0f2350', '#2f8f9d', '#17486b'],
  ['#32103f', '#e0683c', '#661f48'],
] as const;

const CRANE = 'M-34 2L-14-2Q-10-24 12-30Q2-14 6-2L34 8L6 5Q0 20-16 24Q-8 12-12 3z';

function nightOf(level: number): (typeof NIGHTS)[number] {
  return at(NIGHTS, Math.floor((level - 1) / 8) % NIGHTS.length);
}

export function drawLantern(pen: Pen, placement: Placement, color: string): void {
  placed(pen, placement, () => {
    glow(pen, xy(0, 22), 60, '#ffb347', 0.45);
    line(pen, [ORIGIN, xy(0, 54)], '#ffd23f', 2);
    oval(pen, xy(0, 22), 20, 17, radial(pen, xy(0, 22), 22, ['#ffe9a8', color]));
    for (const width of [6, 14])
      oval(pen, xy(0, 22), width, 17, { stroke: darken(color, 0.2), width: 0.8 });
    for (const y of [3, 37]) box(pen, rect(-8, y, 16, 4), 1, '#5b2418');
  });
}

export function drawNight(pen: Pen, area: Rect, level: number): void {
  const [high, low] = nightOf(level);
  box(pen, area, 0, downward(pen, area, [high, low]));
  drawStars(pen, area);
  for (const [row, shade] of [0.72, 1].entries()) {
    for (let x = 70 * row; x < area.width + 60; x += 135) {
      placed(pen, { x, y: area.height * (0.6 + 0.18 * row) + 24 * Math.sin(x) }, () => {
        const outline =
          'M-66 0Q-34-2-26-30H26Q34-2 66 0Q58 10 42 10V52Q56 62 74 62Q66 72 50 72V300H-50V72Q-66 72-74 62Q-56 62-42 52V10Q-58 10-66 0z';
        shape(pen, outline, blend(low, high, shade));
        for (const left of [-28, -7, 14])
          box(pen, rect(left, 22, 14, 22), [7, 7, 0, 0], '#ffc86690');
      });
    }
  }
  for (let x = -20; x < area.width; x += 190) {
    const string = sagging(xy(x, 24), xy(x + 190, 24), 215);
    line(pen, string, '#1c1030', 2);
    for (const knot of [3, 8])
      drawLantern(pen, at(string, knot), knot === 3 ? '#f0442f' : '#ff9a2b');
  }
}

/** A moon over mountains, with cranes and bamboo. It keeps near the cloth's colour, behind the ropes. */
function drawEmbroidery(pen: Pen, cloth: string): void {
  const gold = blend(cloth, '#ffd9a0', 0.3);
  inShape(pen, xy(FIELD.width / 2, 250), () => {
    glow(pen, ORIGIN, 190, '#ffd9a0', 0.16);
    disc(pen, ORIGIN, 112, { fill: blend(cloth, '#ffe9c9', 0.24), stroke: gold, width: 2 });
    disc(pen, ORIGIN, 122, { stroke: gold, width: 2, dash: [2, 8] });
    for (const [x, y, scale] of [
      [-62, -38, 1],
      [58, -66, 0.7],
      [84, -22, 0.55],
    ] as const)
      placed(pen, { x, y, scale }, () => shape(pen, CRANE, darken(cloth, 0.05)));
  });
  shape(pen, 'M-50 380L20 310L62 356L112 322L190 400L262 318L300 352L350 296L410 370V510H-50z', {
    fill: darken(cloth, 0.1),
    stroke: gold,
    width: 1.5,
  });
  shape(pen, 'M-50 440Q40 380 130 436T290 424T410 420V510H-50z', {
    fill: darken(cloth, 0.3),
    stroke: gold,
    width: 1.5,
  });
  const green = blend(cloth, '#4fd6a0', 0.3);
  placed(pen, { x: FIELD.width / 2 }, () =>
    mirrored(pen, (side) => {
      line(pen, [xy(170, 510), xy(162, 150 + 30 * side)], green, 7, [44, 10]);
      for (const joint of range(5))
        placed(
          pen,
          { x: 163 + joint, y: 180 + 30 * side + 54 * joint, angle: 0.3 * (joint % 2) },
          () => shape(pen, 'M0 0Q-20-22-46-14Q-24-2 0 0Q-22 2-34 20Q-10 18 0 0z', green),
        );
      inShape(pen, { x: 158, y: 40, scale: 0.75 }, () => {
        line(pen, [xy(0, -40), ORIGIN], '#ffd23f', 2);
        drawLantern(pen, ORIGIN, '#f0442f');
      });
    }),
  );
}

/** Small, and in the corners of the counter, where no diner sits. */
function drawWares(pen: Pen): void {
  for (const tier of range(2))
    inShape(pen, { x: 26, y: 496 - 12 * tier, scale: 0.45 }, () => drawLayers(pen, STEAMER));
  inShape(pen, { x: FIELD.width - 28, y: 494, scale: xy(-0.5, 0.5) }, () =>
    drawLayers(pen, TEAPOT),
  );
}

/** In the field's own units. It runs on above and below, for a stage that is taller. */
export function drawStall(pen: Pen, level: number): void {
  const [, , cloth] = nightOf(level);
  const area = rect((FIELD.width - CLOTH_WIDTH) / 2, -200, CLOTH_WIDTH, FIELD.height + 400);
  box(
    pen,
    area,
    0,
    radial(pen, xy(150, 230), 420, [lighten(cloth, 0.16), cloth, darken(cloth, 0.45)]),
  );
  for (const row of range(30)) {
    for (const column of range(9)) {
      const centre = xy(-20 + column * 48 + (row % 2) * 24, row * 28 - 150);
      for (const radius of [22, 14, 6])
        arc(pen, centre, radius, [PI, TAU], { stroke: '#ffffff0b', width: 2 });
    }
  }
  drawEmbroidery(pen, cloth);
  for (const x of [-60, FIELD.width + 44]) {
    box(
      pen,
      rect(x, area.y, 16, area.height),
      0,
      linear(pen, xy(x, 0), xy(x + 16, 0), ['#f0684a', '#8c1f24']),
    );
  }
  const counter = rect(-70, 506, FIELD.width + 140, 200);
  box(pen, counter, 4, downward(pen, counter, ['#c98445', [0.04, '#8a4f2a'], '#3a1e18']));
  drawWares(pen);
  for (const stripe of range(13)) {
    box(pen, rect(stripe * 40 - 80, -196, 40, 222), [0, 0, 20, 20], '#00000040');
    box(
      pen,
      rect(stripe * 40 - 80, -200, 40, 220),
      [0, 0, 20, 20],
      stripe % 2 ? '#ffe9c9' : '#e23f3a',
    );
  }
}

/** The next stall along, with its cook and her wares. It stands on the origin. */
export function drawNeighbour(pen: Pen, side: number): void {
  const awning = side < 0 ? '#2fae9a' : '#f2a31f';
  box(pen, rect(-84, -190, 168, 130), 0, radial(pen, xy(0, -130), 120, ['#b8643a', '#4a1f2a']));
  for (const x of [-88, 80]) box(pen, rect(x, -200, 8, 200), 2, outlined('#b8432f', 1.4));
  placed(pen, { x: -24 * side, y: -112 }, () => {
    oval(pen, xy(0, 44), 30, 30, lit(pen, '#fff0d2', 40, 1.6));
    placed(pen, { scale: 1.25 }, () => drawPortrait(pen, side < 0 ? 'panda' : 'fox', 'happy'));
  });
  for (const tier of range(side < 0 ? 3 : 0))
    placed(pen, { x: -42, y: -84 - 17 * tier, scale: 0.65 }, () => drawLayers(pen, STEAMER));
  if (side > 0) placed(pen, { x: 42, y: -86, scale: xy(-0.8, 0.8) }, () => drawLayers(pen, TEAPOT));
  box(pen, rect(-86, -62, 172, 70), 0, lit(pen, '#8a4f2a', 120, 1.6));
  box(pen, rect(-94, -68, 188, 11), 4, lit(pen, '#d9a05a', 90, 1.6));
  for (const x of [-52, 0, 52]) {
    disc(pen, xy(x, -26), 21, outlined(darken(awning, 0.35), 1.4));
    placed(pen, { x, y: -24, scale: 0.6 }, () => drawDumpling(pen));
  }
  for (const stripe of range(8)) {
    const cloth = outlined(stripe % 2 ? '#ffe9c9' : awning, 1);
    box(pen, rect(stripe * 24 - 96, -208, 24, 36), [0, 0, 12, 12], cloth);
  }
  shape(pen, 'M-106-204Q-72-208-62-236H62Q72-208 106-204z', lit(pen, '#6a4a9a', 200, 1.6));
  drawLantern(pen, { x: 62 * side, y: -174, scale: 0.7 }, '#f0442f');
}
