import { at, clamp, range, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  type Camera,
  contains,
  createCamera,
  darken,
  disc,
  downward,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  type Stage,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import {
  drawCloud,
  drawHills,
  drawStrip,
  drawTree,
  sightOf,
  sprinkle,
} from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawStars } from '../../kits/sports/view/horizons';
import { campsOf, regionAt } from '../country';
import { isGliding } from '../flight';
import { type Move, windOf } from '../rules';
import { MOON, type State } from '../state';
import { drawCow } from './cow';
import { drawMoon, drawSpoon, drawThing, HOOF_DEPTH } from './things';

export type FarmStage = Stage<State, Move>;

/** The sky from top to bottom, and the land, as the day goes by along the way. */
const SCENERY = [
  ['#4fb0f5', '#dff6ff', '#6cc24a'],
  ['#3f98e8', '#fff0b8', '#a5c23f'],
  ['#7a62c8', '#ffb08a', '#5f9a55'],
  ['#3a3490', '#d078a8', '#3f7a72'],
  ['#12144a', '#4a4aa8', '#39528f'],
] as const;
const STRIP_WIDTH = 700;

/** It draws back as she climbs, to keep the ground in sight for as long as she stays large enough. */
export function cameraOn({ size, state, tweens }: FarmStage, { x, y }: Vec): Camera {
  const ground = size.height * 0.82;
  const wanted =
    state.step === 'flying'
      ? clamp((ground - 110) / (HOOF_DEPTH - y), 0.5, size.portrait ? 0.56 : 0.7)
      : 0.95;
  const zoom = tweens.chase('zoom', wanted, 260);
  const lift = Math.min(0, y - HOOF_DEPTH + (ground - 120) / zoom);
  return createCamera({ focus: xy(x, HOOF_DEPTH + lift), at: xy(size.width * 0.22, ground), zoom });
}

function drawLand(stage: FarmStage, pen: Pen, camera: Camera, x: number): void {
  const { size } = stage;
  const along = stage.tweens.chase('region', regionAt(x), 500);
  const tint = (part: 0 | 1 | 2): string =>
    blend(at(SCENERY, Math.floor(along))[part], at(SCENERY, Math.ceil(along))[part], along % 1);
  const [, haze, land] = at(SCENERY, regionAt(x));
  const ground = camera.toStage(xy(0, HOOF_DEPTH)).y;
  const whole = inset(wholeOf(size), -10);
  box(pen, whole, 0, downward(pen, whole, [tint(0), tint(1)]));
  placed(pen, { opacity: along / 4 }, () =>
    stage.cached(pen, 'stars', whole, (easel) => drawStars(easel, whole)),
  );
  const nearness = Math.min(1, x / MOON);
  placed(
    pen,
    xy(size.width * (0.8 - 0.4 * nearness ** 6), size.height * (0.24 + 0.3 * nearness ** 3)),
    () => drawMoon(pen, 24 + 120 * nearness ** 2),
  );
  drawStrip(
    stage,
    pen,
    'clouds',
    rect(0, 0, STRIP_WIDTH, 220),
    xy(x * 0.05, 40 + (ground - size.height * 0.82) * 0.15),
    (easel) =>
      sprinkle(rect(70, 50, STRIP_WIDTH - 140, 140), 5, (spot, roll) =>
        drawCloud(easel, { ...spot, scale: 0.7 + roll * 0.7, opacity: 0.4 }),
      ),
  );
  drawStrip(
    stage,
    pen,
    `hills ${land}`,
    rect(0, 0, STRIP_WIDTH, 150),
    xy(x * 0.06, ground - 148),
    (easel) => drawHills(easel, rect(0, 0, STRIP_WIDTH, 150), blend(land, haze, 0.62), 80),
  );
  drawStrip(
    stage,
    pen,
    `farms ${land}`,
    rect(0, 0, STRIP_WIDTH, 130),
    xy(x * 0.2, ground - 128),
    (easel) => {
      drawHills(easel, rect(0, 70, STRIP_WIDTH, 60), blend(land, haze, 0.35), 28, 3);
      for (const spot of [50, 95, 330, 560, 620])
        drawTree(
          easel,
          { x: spot, y: 112, scale: 0.8 },
          blend(land, haze, 0.42),
          spot % 4 ? 'round' : 'fir',
        );
      placed(easel, xy(220, 112), () => {
        shape(easel, 'M-30 0V-34L-20-52L0-62L20-52L30-34V0z', blend('#e0453a', haze, 0.5));
        shape(easel, 'M-11 0V-26H11V0L-11-26M11-26L-11 0M-33-32L-21-54L0-64L21-54L33-32', {
          stroke: '#fff6e6',
          width: 2.6,
        });
      });
    },
  );
  const turf = rect(-10, ground, size.width + 20, size.height * 0.2 + 10);
  box(pen, turf, 0, downward(pen, turf, [tint(2), darken(tint(2), 0.35)]));
  drawStrip(stage, pen, 'tufts', rect(0, 0, STRIP_WIDTH, 110), xy(x * 0.55, ground), (easel) =>
    sprinkle(rect(10, 14, STRIP_WIDTH - 20, 90), 46, (spot, roll) =>
      placed(easel, spot, () =>
        roll > 0.75
          ? star(easel, ORIGIN, 4.5, '#fffbe0')
          : shape(easel, 'M-5-6L-2 0L0-9L2 0L6-6', { stroke: '#0a3a2a40', width: 2 }),
      ),
    ),
  );
}

