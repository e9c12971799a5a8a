/** The ground from behind the stumps, and from above. */
import { at, PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  type Camera,
  darken,
  disc,
  downward,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  type Size,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, type Layer, slab } from '../../kits/arcade/view/layers';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { roundOf } from '../../kits/cups/tour';
import { drawHoardings } from '../../kits/football/view/stadium';
import { createLens, type Lens } from '../../kits/perspective/view/lens';
import { ROW_HEIGHT } from '../../kits/sports/view/crowd';
import { drawWash } from '../../kits/sports/view/horizons';
import { PITCH_LENGTH, STUMPS } from '../bowling';
import { CENTRE, ROPE } from '../field';
import type { Move } from '../rules';
import type { State } from '../state';

export type CricketStage = Stage<State, Move>;

const GROUNDS = [
  { sky: ['#4fb4ff', '#e2f6ff'], grass: '#58b947', stand: '#2d6a5a' },
  { sky: ['#5a7fa8', '#d5e6e8'], grass: '#2f9e5a', stand: '#33506b' },
  { sky: ['#7a4fc0', '#ffb070'], grass: '#7fb040', stand: '#6a3466' },
  { sky: ['#0b0d33', '#33307f'], grass: '#2fa04a', stand: '#1c1850' },
] as const;
const EYE_Z = -17;
const STRIP = '#e6cf94';

export function groundOf(level: number): (typeof GROUNDS)[number] {
  return at(GROUNDS, roundOf(level).cup);
}

export function lensFor({ width, height }: Size): Lens {
  const near = Math.min(width / 4.3, height / 5.6);
  const [horizon, crease] = [0.08 * height, 0.86 * height];
  return createLens(
    { x: 0, y: (crease - horizon) / near, z: EYE_Z },
    xy(width / 2, horizon),
    near * -EYE_Z,
  );
}

/** The inverse of `project`, for a spot on the ground. */
export function groundUnder(lens: Lens, spot: Vec): Vec {
  const crease = lens.project({ x: 0, y: 0, z: 0 }).y - lens.horizon.y;
  const z = EYE_Z - (EYE_Z * crease) / Math.max(1, spot.y - lens.horizon.y);
  return xy(lens.unproject(spot, z).x, z);
}

export function standOf(lens: Lens, width: number): Rect {
  return rect(
    -10,
    lens.project({ x: 0, y: 0, z: 40 }).y - 12 - 3 * ROW_HEIGHT,
    width + 20,
    3 * ROW_HEIGHT,
  );
}

const FLOODLIGHT: readonly Layer[] = [
  ['M-3 0L-1.5-44H1.5L3 0z', '#c4cce0'],
  [slab(-15, -60, 30, 17), '#4a4f6f'],
  [dots(2.8, [-9, -55], [0, -55], [9, -55], [-9, -48], [0, -48], [9, -48]), '#fffbd0'],
];

/** The roller's stripes, the cracks and footmarks, and the creases at both ends. */
function drawWear(pen: Pen, lens: Lens): void {
  const ground = (x: number, z: number): Vec => lens.project({ x, y: 0, z });
  for (const x of [-1.1, 0, 1.1])
    polygon(
      pen,
      [
        ground(x - 0.27, -2.2),
        ground(x + 0.27, -2.2),
        ground(x + 0.27, PITCH_LENGTH + 2),
        ground(x - 0.27, PITCH_LENGTH + 2),
      ],
      '#fff6d838',
    );
  sprinkle(rect(-1.2, 1.5, 2.4, PITCH_LENGTH - 3), 46, ({ x, y }, roll) =>
    line(
      pen,
      [ground(x, y), ground(x + 0.1 * roll, y + 0.2), ground(x - 0.06, y + 0.45)],
      '#8a6a3a48',
      1,
    ),
  );
  for (const [stumps, way] of [
    [STUMPS.z, 1],
    [PITCH_LENGTH + 1, -1],
  ] as const) {
    const popping = stumps + 1.3 * way;
    sprinkle(rect(-1.1, popping - 0.8, 2.2, 1.6), 26, ({ x, y }, roll) =>
      oval(
        pen,
        ground(x, y),
        (0.06 + 0.12 * roll) * lens.scaleAt(y),
        0.04 * lens.scaleAt(y),
        '#a07a4030',
      ),
    );
    line(pen, [ground(-1.65, popping), ground(1.65, popping)], '#ffffff', 2.5);
    line(pen, [ground(-1.25, stumps), ground(1.25, stumps)], '#ffffff', 2);
    for (const x of [-1.25, 1.25])
      line(pen, [ground(x, popping), ground(x, stumps - way)], '#ffffff', 2);
  }
}

