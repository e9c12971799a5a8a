/** Where the planet, the buttons and each comet are. */
import { lerp, TAU, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  ORIGIN,
  type Stage,
  type StageSize,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { type Comet, REVEAL_SHARE } from '../comets';
import type { Move } from '../rules';
import type { State } from '../state';
import { flightTicksAt, ticksApartAt, waveAt } from '../waves';
import { RING_RADIUS, RING_WIDTH } from './ring';

export type SpinStage = Stage<State, Move>;

export const COMET_RADIUS = 13;
export const CONTACT = RING_RADIUS + RING_WIDTH / 2 + COMET_RADIUS;
const FLIGHT_LENGTH = 135;
const SPIRAL_SWEEP = 2.6;
const REBOUND = 60;
const UP = -TAU / 4;

export function cameraFor({ width, height }: StageSize): Camera {
  const zoom = Math.min(width / 430, height / 460);
  return createCamera({ focus: ORIGIN, at: xy(width / 2, height / 2), zoom });
}

export function turnButtonAt({ width, height }: StageSize, way: number): Vec {
  return xy(width / 2 + way * Math.min(width / 2 - 56, 290), height - 56);
}

/** How far above the planet the raider's gun is. */
export function gunHeight({ portrait }: StageSize): number {
  return portrait ? 203 : 160;
}

export function headingOf(wave: number, lane: number): number {
  return (lane * TAU) / waveAt(wave).segments + UP;
}

/** The share of a shard's flight from the split that is left, or more than 1 before the split. */
function sinceSplit(wave: number, ticksLeft: number): number {
  return ticksLeft / (REVEAL_SHARE * flightTicksAt(wave) + ticksApartAt(wave));
}

/** A follower is hidden inside its leader at first. */
export function isInSight(wave: number, { kind, ticksLeft }: Comet): boolean {
  if (kind === 'core') return ticksLeft <= ticksApartAt(wave);
  return kind === 'shard' ? sinceSplit(wave, ticksLeft) <= 1 : ticksLeft <= flightTicksAt(wave);
}

/** `away` runs from 1 at the launch to 0 at the ring. A raider lobs its comets round from above. */
function along({ state, size }: SpinStage, lane: number, away: number, sweep = 0): Vec {
  const heading = headingOf(state.wave, lane);
  if (!waveAt(state.wave).raider)
    return vec.fromAngle(heading + sweep * away, CONTACT + FLIGHT_LENGTH * away);
  const gun = heading > UP + TAU / 2 ? UP + TAU : UP;
  const radius = lerp(CONTACT, gunHeight(size), away * (2 - away));
  return vec.fromAngle(lerp(heading, gun, away * away), radius);
}

export function spotOf(stage: SpinStage, { kind, lane }: Comet, ticksLeft: number): Vec {
  const { wave } = stage.state;
  if (kind === 'core') {
    const height = REBOUND * thereAndBack(Math.min(1, ticksLeft / ticksApartAt(wave)));
    return vec.fromAngle(headingOf(wave, lane), CONTACT + height);
  }
  if (kind !== 'shard')
    return along(
      stage,
      lane,
      ticksLeft / flightTicksAt(wave),
      kind === 'spiral' ? SPIRAL_SWEEP : 0,
    );
  const left = sinceSplit(wave, ticksLeft);
  const { segments } = waveAt(wave);
  const split = along(stage, (lane + segments - 1) % segments, REVEAL_SHARE);
  const heading = headingOf(wave, lane);
  const swing = wrapAngle(vec.angleOf(split) - heading) * left * left;
  return vec.fromAngle(heading + swing, lerp(CONTACT, vec.length(split), left * (2 - left)));
}
