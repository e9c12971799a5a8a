/** Draws the part of the canyon that is in sight. */
import { createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  contains,
  darken,
  disc,
  fade,
  inset,
  ORIGIN,
  oval,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  rectAround,
  shape,
} from '@playloft/engine/stage';
import { ARENA_METRES, ROCK_METRES } from '../arena';
import { BLAST_METRES, FUSE_TICKS } from '../tuning';
import { drawLoot } from './art';
import { drawDrum, drawRock, drawSand, PALETTE, SAND_METRES } from './desert';
import { lookOf } from './lands';
import type { ChaseStage } from './layout';

const ROCK_VARIANTS = 7;
/** Rings of boulders round the arena: how far beyond its edge each lies, and their radius. */
const CLIFF_TIERS = [
  { beyond: 2.4, radius: 3 },
  { beyond: 9, radius: 5.5 },
  { beyond: 20, radius: 8 },
  { beyond: 35, radius: 11 },
];

/** Sorted so that nearer boulders are drawn over further ones. */
function pileCliffs(): (Vec & { radius: number })[] {
  const rng = createRng(2);
  const boulders = CLIFF_TIERS.flatMap(({ beyond, radius }) => {
    const count = Math.round((TAU * (ARENA_METRES + beyond)) / (1.5 * radius));
    return range(count).map((index) => {
      const size = radius * rng.range(0.75, 1.35);
      const metres = ARENA_METRES + beyond + size - radius;
      return { ...vec.fromAngle((index * TAU) / count, metres), radius: size };
    });
  });
  return boulders.sort((first, second) => first.y - second.y);
}

const CLIFFS = pileCliffs();

export function sightOf({ size }: ChaseStage, camera: Camera): Rect {
  const { x, y } = camera.toWorld(ORIGIN);
  return inset(rect(x, y, size.width / camera.zoom, size.height / camera.zoom), -2);
}

export function drawFloor(stage: ChaseStage, pen: Pen, sight: Rect): void {
  const first = (edge: number): number => Math.floor(edge / SAND_METRES) * SAND_METRES;
  // Squares overlap a little, which hides the seams.
  const square = inset(rect(0, 0, SAND_METRES, SAND_METRES), -0.3);
  for (let y = first(sight.y); y < sight.y + sight.height; y += SAND_METRES) {
    for (let x = first(sight.x); x < sight.x + sight.width; x += SAND_METRES) {
      placed(pen, { x, y }, () =>
        stage.cached(pen, 'sand', square, (picture) => drawSand(picture, stage.state.land)),
      );
    }
  }
  disc(pen, ORIGIN, ARENA_METRES + 43, {
    stroke: darken(lookOf(stage.state.land).stone, 0.3),
    width: 80,
  });
}

export function drawBombMarks({ state }: ChaseStage, pen: Pen): void {
  for (const bomb of state.bombs) {
    const burnt = 1 - (bomb.dueTick - state.ticks) / FUSE_TICKS;
    disc(pen, bomb, BLAST_METRES.bomb, {
      fill: fade(PALETTE.car, 0.16),
      stroke: PALETTE.car,
      width: 0.3,
      dash: [1, 0.8],
    });
    disc(pen, bomb, BLAST_METRES.bomb * burnt, fade(PALETTE.car, 0.4));
    placed(pen, bomb, () => shape(pen, 'M-1.2 0h2.4M0-1.2v2.4', { stroke: '#ffffff', width: 0.3 }));
  }
}

export function drawProps(stage: ChaseStage, pen: Pen, sight: Rect): void {
  const { rocks, cacti, drums, pickups } = stage.state;
  const isSeen = (spot: Vec): boolean => contains(inset(sight, -8), spot);
  const stamp = (spot: Vec, name: string, paint: (sprite: Pen) => void): void => {
    if (isSeen(spot))
      placed(pen, spot, () => stage.cached(pen, name, rectAround(ORIGIN, 9), paint));
  };
  const stampRock = (spot: Vec, index: number, scale: number): void => {
    const variant = index % ROCK_VARIANTS;
    const paint = (sprite: Pen): void => drawRock(sprite, variant, stage.state.land);
    if (!contains(inset(sight, -1.5 * scale), spot)) return;
    placed(pen, { ...spot, scale }, () =>
      stage.cached(pen, `rock ${variant}`, rectAround(ORIGIN, 4), paint),
    );
  };

  const bob = 0.5 * pulse(stage.timeMs, 900);
  for (const { x, y, loot } of pickups.filter(isSeen)) {
    oval(pen, { x: x + 0.5, y: y + 1.2 }, 1.1, 0.5, PALETTE.shade);
    stamp({ x, y: y - bob }, loot, (sprite) => drawLoot(sprite, loot));
  }
  for (const drum of drums) stamp(drum, 'drum', drawDrum);
  rocks.forEach((rock, index) => stampRock(rock, index, ROCK_METRES));
  for (const cactus of cacti) stamp(cactus, 'plant', lookOf(stage.state.land).drawPlant);
  CLIFFS.forEach((cliff, index) => stampRock(cliff, index, cliff.radius));
}
