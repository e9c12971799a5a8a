/** Hearts, the heat, the chain, and markers for what is out of sight. */
import { clamp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  contains,
  fade,
  headline,
  inset,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { drawBar, drawHearts } from '../../kits/gauges/view/gauges';
import { carOf, CHAIN_TICKS, heatIndexAt, HEATS } from '../tuning';
import { drawLoot } from './art';
import { PALETTE } from './desert';
import type { ChaseStage } from './layout';

const PLATE = fade(PALETTE.ink, 0.8);
const UNLIT = fade('#ffffff', 0.2);

export function drawGauges({ state, size }: ChaseStage, pen: Pen): void {
  const { hearts } = carOf(state.model);
  box(pen, rect(8, 8, 24 + 24 * hearts, 32), 16, PLATE);
  drawHearts(pen, { x: 33, y: 24 }, state.hearts, hearts);
  box(pen, rect(size.width - 136, 8, 128, 32), 16, PLATE);
  for (const heat of range(HEATS.length)) {
    const lit = heat <= heatIndexAt(state.ticks);
    star(pen, { x: size.width - 118 + heat * 23, y: 24.5 }, 11, lit ? PALETTE.gold : UNLIT, {
      points: 6,
      waist: 0.58,
    });
  }

  const chainLeft = (state.chainUntil - state.ticks) / CHAIN_TICKS;
  if (chainLeft <= 0 || state.chain < 2) return;
  placed(pen, { x: size.width / 2 - 14, y: 22 }, () => {
    headline(pen, `×${state.chain}`, ORIGIN, { size: 28, color: '#ffffff', edge: PALETTE.ink });
    drawBar(pen, rect(-26, 20, 52, 7), chainLeft, PALETTE.car, PLATE);
  });
}

export function drawMarkers({ state, size }: ChaseStage, pen: Pen, camera: Camera): void {
  const mark = (thing: Vec, paint: (angle: number) => void): void => {
    const spot = camera.toStage(thing);
    if (contains(inset(wholeOf(size), -10), spot)) return;
    const edge = { x: clamp(spot.x, 16, size.width - 16), y: clamp(spot.y, 58, size.height - 16) };
    placed(pen, edge, () => paint(vec.angleOf(vec.subtract(thing, state.car))));
  };
  for (const pickup of state.pickups.filter(({ loot }) => loot !== 'gold')) {
    mark(pickup, () => placed(pen, { scale: 6, opacity: 0.85 }, () => drawLoot(pen, pickup.loot)));
  }
  const arrow = { fill: '#2d4bd6', stroke: '#ffffff', width: 2 };
  for (const pursuer of state.pursuers) {
    mark(pursuer, (angle) =>
      placed(pen, { angle }, () => shape(pen, 'M10 0L-7-9l3 9-3 9z', arrow)),
    );
  }
}
