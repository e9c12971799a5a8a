/** The river, its banks, the beaver and the traffic. A unit of the grid is 40 here, and y runs down. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  type Camera,
  darken,
  disc,
  lighten,
  line,
  linear,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawPeaks, drawWash } from '../../kits/sports/view/horizons';
import { anchorsOf, type Site, TOP, WATER } from '../sites';
import type { Vehicle } from '../state';

export const UNIT = 40;
const VALLEYS = [
  {
    sky: ['#5fc0ff', '#e6f8ff'],
    far: '#a9d9c9',
    leaf: '#3fae5a',
    rock: '#b98a5e',
    turf: '#6fd04a',
  },
  {
    sky: ['#4fb0e8', '#fff3cf'],
    far: '#8fc9a0',
    leaf: '#2a8f62',
    rock: '#8f8fa8',
    turf: '#4fbf5a',
  },
  {
    sky: ['#ffab6b', '#fff0d0'],
    far: '#f0b98f',
    leaf: '#e8622e',
    rock: '#b9683f',
    turf: '#e0b040',
  },
  {
    sky: ['#5a5fb0', '#e0b8d8'],
    far: '#9a8fc4',
    leaf: '#2f6f72',
    rock: '#6a6488',
    turf: '#4aa57a',
  },
  {
    sky: ['#6a9fe8', '#f0f6ff'],
    far: '#c4d6f3',
    leaf: '#3f7f8f',
    rock: '#8fa0c4',
    turf: '#ffffff',
  },
  {
    sky: ['#7fd8d0', '#fffbe0'],
    far: '#b8e0b0',
    leaf: '#5fae4a',
    rock: '#a89a72',
    turf: '#9adc5a',
  },
  {
    sky: ['#e88ab0', '#ffe6c0'],
    far: '#e8b0b8',
    leaf: '#8a5fb0',
    rock: '#c9705a',
    turf: '#f0c060',
  },
  {
    sky: ['#3f7fc9', '#d8f0e0'],
    far: '#8fb8b0',
    leaf: '#d9a02e',
    rock: '#7f8a78',
    turf: '#8fc94a',
  },
  {
    sky: ['#6a3a6a', '#ffa060'],
    far: '#b5706a',
    leaf: '#5a4a5f',
    rock: '#5f4a58',
    turf: '#c9803f',
  },
] as const;
const HATS: Record<string, string> = { yellow: '#ffd23f', blue: '#3f9bff', white: '#f6f8ff' };
const BODIES: Record<Vehicle, { color: string; body: string; glass: string; axle: number }> = {
  car: {
    color: '#ff5d6c',
    body: 'M-24-7V-17L-15-19L-9-30H8L15-19L25-16V-7z',
    glass: 'M-11-19L-7-27H6L11-19z',
    axle: 14,
  },
  van: {
    color: '#3fb5e8',
    body: 'M-29-7V-36H13L22-22L30-19V-7z',
    glass: 'M4-22V-32H11L18-22z',
    axle: 18,
  },
  bus: {
    color: '#ffc021',
    body: 'M-42-7V-38Q0-42 38-38L43-22V-7z',
    glass: 'M-36-23v-11h14v11zM-18-23v-11h14v11zM0-23v-11h14v11zM19-23v-11h16l3 11z',
    axle: 27,
  },
  roller: {
    color: '#ff7a1f',
    body: 'M-36-9V-46H-38V-50H-2V-46H-6V-30H14V-46H21V-30H32V-9z',
    glass: 'M-31-31V-44H-11V-31z',
    axle: 23,
  },
  logger: {
    color: '#4fb55a',
    body: 'M-44-7V-15H18V-38H34L44-22V-7z',
    glass: 'M24-23V-34H32L39-23z',
    axle: 30,
  },
};

export function drawn({ x, y }: Vec): Vec {
  return xy(UNIT * x, -UNIT * y);
}

export function drawBeaver(pen: Pen, hat: string): void {
  shape(pen, 'M-12-4Q-44 4-42-12T-10-16z', outlined('#6a4028', 1.5));
  oval(pen, xy(0, -17), 17, 18, lit(pen, '#a86a3c', 26, 1.5, xy(0, -17)));
  oval(pen, xy(3, -14), 10, 12, '#e6bd8a');
  disc(pen, xy(2, -40), 15, lit(pen, '#b5763f', 22, 1.5, xy(2, -40)));
  box(pen, rect(1, -33, 8, 8), 1.5, outlined('#ffffff', 1));
  oval(pen, xy(5, -35), 8, 4.5, '#e6bd8a');
  oval(pen, xy(5, -38), 3.4, 2.4, INK);
  for (const x of [-3, 11]) drawEye(pen, xy(x, -43), 3.2, xy(0.5, 0));
  shape(pen, 'M-17-47H22V-50H17Q16-63 2-63T-13-50H-17z', outlined(HATS[hat] ?? '#ffd23f', 1.5));
}

export function drawRiverPortrait(pen: Pen, hat: string): void {
  placed(pen, { x: 10, y: 44, scale: 1.35 }, () => drawBeaver(pen, hat));
}

export function drawVehicle(pen: Pen, vehicle: Vehicle): void {
  const { color, body, glass, axle } = BODIES[vehicle];
  const wheel = vehicle === 'roller' ? 12 : 5;
  for (const log of vehicle === 'logger' ? range(3) : [])
    box(pen, rect(-44 + 2 * log, -23 - 8 * log, 58, 8), 4, outlined('#b5763f', 1.2));
  shape(pen, body, lit(pen, color, 44, 1.6, xy(0, -20)));
  shape(pen, glass, outlined('#d5f2ff', 1));
  for (const x of [-axle, axle])
    disc(pen, xy(x, -2 - wheel), wheel, { fill: '#d8dcea', stroke: INK, width: 4.5 });
}

function drawBalloon(pen: Pen): void {
  shape(pen, 'M-12-16L0 0L12-16', { stroke: '#4a4468', width: 2 });
  shape(pen, 'M-12-16Q-62-44-34-66T34-66T12-16z', lit(pen, '#ff5d6e', 70, 2, xy(0, -50)));
  shape(pen, 'M-4-16Q-26-52 0-77Q26-52 4-16z', '#fff3d9');
}

function drawBank(
  pen: Pen,
  hasPylon: boolean,
  { rock, turf, leaf }: (typeof VALLEYS)[number],
): void {
  if (hasPylon) {
    shape(pen, 'M0-160L-70 0', { stroke: '#4a4468', width: 2 });
    shape(pen, 'M-12 0L-5-166H5L8 0z', outlined('#e6dccb', 2));
  }
  drawTree(pen, { x: -150, y: 0, scale: 1.2 }, leaf, 'fir');
  shape(pen, 'M-900 0H2L-4 40L3 76L-3 110L12 400H-900z', lit(pen, rock, 200, 2, xy(-80, 60)));
  shape(pen, 'M-60 34l30 6 20-4M-90 70l40 8 36-5M-50 108l34 5', {
    stroke: darken(rock, 0.25),
    width: 2.5,
  });
  box(pen, rect(-900, 0, 900, 13), 4, turf);
  box(pen, rect(-900, -3, 900, 7), 0, '#4a4660');
}

export function drawValley(pen: Pen, area: Rect, camera: Camera, level: number, site: Site): void {
  const valley = at(VALLEYS, Math.floor((level - 1) / 6));
  const horizon = camera.toStage(drawn(xy(0, -1))).y;
  drawWash(pen, area, valley.sky);
  drawCloud(pen, { x: area.width * 0.78, y: horizon * 0.35, opacity: 0.8 });
  drawPeaks(
    pen,
    rect(area.x, horizon - 190, area.width, 200),
    valley.far,
    lighten(valley.far, 0.6),
  );
  drawHills(
    pen,
    rect(area.x, horizon - 14, area.width, area.height),
    blend(valley.far, valley.leaf, 0.25),
    16,
    3,
  );
  for (const share of range(12))
    drawTree(
      pen,
      { x: (area.width * share) / 11, y: horizon + 34 + 14 * (share % 3), scale: 0.5 },
      blend(valley.far, valley.leaf, 0.5),
      'fir',
    );
  camera.look(pen, () => {
    const anchors = anchorsOf(site);
    for (const anchor of anchors.filter(({ x }) => x > 0 && x < site.span))
      placed(pen, drawn(anchor), () =>
        anchor.y > 0
          ? drawBalloon(pen)
          : shape(pen, 'M-9 0H10L24 40L34 120H-36L-22 34z', lit(pen, valley.rock, 80, 2)),
      );
    for (const bank of [0, site.span])
      placed(pen, { x: bank * UNIT, scale: xy(bank > 0 ? -1 : 1, 1) }, () =>
        drawBank(
          pen,
          anchors.some(({ x, y }) => x === bank && y === TOP),
          valley,
        ),
      );
    for (const y of site.clear === 'above' ? [-70, -82] : [])
      line(
        pen,
        [xy(-900, y - 20), xy((site.span * UNIT) / 2, y), xy(1500, y - 20)],
        '#3a3550',
        1.6,
      );
  });
}

export function drawRiver(pen: Pen, { span, clear }: Site, timeMs: number): void {
  const top = -WATER * UNIT;
  if (clear === 'below') {
    placed(
      pen,
      {
        x: (span * UNIT) / 2 + 30 * Math.sin(timeMs / 2600),
        y: top,
        angle: 0.04 * Math.sin(timeMs / 500),
      },
      () => {
        shape(pen, 'M2-18V-112L46-24zM-4-22V-92L-36-24z', outlined('#fffaf0', 1.5));
        shape(pen, 'M-48-16H52L36 8H-36z', outlined('#e8452f', 1.5));
      },
    );
  }
  const crests = range(120).map((step) =>
    xy(16 * step - 700, top + 2.5 * Math.sin(step * 1.1 + timeMs / 400)),
  );
  polygon(
    pen,
    [...crests, xy(1200, top + 600), xy(-700, top + 600)],
    linear(pen, xy(0, top), xy(0, top + 120), ['#4fc8f0e8', '#1a62b0']),
  );
  line(pen, crests, '#ffffffc0', 2.5);
}
