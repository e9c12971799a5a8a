/** The cars that move: the player's, the traffic and a rival's ghost. */
import { at, lerp, range } from '@playloft/engine/rules';
import { disc, fade, type Frame, glow, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { type Hull, hullOf, pointOn } from '../../kits/cars/hull';
import { MODELS } from '../../kits/cars/models';
import { drawCar, drawCarShadow, drawWheels, type Livery } from '../../kits/cars/view/car';
import { blendPose, keptBody } from '../../kits/cars/view/motion';
import { siteOf } from '../site';
import { carHull, type State } from '../state';
import { motoristHull } from '../traffic';
import type { ParkingStage } from './layout';
import { PALETTE } from './palette';
import { liveryOf } from './scenery';

const SCRATCHES = ['M1.2.5l.5.2M1.1.7l.4.1', 'M-1.7-.7l.5.2M-1.6-.45l.3.1', 'M.5-.4l.2.3-.2.2.2.3'];
const DAMAGE_PER_SCRATCH = 20;
const SMOKING_DAMAGE = 60;
const LIVERIES: readonly Livery[] = [
  { model: 'sports', color: PALETTE.car },
  { model: 'hatch', color: '#ff5fb0' },
  { model: 'taxi', color: '#ffc21f' },
  { model: 'muscle', color: '#e0202f' },
  { model: 'police', color: '#26325e' },
];

const liveryFor = (coachwork = 'sports'): Livery =>
  LIVERIES.find(({ model }) => model === coachwork) ?? at(LIVERIES, 0);

export function drawCarCard(pen: Pen, coachwork: string): void {
  placed(pen, { scale: 21 }, () => drawCar(pen, { x: 0, y: 0, angle: -0.6 }, liveryFor(coachwork)));
}

export function playerHull(state: State, { previous, blend }: Frame<State>): Hull {
  return hullOf(blendPose(previous.car, state.car, blend), MODELS[siteOf(state).model]);
}

export function trafficHulls(state: State, { previous, blend }: Frame<State>): Hull[] {
  return state.traffic.map((motorist, index) => {
    // A car that has just started its lane again must not be seen crossing the lot.
    const before = Math.min(at(previous.traffic, index).metres, motorist.metres);
    return motoristHull(siteOf(state), {
      ...motorist,
      metres: lerp(before, motorist.metres, blend),
    });
  });
}

export function drawTraffic(stage: ParkingStage, pen: Pen, hulls: Hull[]): void {
  stage.state.traffic.forEach(({ model }, index) => {
    drawCar(pen, at(hulls, index), liveryOf(model, index + 1), keptBody(stage));
  });
}

export function drawGhost(stage: ParkingStage, pen: Pen, ghost: State): void {
  const livery = { model: siteOf(ghost).model, color: '#cfeaff' };
  placed(pen, { ...carHull(ghost), opacity: 0.35 }, () => keptBody(stage)(pen, livery));
}

function drawRearLights(pen: Pen, { car, controls }: State, hull: Hull): void {
  const reversing = controls.pedal < 0 && car.speed <= 0;
  if (!reversing && controls.pedal > 0) return;
  for (const side of [-0.62, 0.62]) {
    glow(pen, pointOn(hull, -hull.length / 2, side), 0.75, reversing ? '#ffffff' : '#ff2438', 0.85);
  }
}

function drawDamage(pen: Pen, damage: number, timeMs: number): void {
  for (const scratch of SCRATCHES.slice(0, Math.ceil(damage / DAMAGE_PER_SCRATCH))) {
    shape(pen, scratch, { stroke: '#fff1e0', width: 0.06 });
  }
  if (damage < SMOKING_DAMAGE) return;
  for (const puff of range(4)) {
    const age = (timeMs / 1200 + puff / 4) % 1;
    const spot = { x: 1.5 - age, y: Math.sin(puff * 2) * age };
    disc(pen, spot, 0.25 + age * 0.6, fade('#c9c9d6', 0.6 * (1 - age)));
  }
}

export function drawPlayer(stage: ParkingStage, pen: Pen, hull: Hull): void {
  const { state } = stage;
  const chosen = liveryFor(state.coachwork);
  const model = siteOf(state).lot.van ? 'van' : chosen.model;
  // Whatever its coachwork, it is drawn to the size that the rules know.
  const scale = xy(hull.length / MODELS[model].length, hull.width / MODELS[model].width);
  drawCarShadow(pen, hull, siteOf(state).model);
  placed(pen, { ...hull, scale }, () => {
    drawWheels(pen, model, state.car.wheelAngle);
    keptBody(stage)(pen, { model, color: chosen.color, isOwn: true });
  });
  drawRearLights(pen, state, hull);
  placed(pen, hull, () => drawDamage(pen, state.damage, stage.timeMs));
}