export function drawGround(pen: Pen, area: Rect, lens: Lens, level: number): void {
  const { sky, grass, stand } = groundOf(level);
  const terrace = standOf(lens, area.width);
  const patch = (x: number, from: number, to: number): Vec[] =>
    [xy(-x, from), xy(x, from), xy(x, to), xy(-x, to)].map((corner) =>
      lens.project({ x: corner.x, y: 0, z: corner.y }),
    );
  box(pen, area, 0, downward(pen, area, [lighten(grass, 0.2), darken(grass, 0.1)]));
  for (const band of range(9)) polygon(pen, patch(40, 5 * band - 5, 5 * band - 2.5), '#ffffff12');
  polygon(pen, patch(1.65, -2.6, PITCH_LENGTH + 2.4), blend(STRIP, grass, 0.5));
  polygon(pen, patch(1.45, -2.2, PITCH_LENGTH + 2), STRIP);
  sprinkle(area, 700, (spot, roll) =>
    line(
      pen,
      [spot, xy(spot.x + 1, spot.y - (4 * spot.y) / area.height)],
      roll > 0.5 ? '#ffffff20' : '#1a400a20',
      1,
    ),
  );
  drawWear(pen, lens);
  drawWash(pen, { ...area, height: terrace.y - area.y }, sky);
  for (const index of range(Math.ceil(area.width / 46)))
    drawTree(
      pen,
      { x: 46 * index + 10, y: terrace.y + 14, scale: 0.55 + 0.12 * (index % 3) },
      blend('#2f9a55', stand, 0.35),
    );
  for (const share of [0.1, 0.9])
    placed(pen, { x: area.width * share, y: terrace.y }, () => drawLayers(pen, FLOODLIGHT));
  box(pen, terrace, 0, stand);
  drawHoardings(pen, rect(area.x, terrace.y + terrace.height, area.width, 12));
}

export function drawStumps(pen: Pen, scattered: number): void {
  for (const place of [-1, 0, 1])
    placed(pen, { x: 0.15 * place, angle: scattered * (0.7 * place + 0.2) }, () =>
      box(pen, rect(-0.03, -STUMPS.height, 0.06, STUMPS.height), 0.03, outlined('#fff0c8', 0.015)),
    );
  line(
    pen,
    [
      xy(-0.16, -STUMPS.height - 1.2 * scattered),
      xy(0.16 + scattered, -STUMPS.height - 0.7 * scattered),
    ],
    '#e8352e',
    0.04,
  );
}

/** Round the batter, in metres, with down the ground up the stage. */
export function drawOval(pen: Pen, level: number): void {
  const { grass, stand } = groundOf(level);
  const centre = xy(0, -CENTRE.y);
  disc(pen, centre, ROPE + 3, { fill: darken(grass, 0.15), stroke: stand, width: 2 });
  for (const ring of range(7))
    disc(pen, centre, ROPE * (1 - ring / 7), ring % 2 ? grass : lighten(grass, 0.09));
  disc(pen, centre, ROPE, { stroke: '#ffffff', width: 0.9 });
  disc(pen, centre, 28, { stroke: '#ffffff70', width: 0.4, dash: [1.2, 1.6] });
  box(pen, rect(-2, -PITCH_LENGTH - 2, 4, PITCH_LENGTH + 4), 0.5, STRIP);
}

export function drawBowl(pen: Pen, area: Rect, camera: Camera, level: number): void {
  const { stand } = groundOf(level);
  box(pen, area, 0, darken(stand, 0.3));
  camera.look(pen, () => {
    for (const row of range(16)) {
      const radius = ROPE + 7 + 3.6 * row;
      disc(pen, xy(0, -CENTRE.y), radius, { stroke: stand, width: 2.8 });
      for (const seat of range(Math.floor(radius * 2)))
        if (seat % 14 !== 0)
          disc(
            pen,
            vec.add(xy(0, -CENTRE.y), vec.fromAngle((seat * PI) / radius, radius)),
            1.1,
            blend(at(SHIRTS, (seat * seat + row * 3) % 5), stand, 0.35),
          );
    }
    drawOval(pen, level);
  });
}

export const SHIRTS = ['#ffffff', '#ffd23f', '#ff7a8a', '#6fd6ff', '#ff9f43'];
