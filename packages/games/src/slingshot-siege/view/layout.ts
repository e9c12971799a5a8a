import { lerp } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  type Rect,
  rectAround,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import type { Move } from '../rules';
import type { State } from '../state';

export type SiegeStage = Stage<State, Move>;

const SEAT = 58;
/** The stretch of the garden that is in sight while she aims. */
const SIGHT = { left: -72, right: 580, height: 470 };

export function horizonOf({ height, portrait }: StageSize): number {
  return height - (portrait ? 104 : 44);
}

/** An upright phone closes in on the fort while a bug is in the air. */
export function framingFor({ size, state, tweens, calm }: SiegeStage): Camera {
  const ground = horizonOf(size);
  const wide = Math.min(size.width / (SIGHT.right - SIGHT.left), ground / SIGHT.height);
  const isClose = size.portrait && !calm && (state.volley?.ticks ?? 0) > 8;
  const closeness = tweens.chase('closeness', Number(isClose), 170);
  return createCamera({
    focus: xy(lerp((SIGHT.left + SIGHT.right) / 2, 385, closeness), 0),
    at: xy(size.width / 2, ground),
    zoom: lerp(wide, wide * 1.55, closeness),
  });
}

export function seatAt({ width, height, portrait }: StageSize, index: number, count: number): Rect {
  const centre = portrait
    ? xy(width / 2 + (index - (count - 1) / 2) * (SEAT + 10), height - 44)
    : xy(42 + index * (SEAT + 8), 40);
  return rectAround(centre, SEAT);
}
