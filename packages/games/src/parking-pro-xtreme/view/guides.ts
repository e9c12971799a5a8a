/** What helps the driver: the bay, the path that the wheels are set for, and a pointer. */
import { clamp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  contains,
  disc,
  fade,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  shape,
} from '@playloft/engine/stage';
import { drawDial } from '../../kits/gauges/view/gauges';
import { type Hull, pointOn, type Pose } from '../../kits/cars/hull';
import { fitOf } from '../bay';
import { wheelbaseOf } from '../car';
import { SETTLE_TICKS } from '../rules';
import { siteOf } from '../site';
import { carHull, type State } from '../state';
import { clearArea, type ParkingStage } from './layout';
import { PALETTE } from './palette';

const LETTER_P = 'M-.42.8V-.8h.5a.47.47 0 0 1 0 .94h-.5';
const NOSE_ARROW = 'M1.3-.7L2.1 0l-.8.7';
const GUIDE_STEPS = 9;
const GUIDE_STEP_METRES = 0.45;

export function drawLetterP(pen: Pen, color: string): void {
  shape(pen, LETTER_P, { stroke: color, width: 0.32 });
}

export function drawBay(pen: Pen, bay: Hull, color: string, shine: number, arrow: boolean): void {
  const area = rectAround(ORIGIN, bay.length - 0.1, bay.width - 0.1);
  placed(pen, bay, () => {
    box(pen, area, 0.35, { stroke: fade(color, 0.25), width: 0.35 + 0.5 * shine });
    box(pen, area, 0.35, { fill: fade(color, 0.2 + 0.12 * shine), stroke: color, width: 0.2 });
    if (arrow) shape(pen, NOSE_ARROW, { stroke: color, width: 0.34 });
  });
  placed(pen, { x: bay.x, y: bay.y }, () => drawLetterP(pen, color));
}

export function drawTargetBay(stage: ParkingStage, pen: Pen): void {
  const site = siteOf(stage.state);
  const color = fitOf(carHull(stage.state), site) === 'good' ? PALETTE.good : PALETTE.bay;
  drawBay(pen, site.bay, color, pulse(stage.timeMs, 1300), site.lot.facing !== undefined);
}

/** Where the leading corners will go if the wheels stay as they are. */
export function drawWheelGuides(pen: Pen, state: State, car: Hull): void {
  const wheelbase = wheelbaseOf(siteOf(state));
  const direction = Math.sign(state.car.speed) || state.controls.pedal || 1;
  const step = direction * GUIDE_STEP_METRES;
  const turn = (step * Math.tan(state.car.wheelAngle)) / wheelbase;
  let axle: Pose = { ...pointOn(car, -wheelbase / 2), angle: car.angle };
  const path = range(GUIDE_STEPS).map(() => {
    axle = { ...pointOn(axle, step), angle: axle.angle + turn };
    return axle;
  });
  const bumper = (wheelbase + direction * car.length) / 2;
  for (const side of [-0.45, 0.45]) {
    const points = path.map((pose) => pointOn(pose, bumper, side * car.width));
    line(pen, points, fade('#ffffff', 0.55), 0.16, [0.01, 0.45]);
  }
}

export function drawSettling(pen: Pen, { settledTicks }: State, centre: Vec): void {
  if (settledTicks === 0) return;
  disc(pen, centre, 17, fade(PALETTE.ink, 0.75));
  drawDial(pen, centre, 13, settledTicks / SETTLE_TICKS, PALETTE.good);
  placed(pen, centre, () => shape(pen, 'M-5 0l3.5 4L5-4', { stroke: '#ffffff', width: 3 }));
}

export function drawBayPointer(stage: ParkingStage, pen: Pen, camera: Camera): void {
  const bay = camera.toStage(siteOf(stage.state).bay);
  const room = clearArea(stage.size);
  const opacity = stage.tweens.value('pointer', contains(inset(room, -8), bay) ? 0 : 1);
  const { x, y, width, height } = inset(room, 30);
  const spot = { x: clamp(bay.x, x, x + width), y: clamp(bay.y, y, y + height) };
  placed(pen, { ...spot, opacity, scale: 1 + 0.08 * pulse(stage.timeMs, 800) }, () => {
    const badge = { fill: PALETTE.bay, stroke: PALETTE.ink, width: 2 };
    placed(pen, { angle: vec.angleOf(vec.subtract(bay, spot)) }, () => {
      shape(pen, 'M9-12L26 0 9 12a15 15 0 1 1 0-24z', badge);
    });
    placed(pen, { scale: 9 }, () => drawLetterP(pen, PALETTE.ink));
  });
}
