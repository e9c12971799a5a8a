/** Each terrain's palette, sky and ground. */
import { PI, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  drawBackdrop,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  sphere,
  type Stage,
} from '@playloft/engine/stage';
import {
  drawCloud,
  drawHills,
  drawStrip,
  drawTree,
  sprinkle,
} from '../../kits/arcade/view/scenery';
import { drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { groundAt, RAMP, type Terrain, type Track } from '../tracks';
import { UNITS_A_METRE } from './buggy';
import { drawVolcano } from './volcano';

export const PALETTES = {
  meadow: {
    sky: ['#37aef5', '#d9f6ff'],
    far: '#9ad6d2',
    near: '#6cc38a',
    turf: '#6fd13b',
    soil: '#a5653a',
  },
  snow: {
    sky: ['#6f7fe0', '#ffd9e4'],
    far: '#b9bff0',
    near: '#dfe6ff',
    turf: '#ffffff',
    soil: '#5d9bd6',
  },
  moon: {
    sky: ['#0d0a33', '#45308a'],
    far: '#3b3278',
    near: '#554d94',
    turf: '#d9d6ee',
    soil: '#7d77a6',
  },
  desert: {
    sky: ['#ff9a5c', '#ffeec2'],
    far: '#f0a988',
    near: '#e8935c',
    turf: '#ffdd85',
    soil: '#cf8040',
  },
  cavern: {
    sky: ['#10143d', '#1d4a6e'],
    far: '#1c3560',
    near: '#232a5c',
    turf: '#5fe0c4',
    soil: '#5f5596',
  },
  volcano: {
    sky: ['#3a1540', '#ff7a45'],
    far: '#8a3548',
    near: '#5c2440',
    turf: '#ff9a3d',
    soil: '#4f4258',
  },
} satisfies Record<Terrain, unknown>;

const RANGE = rect(0, -260, 900, 270);
const SAMPLE_METRES = 0.4;
const PROP_SPACING = 9;

export function drawSky(pen: Pen, area: Rect, terrain: Terrain): void {
  const sun = { x: area.width * 0.8, y: area.height * 0.24 };
  box(pen, area, 0, downward(pen, area, PALETTES[terrain].sky));
  if (terrain === 'cavern')
    return sprinkle(area, 50, (spot, roll) => glow(pen, spot, 4 + 9 * roll, '#7dffd4', 0.6));
  if (terrain === 'volcano') return drawVolcano(pen, area);
  if (terrain === 'moon') {
    sprinkle(area, 90, (spot, roll) => disc(pen, spot, 0.4 + roll, '#ffffffc0'));
    glow(pen, sun, 70, '#58c4f6', 0.5);
    sphere(pen, sun, 30, '#2f8df5');
    placed(pen, sun, () =>
      shape(pen, 'M-18-16q12-8 16 0t-6 10 0 12q-12-2-10-22zM8 2q14-6 15 4t-12 14z', '#5fd38a'),
    );
    return;
  }
  glow(pen, sun, 130, '#fff8d0', 0.9);
  disc(pen, sun, 26, '#fffbe6');
  for (const [x, y, scale] of [
    [0.12, 0.26, 1],
    [0.5, 0.17, 0.7],
    [0.92, 0.38, 0.85],
  ] as const) {
    drawCloud(pen, { x: area.width * x, y: area.height * y, scale, opacity: 0.9 });
  }
}

export function drawDistance(
  stage: Stage<unknown, unknown>,
  pen: Pen,
  terrain: Terrain,
  metres: number,
): void {
  const { far, near } = PALETTES[terrain];
  const { height } = stage.size;
  drawBackdrop(stage, pen, (picture, area) => drawSky(picture, area, terrain));
  drawStrip(stage, pen, 'far', RANGE, { x: metres * 2, y: height * 0.42 + 260 }, (picture) =>
    drawHills(picture, RANGE, far, 110, 3),
  );
  drawStrip(stage, pen, 'near', RANGE, { x: metres * 6, y: height * 0.56 + 260 }, (picture) =>
    drawHills(picture, RANGE, near, 60),
  );
}

/** Steady noise from 0 to 1, so that a rock is where it was a frame ago. */
export const grain = (seed: number): number => Math.abs(Math.sin(seed * 91.7) * 437.5) % 1;

export function marksBetween(left: number, right: number, spacing: number): number[] {
  return range(Math.ceil((right - left) / spacing) + 2).map(
    (index) => (Math.floor(left / spacing) + index) * spacing,
  );
}

function drawProp(pen: Pen, terrain: Terrain, roll: number): void {
  if (terrain === 'desert')
    shape(
      pen,
      'M-8 12V-34H-20Q-30-34-30-44V-62a6 6 0 0 1 12 0V-46H-8V-84a8 8 0 0 1 16 0V-58H17V-72a6 6 0 0 1 12 0V-56Q29-46 19-46H8V12z',
      lit(pen, '#4fae5a', 70, 2),
    );
  else if (terrain === 'cavern')
    shape(
      pen,
      'M-14 10L-28-22-20-32-8-12-6-46 2-58 10-44 9-14 20-28 27-18 15 10z',
      lit(pen, roll > 0.5 ? '#ff7ad9' : '#6fd8ff', 44, 2),
    );
  else if (terrain === 'volcano')
    shape(pen, 'M0 10V-46L-18-70M0-34L20-56 18-78M-9-58L-4-80', { stroke: '#2a1830', width: 6 });
  else if (terrain === 'moon')
    shape(pen, 'M-26 10L-18-16 0-26 20-14 28 10z', lit(pen, '#8f89bb', 26, 2));
  else if (terrain === 'snow') drawTree(pen, { scale: 1.5 }, '#3f9c9a', 'fir');
  else if (roll > 0.4) drawTree(pen, { scale: 1.5 }, '#3fae4f');
  else
    shape(pen, 'M-24 14V-26M0 14V-28M24 14V-26M-32-18H32M-32-6H32', {
      stroke: '#fff4e2',
      width: 5,
    });
}

function drawSigns(pen: Pen, track: Track, left: number, right: number): void {
  const stand = (x: number, paint: () => void): void =>
    placed(pen, { x, y: groundAt(track, x), scale: 1 / UNITS_A_METRE }, paint);
  for (const lip of marksBetween(left, right + RAMP.rise, RAMP.spacing)) {
    if (lip <= 0 || lip > track.length - 20) continue;
    stand(lip - RAMP.rise, () => {
      drawLimb(
        pen,
        [
          { x: 0, y: 8 },
          { x: 0, y: -50 },
        ],
        '#b9c2d8',
        4,
      );
      shape(pen, 'M0-86L22-64 0-42-22-64z', outlined('#ffc928', 2.5));
      shape(pen, 'M-10-58Q2-58 7-70M0-70H8V-62', { stroke: INK, width: 3 });
    });
  }
  stand(track.length, () => {
    drawLimb(pen, [ORIGIN, { x: 0, y: -150 }], '#ffffff', 5);
    for (const check of range(20)) {
      const [column, row] = [check % 5, Math.floor(check / 5)];
      box(
        pen,
        rect(3 + 13 * column, -148 + 13 * row + 3 * Math.sin(column * 1.4), 13, 13),
        0,
        check % 2 ? '#ffffff' : INK,
      );
    }
  });
}

/** In metres, for the part of the world in `sight`. */
export function drawGround(pen: Pen, track: Track, sight: Rect): void {
  const { turf, soil } = PALETTES[track.terrain];
  const [left, right, bottom] = [sight.x, sight.x + sight.width, sight.y + sight.height];
  for (const mark of marksBetween(left - 2, right, PROP_SPACING)) {
    // A tree behind the starting line would muddle the first sight of the buggy.
    if (mark === 0) continue;
    const x = mark + 4 * grain(mark);
    const scale = (0.7 + 0.5 * grain(mark + 1)) / UNITS_A_METRE;
    placed(pen, { x, y: groundAt(track, x) + 0.1, scale }, () =>
      drawProp(pen, track.terrain, grain(mark + 2)),
    );
  }
  drawSigns(pen, track, left, right);
  const surface = marksBetween(left, right, SAMPLE_METRES).map((x) => ({
    x,
    y: groundAt(track, x),
  }));
  const sunk = (depth: number): Vec[] =>
    surface.map(({ x, y }) => ({ x, y: y + depth * (1 + 0.1 * Math.sin(x * 0.9 + depth)) }));
  [0, 1.7, 3.6].forEach((depth, layer) => {
    polygon(
      pen,
      [...sunk(depth), { x: right + 1, y: bottom + 9 }, { x: left - 1, y: bottom + 9 }],
      darken(soil, 0.13 * layer),
    );
  });
  for (const x of marksBetween(left, right, 1)) {
    const spot = { x, y: groundAt(track, x) + 1 + 6 * grain(x) };
    const size = 0.1 + 0.24 * grain(x + 0.5);
    oval(pen, { x, y: spot.y + 0.06 }, size * 1.4, size, darken(soil, 0.42));
    oval(pen, spot, size * 1.3, size * 0.9, lighten(soil, 0.12));
  }
  const fringe = surface.map(({ x, y }) => ({
    x,
    y: y + 0.5 + 0.1 * Math.sin((x * PI) / SAMPLE_METRES / 1.5),
  }));
  polygon(pen, [...surface, ...fringe.reverse()], {
    fill: turf,
    stroke: darken(turf, 0.35),
    width: 0.07,
  });
  line(pen, sunk(0.13), lighten(turf, 0.4), 0.1);
}
