import { range, vec } from '@playloft/engine/rules';
import {
  disc,
  fade,
  type Frame,
  glow,
  oval,
  type Pen,
  placed,
  pulse,
  shape,
} from '@playloft/engine/stage';
import { pointOn, type Pose } from '../../kits/cars/hull';
import { drawCar } from '../../kits/cars/view/car';
import { blendPose, keptBody } from '../../kits/cars/view/motion';
import type { State, Vehicle } from '../state';
import { heatAt } from '../tuning';
import { drawHelicopter, drawNitroFlame, GETAWAY_LIVERIES, LIVERIES } from './art';
import { PALETTE } from './desert';
import type { ChaseStage } from './layout';

const DUST_PUFFS = 6;
const RAM_BAR = 'M2.4-1.1l.5.3v1.6l-.5.3';
/** Nitro's bubble wavers for this long before it ends. */
const WARNING_TICKS = 70;

function drawDust(pen: Pen, pose: Pose, { velocity }: Vehicle, timeMs: number): void {
  const strength = Math.min(1, vec.length(velocity) / 12);
  for (const puff of range(DUST_PUFFS)) {
    const age = (timeMs / 450 + puff / DUST_PUFFS) % 1;
    const spot = vec.add(
      pointOn(pose, -1.8, puff % 2 ? 0.8 : -0.8),
      vec.scale(velocity, -0.4 * age),
    );
    disc(pen, spot, 0.45 + 1.1 * age, fade('#fff3d1', 0.7 * (1 - age) * strength));
  }
}

export function drawPursuers(stage: ChaseStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const red = pulse(stage.timeMs, 700);
  for (const pursuer of stage.state.pursuers) {
    const before = previous.pursuers.find(({ id }) => id === pursuer.id) ?? pursuer;
    const pose = blendPose(before, pursuer, blend);
    drawDust(pen, pose, pursuer, stage.timeMs + 97 * pursuer.id);
    glow(pen, pointOn(pose, 0, -1), 3.4, '#ff2438', 0.25 + 0.7 * red);
    glow(pen, pointOn(pose, 0, 1), 3.4, '#2f8bff', 0.95 - 0.7 * red);
    drawCar(pen, pose, LIVERIES[pursuer.breed], keptBody(stage));
    if (pursuer.armour > 0)
      placed(pen, pose, () => shape(pen, RAM_BAR, { stroke: '#e8edf5', width: 0.4 }));
  }
}

export function drawGetawayCar(stage: ChaseStage, pen: Pen, pose: Pose): void {
  const { state, timeMs } = stage;
  const nitroTicks = state.nitroUntil - state.ticks;
  const shielded = state.hearts > 0 && state.ticks < state.safeUntil;
  if (state.hearts > 0) drawDust(pen, pose, state.car, timeMs);
  if (nitroTicks > 0) {
    const strength = nitroTicks < WARNING_TICKS ? pulse(timeMs, 350) : 1;
    disc(pen, pose, 3.2, {
      fill: fade(PALETTE.nitro, 0.3 * strength),
      stroke: fade('#ffffff', strength),
      width: 0.2,
    });
    placed(pen, pose, () => drawNitroFlame(pen, pulse(timeMs, 90)));
  }
  placed(pen, { opacity: shielded ? 0.45 + 0.5 * pulse(timeMs, 400) : 1 }, () => {
    drawCar(
      pen,
      { ...pose, wheelAngle: 0.5 * state.steer },
      GETAWAY_LIVERIES[state.model ?? 'rod'],
      keptBody(stage),
    );
  });
}

/** It circles the car, and flies in from afar when its heat begins. */
export function drawAirSupport({ state, tweens, timeMs }: ChaseStage, pen: Pen, car: Pose): void {
  const metres = tweens.value('helicopter', heatAt(state.ticks).bombTicks ? 15 : 70, {
    durationMs: 2000,
  });
  if (metres === 70) return;
  const bearing = timeMs / 2600;
  const trailing = {
    x: tweens.chase('pilot x', car.x, 300),
    y: tweens.chase('pilot y', car.y, 300),
  };
  const spot = vec.add(trailing, vec.fromAngle(bearing, metres));
  oval(pen, { x: spot.x + 4, y: spot.y + 5 }, 2.6, 1.6, PALETTE.shade);
  placed(pen, { ...spot, angle: bearing + 2.4 }, () => drawHelicopter(pen, timeMs / 70));
}
