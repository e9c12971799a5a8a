import { poseOf } from '@playloft/engine/physics';
import { clamp, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  type Camera,
  centreOf,
  createCamera,
  disc,
  drawBackdrop,
  inset,
  type Pen,
  placed,
  pulse,
  radial,
  rect,
  shape,
  type Stage,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawHills, drawStrip, sightOf } from '../../kits/arcade/view/scenery';
import { drawLives } from '../../kits/arcade/view/tally';
import { drawLimb, outlined } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { frozenShare } from '../cargo';
import { CELL, gridOf, padsOf, placesOf } from '../caves';
import { t } from '../messages';
import { errandOf, routeBetween } from '../route';
import type { Move } from '../rules';
import { CRAFTS, isFiring, SAFE_SPEED } from '../ship';
import { parcelsOf, shipOf, type State } from '../state';
import { drawCraft, drawFlame, drawParcel, drawRabbit } from './craft';
import { drawCrystal, drawPad, drawRock, drawSky, drawWinds } from './moonscape';

export type MoonStage = Stage<State, Move>;

const SIGHT = { width: 440, height: 520 };
/** The on-screen buttons cover this much of an upright phone. */
const PAD_ROOM = 130;
const LIGHT_RADIUS = { alone: 170, withLantern: 330 };

export function cameraOn({ size, state, tweens }: MoonStage, ship: Vec): Camera {
  const zoom = Math.min(size.width / SIGHT.width, size.height / SIGHT.height);
  const { columns, rows } = gridOf(state.level);
  const half = xy(size.width / zoom / 2, size.height / zoom / 2);
  const within = (value: number, least: number, most: number): number =>
    least > most ? (least + most) / 2 : clamp(value, least, most);
  const lead = vec.add(ship, vec.scale(shipOf(state).velocity, 0.5));
  const x = within(lead.x, half.x - 40, columns * CELL + 40 - half.x);
  const y = Math.min(lead.y + 30, rows * CELL + (size.touch ? PAD_ROOM : 50) - half.y);
  return createCamera({
    focus: xy(tweens.chase('x', x, 200), tweens.chase('y', y, 200)),
    at: centreOf(wholeOf(size)),
    zoom,
  });
}

function drawShip({ state, timeMs }: MoonStage, pen: Pen, blend: number): void {
  const ship = shipOf(state);
  const pose = poseOf(ship, blend);
  for (const parcel of parcelsOf(state)) {
    const place = poseOf(parcel, blend);
    if (parcel.id === state.slung) drawLimb(pen, [pose, place], '#ffe9b8', 2.4);
    else
      disc(pen, place, 30 + 4 * pulse(timeMs, 900), {
        stroke: '#ffe9b880',
        width: 2,
        dash: [4, 7],
      });
    placed(
      pen,
      { ...place, angle: parcel.id === state.slung ? parcel.velocity.x / 300 : place.angle },
      () => drawParcel(pen, parcel.tag),
    );
  }
  if (state.ending === 'wrecked')
    return placed(pen, { ...pose, scale: 1.3 }, () => drawRabbit(pen));
  if (vec.length(ship.velocity) > SAFE_SPEED) {
    const heading = vec.angleOf(ship.velocity);
    arc(pen, pose, 43, [heading - 0.7, heading + 0.7], { stroke: '#ff5d73', width: 4 });
  }
  placed(pen, { ...pose, opacity: state.shieldTicks > 0 ? 0.65 : 1 }, () => {
    if (isFiring(state)) drawFlame(pen, Math.sin(timeMs / 35));
    drawCraft(pen, state.craft);
  });
}

/** An arrow beside the ship shows the way to her next errand. */
function drawCompass({ state, tweens }: MoonStage, pen: Pen, ship: Vec): void {
  const route = routeBetween(state.level, ship, errandOf(state));
  const ahead = route[3];
  if (!ahead || state.ending) return;
  const way = vec.normalize(vec.subtract(ahead, ship));
  const angle = vec.angleOf(
    xy(tweens.chase('way x', way.x, 200), tweens.chase('way y', way.y, 200)),
  );
  placed(pen, { ...ship, angle }, () =>
    shape(pen, 'M56-11L75 0L56 11L61 0z', outlined('#5ff0a0', 1.5)),
  );
}

export function drawScene(stage: MoonStage, pen: Pen, camera: Camera, blend: number): void {
  const { state, size, timeMs } = stage;
  const { level } = state;
  const sight = sightOf(camera, inset(wholeOf(size), -10));
  const ship = poseOf(shipOf(state), blend);
  drawBackdrop(stage, pen, drawSky);
  drawStrip(
    stage,
    pen,
    'ridge',
    rect(0, 0, 600, size.height),
    xy(sight.x * 0.2, size.height * 0.56 - sight.y * 0.08),
    (easel) => {
      drawHills(easel, rect(0, 0, 600, size.height), '#221860', 70, 3);
      drawHills(easel, rect(0, 60, 600, size.height), '#0c0838', 56, 4);
    },
  );
  camera.look(pen, () => {
    drawWinds(pen, state, sight, timeMs);
    drawRock(pen, level, sight);
    for (const pad of padsOf(level)) placed(pen, pad, () => drawPad(pen, pad.mark, timeMs));
    if (placesOf(level, 'l').length > 0) {
      const isLit = parcelsOf(state).every(
        ({ id, tag }) => tag !== 'lantern' || id === state.slung,
      );
      const radius = stage.tweens.value(
        'light',
        isLit ? LIGHT_RADIUS.withLantern : LIGHT_RADIUS.alone,
        { durationMs: 600 },
      );
      box(pen, sight, 0, radial(pen, ship, radius, [[0.45, '#07061c00'], '#07061cf0']));
    }
    for (const { x, y } of state.crystals)
      placed(pen, { x, y: y + 4 * Math.sin(timeMs / 400 + x) }, () => drawCrystal(pen));
    drawShip(stage, pen, blend);
    drawCompass(stage, pen, xy(ship.x, ship.y));
  });
  const { tank, hull } = CRAFTS[state.craft];
  drawLives(pen, xy(14 + 12 * hull, 22), state.hull, hull);
  drawMeter(
    pen,
    rect(size.width - 140, 11, 128, 22),
    state.fuel / tank,
    state.fuel < tank / 4 ? '#ff5d73' : '#f2a31f',
    t('Fuel'),
  );
  if (state.thawTicks)
    drawMeter(
      pen,
      rect(size.width - 140, 38, 128, 22),
      frozenShare(state),
      '#ff8fc4',
      t('Ice cream'),
    );
}