function drawLauncher({ state, tweens }: FarmStage, pen: Pen): void {
  const isSprung = state.step !== 'ready' && state.step !== 'winding';
  const angle = tweens.chase('spoon', isSprung ? 0.5 : -0.38 * windOf(state), isSprung ? 25 : 1);
  placed(pen, xy(110, 0), () => {
    box(pen, rect(-26, -16, 52, 58), 8, lit(pen, '#c98445', 40, 2.4));
    shape(pen, 'M-26 0H26M-26 26H26', { stroke: '#5a4a60', width: 4 });
    placed(pen, { y: -20, angle }, () => placed(pen, xy(-110, 0), () => drawSpoon(pen)));
  });
}

function drawFlier({ state, tweens }: FarmStage, pen: Pen, place: Vec): void {
  const { velocity, boostTicks } = state.flight;
  const spread = tweens.chase('wings', Number(isGliding(state)), 45);
  const sag = state.step === 'winding' ? windOf(state) : 0;
  const angle = tweens.chase('pitch', clamp(velocity.y / 900, -0.6, 0.7) - 0.38 * sag, 60);
  placed(pen, { x: place.x, y: place.y + 40 * sag, angle }, () => {
    if (boostTicks > 0)
      for (const bubble of range(9))
        disc(
          pen,
          xy(-56 - 17 * bubble, 13 * Math.sin(bubble * 2 + boostTicks)),
          16 - bubble,
          outlined('#ffc2de', 1.5),
        );
    if (velocity.x > 600)
      shape(pen, 'M-70-26h-70M-80 2h-110M-66 28h-60', { stroke: '#ffffff90', width: 4 });
    drawCow(pen, state.cow, {
      spread,
      hasWellies: state.gear.wellies > 0,
      isStartled: velocity.y > 400,
    });
  });
}

export function drawScene(stage: FarmStage, pen: Pen, camera: Camera, place: Vec): void {
  const { state, size, timeMs } = stage;
  const sight = inset(sightOf(camera, wholeOf(size)), -140);
  drawLand(stage, pen, camera, place.x);
  camera.look(pen, () => {
    for (const thing of [...state.things, ...campsOf(state)]) {
      if (contains(sight, thing))
        placed(pen, thing, () => drawThing(pen, thing.sort, Math.sin(timeMs / 110)));
    }
    if (state.best > 0)
      line(pen, [xy(state.best, HOOF_DEPTH), xy(state.best, sight.y)], '#ffffffb0', 5, [16, 18]);
    shadow(pen, xy(place.x, HOOF_DEPTH + 4), 56, 11, 0.4);
    drawFlier(stage, pen, place);
    drawLauncher(stage, pen);
  });
}
