/** How the computer plays: stay on the goal side of the ball, and hit it when it comes. */
import { at, vec } from '@playloft/engine/rules';
import { type Controls, forwardOf, type Match } from './match';
import { ROUNDS } from './tuning';

const FORESIGHT_TICKS = 3;
/** Distances in pitch units, found by playing many matches between variations of them. */
const HABITS = {
  /** How far behind the ball it stands, and how much further for each 100 of the ball's height. */
  standOff: 23,
  standOffWhenHigh: 15,
  /** It falls back to `post` when its rival is nearer the ball by `headStart`. */
  headStart: 36,
  post: 167,
  /** How far it leaves its post, unless it is well ahead in the race for the ball. */
  roam: 190,
  /** It jumps for a ball this far ahead, and between these heights. */
  jumpReach: 92,
  jumpFrom: 65,
  jumpTo: 177,
  hurdleReach: 74,
  kickReach: 72,
};

export function tacticsOf(match: Match, seat: number): Controls {
  const { ball } = match;
  const player = at(match.players, seat);
  const rival = at(match.players, 1 - seat);
  const forward = forwardOf(seat);
  const fall = (at(ROUNDS, match.round).gravity * FORESIGHT_TICKS * FORESIGHT_TICKS) / 2;
  const coming = vec.add(ball, vec.scale(ball.velocity, FORESIGHT_TICKS));
  const height = Math.abs(coming.y + fall);
  const ahead = (coming.x - player.x) * forward;
  const near = (ball.x - player.x) * forward;
  const lead = Math.abs(rival.x - ball.x) - Math.abs(player.x - ball.x);
  const behindBall =
    coming.x * forward - HABITS.standOff - (HABITS.standOffWhenHigh * height) / 100;
  const furthest = (lead < -HABITS.headStart ? 0 : HABITS.roam + Math.max(0, lead)) - HABITS.post;
  const gap = Math.min(behindBall, furthest) * forward - player.x;
  const heading =
    near > 0 && ahead < HABITS.jumpReach && height > HABITS.jumpFrom && height < HABITS.jumpTo;
  // Running back into the ball would be an own goal, so it hops over.
  const hurdling = near < -10 && near > -HABITS.hurdleReach && height < 50;
  return {
    run: Math.abs(gap) < 7 ? 0 : Math.sign(gap),
    jump: heading || hurdling,
    kick: near > 0 && near < HABITS.kickReach && ball.y > player.y - 65,
  };
}
