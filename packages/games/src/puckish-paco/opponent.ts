/** Where a computer player sends its mallet. It reasons as if it sat in seat 0. */
import { clamp, maxBy, type Rng, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import { rinkOf, type Skill } from './ladder';
import type { State } from './state';
import {
  endOf,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  otherSeat,
  PUCK_RADIUS,
  type Seat,
  withinReach,
} from './table';

const CONTACT = MALLET_RADIUS + PUCK_RADIUS;
const GUARD_LINE = HALF_LENGTH - 28;
const RAIL = HALF_WIDTH - PUCK_RADIUS;
/** The cosine of the widest angle, from the line of the shot, at which it will strike. */
const LINED_UP = 0.75;
/** It changes between straight shots and banks this often. */
const WHIM_TICKS = 150;

interface Sighting {
  puck: Vec;
  velocity: Vec;
  mallet: Vec;
  keeper: Vec;
}

/** Where a puck's x ends up, after as many bounces off the side rails as it takes. */
function folded(x: number): number {
  const laps = Math.round(x / (2 * RAIL));
  return (x - laps * 2 * RAIL) * (laps % 2 === 0 ? 1 : -1);
}

function guard({ puck, velocity }: Sighting, goalWidth: number, error: number): Vec {
  const seconds = velocity.y > 60 ? Math.max(0, GUARD_LINE - puck.y) / velocity.y : undefined;
  const x = seconds === undefined ? puck.x * 0.3 : folded(puck.x + velocity.x * seconds);
  return { x: clamp(x + error, -goalWidth / 2, goalWidth / 2), y: GUARD_LINE };
}

function attack(
  { puck, velocity, mallet, keeper }: Sighting,
  skill: Skill,
  goalWidth: number,
  banks: boolean,
): Vec {
  const seconds = Math.min(0.25, Math.max(0, vec.distance(puck, mallet) - CONTACT) / skill.speed);
  const soon = vec.add(
    puck,
    vec.scale(velocity, seconds + skill.thinkTicks / TICKS_PER_SECOND / 4),
  );
  const meeting = { x: folded(soon.x), y: soon.y };
  const corner = (keeper.x > 0 ? -1 : 1) * (goalWidth / 2 - 1.6 * PUCK_RADIUS);
  const aim = { x: banks ? Math.sign(corner) * 2 * RAIL - corner : corner, y: -HALF_LENGTH };
  const shot = vec.normalize(vec.subtract(aim, meeting));
  const approach = vec.normalize(vec.subtract(meeting, mallet));
  const behind = vec.subtract(meeting, vec.scale(shot, CONTACT + 6));
  const cornered = vec.distance(withinReach(0, behind), behind) > 6 && vec.length(velocity) < 60;

  if (cornered || vec.dot(approach, shot) > LINED_UP) {
    const contact = vec.subtract(meeting, vec.scale(shot, cornered ? 0 : CONTACT * 0.8));
    return vec.add(contact, vec.scale(vec.normalize(vec.subtract(contact, mallet)), CONTACT));
  }
  // Going straight back past the puck would knock it homewards, so go round by the middle.
  const inFront = mallet.y < meeting.y;
  return inFront
    ? { x: meeting.x + (meeting.x > 0 ? -1 : 1) * (CONTACT + 8), y: behind.y }
    : behind;
}

export function chooseTarget(state: State, seat: Seat, skill: Skill, rng: Rng): Vec {
  const turn = (point: Vec): Vec => vec.scale(point, endOf(seat));
  const { goalWidth } = rinkOf(state);
  const live = state.pucks.filter(({ waitTicks }) => waitTicks === 0);
  const threat = maxBy(live, (puck) => turn(puck).y + 0.3 * turn(puck.velocity).y);
  if (!threat) return turn({ x: 0, y: GUARD_LINE });

  const sighting = {
    puck: turn(threat),
    velocity: turn(threat.velocity),
    mallet: turn(state.mallets[seat]),
    keeper: turn(state.mallets[otherSeat(seat)]),
  };
  const playable =
    sighting.puck.y > -PUCK_RADIUS && vec.length(sighting.velocity) < 70 + 0.3 * skill.speed;
  const banks = Math.floor(state.ticks / WHIM_TICKS) % 2 === 1;
  const target = playable
    ? attack(sighting, skill, goalWidth, banks)
    : guard(sighting, goalWidth, rng.range(-skill.error, skill.error));
  return withinReach(seat, turn(target));
}
