/** Keeps its foot down, and in the air turns the buggy to meet the slope where it will land. */
import { type Bot, vec, wrapAngle } from '@playloft/engine/rules';
import type { Buggy } from './buggy';
import { type Move, type State, trackOf } from './rules';
import { groundAt, slopeAt, TERRAINS, type Track } from './tracks';

const CRUISING_SPEED = 13;
const SPEED_UNDER_ROOF = 8;
const REACTION_TICKS = 3;

function landingX({ x, y, velocity }: Buggy, track: Track): number {
  const { gravity } = TERRAINS[track.terrain];
  for (let seconds = 0; ; seconds += 0.08) {
    const ahead = x + velocity.x * seconds;
    if (y + seconds * (velocity.y + (gravity * seconds) / 2) > groundAt(track, ahead) - 1)
      return ahead;
  }
}

export function steadyPedal(state: State): number {
  const { buggy, pedal } = state;
  const track = trackOf(state);
  const slope = vec.angleOf(slopeAt(track, landingX(buggy, track)));
  const noseDown = wrapAngle(buggy.angle - slope) + 0.28 * buggy.spin;
  const speed = track.terrain === 'cavern' ? SPEED_UNDER_ROOF : CRUISING_SPEED;
  if (buggy.grounded && track.terrain === 'cavern' && buggy.velocity.x > speed + 2) return -1;
  if (buggy.grounded) return noseDown > -0.7 && buggy.velocity.x < speed ? 1 : 0;
  return Math.abs(noseDown) < 0.15 || (!buggy.stunting && pedal !== 0) ? 0 : Math.sign(noseDown);
}

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % REACTION_TICKS !== 0) return undefined;
  const pedal = steadyPedal(state);
  return pedal === state.pedal ? undefined : { pedal };
};
