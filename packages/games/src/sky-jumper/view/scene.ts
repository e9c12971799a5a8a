import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  disc,
  type Frame,
  glow,
  inset,
  type Pen,
  placed,
  type Placement,
  progress,
  pulse,
  rectAround,
  type StageSize,
  star,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { broadened, inShape } from '../../kits/arcade/view/breadth';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawLives } from '../../kits/arcade/view/tally';
import { outlined } from '../../kits/arcade/view/toon';
import { drawGusts } from '../../kits/sports/view/weather';
import { BELOW_HIGHEST, livesOf, POSY_SIZE } from '../rules';
import { BLOOMS, gustOf, opennessOf, placeAt } from '../stalk';
import { HALF_WIDTH, type Perch, type Plant, type State } from '../state';
import { drawButterfly } from './butterfly';
import { type ClimbStage, drawFrog, drawWasp } from './frog';
import { drawPlant, PETALS } from './plants';
import { drawGarden, drawMist, drawSky, GARDEN } from './sky';

const SPRITE = rectAround(xy(0, 12), 92, 64);

/** It shows the whole width, and down to the mist when she is at her highest. */
export function cameraAt(size: StageSize, highest: number): Camera {
  const { width, height } = size;
  const zoom = Math.min(width / (2 * HALF_WIDTH), height / 450);
  const camera = createCamera({
    focus: xy(0, Math.min(-200, highest) + BELOW_HIGHEST),
    at: xy(width / 2, height - 6),
    zoom,
  });
  return broadened(camera, size, 2 * HALF_WIDTH);
}

function stampPlant(stage: ClimbStage, pen: Pen, plant: Plant, placement: Placement): void {
  placed(pen, placement, () =>
    stage.cached(pen, plant, SPRITE, (sprite) => drawPlant(sprite, plant)),
  );
}

function drawPerch(stage: ClimbStage, pen: Pen, perch: Perch, ticks: number): void {
  const { plant, bouncedAt, y } = perch;
  const x = placeAt(perch, ticks);
  const dip = bouncedAt === null ? 0 : 13 * thereAndBack(progress(ticks, bouncedAt, 16));
  if (plant === stage.state.posy.bloom && bouncedAt === null) {
    glow(pen, xy(x, y + 8), 58, '#ffffff', 0.75);
    star(pen, xy(x + 32, y - 12), 6 + 3 * pulse(stage.timeMs, 600), outlined('#ffe14d', 1), {
      points: 4,
      waist: 0.4,
    });
  }
  const isPicked = bouncedAt !== null && BLOOMS.some((bloom) => bloom === plant);
  stampPlant(stage, pen, plant, {
    x,
    y: y + dip,
    scale: xy(0.2 + 0.8 * opennessOf(perch, ticks), isPicked ? 0.7 : 1),
  });
}

function drawHero({ state, timeMs, tweens }: ClimbStage, pen: Pen, spot: Vec): void {
  const { rise, hasLeapt, isSoaring, target } = state;
  const leap = tweens.chase('leap', hasLeapt && rise > 0 ? 1 : 0, 45);
  const lean = tweens.chase('lean', clamp((target - spot.x) / 120, -0.35, 0.35), 50);
  if (isSoaring)
    range(7).forEach((petal) =>
      disc(
        pen,
        xy(spot.x + 14 * Math.sin(timeMs / 70 + petal * 2), spot.y + (14 + petal * rise)),
        7 - petal * 0.7,
        PETALS[at(BLOOMS, petal % 3)],
      ),
    );
  const stretch = hasLeapt ? Math.min(0.14, Math.abs(rise) / 70) : 0.03 * pulse(timeMs, 1000);
  inShape(
    pen,
    {
      ...spot,
      angle: lean,
      scale: xy(1 - stretch, 1 + stretch),
      opacity: state.ticks < state.safeUntil ? 0.65 : 1,
    },
    () => drawFrog(pen, state.frog, leap, xy(2 * lean, rise > 0 ? -0.8 : 0.8)),
  );
}

function drawPosy(stage: ClimbStage, pen: Pen): void {
  const { bloom, count } = stage.state.posy;
  const first = xy(stage.size.width - 96, 24);
  for (const place of range(POSY_SIZE)) {
    const spot = vec.add(first, xy(36 * place, 0));
    disc(pen, spot, 16, { fill: '#1d1440b8', stroke: '#ffffff70', width: 1.5 });
    if (bloom && place < count)
      stampPlant(stage, pen, bloom, { x: spot.x, y: spot.y - 5, scale: 0.38 });
  }
}

export function drawScene(
  stage: ClimbStage,
  pen: Pen,
  camera: Camera,
  { previous, blend }: Frame<State>,
): void {
  const { state, size, timeMs } = stage;
  const sight = sightOf(camera, inset(wholeOf(size), -10));
  const ticks = state.ticks - 1 + blend;
  const isInSight = ({ y }: Vec): boolean => y > sight.y - 50;
  drawSky(stage, pen, Math.max(0, -sight.y));
  if (gustOf(state) !== 0) drawGusts(pen, size, timeMs, Math.sign(gustOf(state)) * 0.4);
  camera.look(pen, () => {
    if (sight.y + sight.height > GARDEN.y) stage.cached(pen, 'garden', GARDEN, drawGarden);
    for (const perch of state.perches.filter(isInSight)) drawPerch(stage, pen, perch, ticks);
    for (const wasp of state.wasps.filter(isInSight))
      inShape(
        pen,
        { x: placeAt(wasp, ticks), y: wasp.y, scale: xy(wasp.x > state.x ? -1 : 1, 1) },
        () => drawWasp(pen, pulse(timeMs, 120)),
      );
    const flutter = (): void => drawButterfly(pen, pulse(timeMs, 340));
    for (const butterfly of state.butterflies.filter(isInSight))
      inShape(pen, { x: placeAt(butterfly, ticks), y: butterfly.y }, flutter);
    const frog = vec.mix(previous, state, blend);
    drawHero(stage, pen, frog);
    if (state.hasButterfly)
      inShape(
        pen,
        { x: frog.x + 30 * Math.sin(timeMs / 380), y: frog.y - 62, scale: 0.7 },
        flutter,
      );
    drawMist(pen, sight, state.mist, timeMs);
  });
  drawLives(pen, xy(62, 24), state.lives, livesOf(state.frog));
  drawPosy(stage, pen);
}
