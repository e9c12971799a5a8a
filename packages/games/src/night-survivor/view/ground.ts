/** Each place is one tile of ground that repeats without end: a round terrace, and paths from it. */
import { at, createRng, range, type Rng, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  fade,
  glow,
  lighten,
  line,
  type Pen,
  placed,
  rect,
  type Rect,
  rectAround,
  scatter,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawPuppet } from '../../kits/puppets/view/puppet';
import { NIGHTS_A_PLACE } from '../nights';
import { PLACES, type Scenery } from './scenery';

const TILE = 640;
const HALF = TILE / 2;
const TERRACE = 74;
const LANDMARKS = [xy(-128, -170), xy(132, 150), xy(150, -200), xy(-160, 190)];

export function sceneryOf(level: number): Scenery {
  return at(PLACES, Math.floor((level - 1) / NIGHTS_A_PLACE));
}

/** How far aside a path winds. It leaves the tile where it enters the next. */
function windingAt(along: number): number {
  return 26 * Math.sin((TAU * along) / HALF);
}

function isOnPath({ x, y }: Vec, margin: number): boolean {
  const gap = Math.min(Math.abs(x - windingAt(y)), Math.abs(y - windingAt(x)));
  return gap < 22 + margin || Math.hypot(x, y) < TERRACE + margin;
}

function drawPaving(pen: Pen, { floor, paving }: Scenery, rng: Rng): void {
  const flagstone = (spot: Vec, angle: number, width: number, height: number): void =>
    placed(pen, { ...spot, angle }, () => {
      const color = blend(paving, floor, rng.range(0, 0.4));
      box(pen, rectAround(xy(0, 0), width, height), 7, {
        fill: color,
        stroke: darken(floor, 0.35),
        width: 2,
      });
      line(
        pen,
        [xy(5 - width / 2, 3 - height / 2), xy(width / 2 - 7, 3 - height / 2)],
        lighten(color, 0.12),
        1.5,
      );
    });
  for (const along of range(9).flatMap((step) =>
    [-1, 1].map((side) => side * (HALF - 13 - 27 * step)),
  )) {
    flagstone(
      xy(windingAt(along) + rng.range(-5, 5), along),
      rng.range(-0.2, 0.2),
      rng.range(32, 44),
      21,
    );
    flagstone(
      xy(along, windingAt(along) + rng.range(-5, 5)),
      rng.range(-0.2, 0.2),
      21,
      rng.range(32, 44),
    );
  }
  disc(pen, xy(0, 0), TERRACE, darken(floor, 0.2));
  for (const [radius, count] of [
    [62, 14],
    [38, 8],
  ] as const)
    for (const turn of range(count).map((index) => (index * TAU) / count))
      flagstone(vec.fromAngle(turn, radius), turn, 22, 25);
  disc(pen, xy(0, 0), 24, { fill: paving, stroke: darken(floor, 0.35), width: 2 });
}

export function paintTile(pen: Pen, level: number): void {
  const scenery = sceneryOf(level);
  const { floor, shine, small, large, landmarks } = scenery;
  const rng = createRng(level);
  const within = (margin: number): Rect => rectAround(xy(0, 0), TILE - 2 * margin);
  const isClear = (spot: Vec): boolean =>
    !isOnPath(spot, 14) && LANDMARKS.every((one) => vec.distance(one, spot) > 78);
  box(pen, rect(-2, -2, TILE + 4, TILE + 4), 0, floor);
  placed(pen, { x: HALF, y: HALF }, () => {
    scatter(within(90), 16).forEach((spot, index) =>
      glow(pen, spot, 90, index % 2 ? lighten(floor, 0.16) : darken(floor, 0.4), 0.6),
    );
    for (const spot of scatter(within(6), 900))
      line(
        pen,
        [spot, vec.add(spot, xy(rng.range(-3, 3), -6))],
        lighten(floor, rng.range(0.02, 0.1)),
        1.4,
      );
    drawPaving(pen, scenery, rng);
    scatter(within(14), 110).forEach((spot, index) => {
      if (!isOnPath(spot, 4))
        placed(pen, { ...spot, scale: rng.range(0.26, 0.44) }, () =>
          drawPuppet(pen, at(small, index % small.length)),
        );
    });
    const plants = scatter(within(36), 64)
      .map(({ x, y }) => xy(y, x))
      .filter(isClear);
    plants
      .toSorted((a, b) => a.y - b.y)
      .forEach((spot, index) => {
        if (index % 2 === 0) glow(pen, spot, 34, shine, 0.14);
        placed(pen, { ...spot, scale: rng.range(0.42, 0.66) }, () =>
          drawPuppet(pen, at(large, index % large.length)),
        );
      });
    LANDMARKS.forEach((spot, index) =>
      placed(pen, spot, () => drawPuppet(pen, at(landmarks, index))),
    );
  });
  // Scenery cannot hurt her, so it stays quieter than what can.
  box(pen, rect(-2, -2, TILE + 4, TILE + 4), 0, fade(floor, 0.25));
}

/** A close-up has a picture of its own, so that the usual one is not scaled down in every frame. */
export function drawGround(
  stage: Pick<Stage<unknown, unknown>, 'cached'>,
  pen: Pen,
  level: number,
  sight: Rect,
  isClose: boolean,
): void {
  const first = (edge: number): number => Math.floor((edge + HALF) / TILE) * TILE - HALF;
  for (let x = first(sight.x); x < sight.x + sight.width; x += TILE) {
    for (let y = first(sight.y); y < sight.y + sight.height; y += TILE) {
      placed(pen, { x, y }, () =>
        stage.cached(pen, `ground ${level} ${isClose}`, rect(-1, -1, TILE + 2, TILE + 2), (easel) =>
          paintTile(easel, level),
        ),
      );
    }
  }
}
