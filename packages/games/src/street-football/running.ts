/** Who has the stick, and how all ten move. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { peopleIn } from '../kits/cups/entrants';
import { leanOf, leanTowards } from '../kits/cups/input';
import { roundOf } from '../kits/cups/tour';
import { isKeeper, teamOf, withinCage } from './cage';
import { isLunging, SLIDE, talentOf } from './kicks';
import type { Player, State } from './state';
import { keeperSpot, type Mind, nearestTo, offBallSpot } from './tactics';

const RUN_SPEED = 0.105;
const KEEPER_SPRING = 1.3;
const ELBOW_ROOM = 0.85;
const TEAM_MATES: Mind = { skill: 0.6, style: 0 };
/** The stick goes to whoever is clearly nearest to a ball that her team does not have. */
export function choose(state: State, team: number): void {
  const { ball } = state;
  const side = at(state.teams, team);
  if (
    teamOf(ball.holder ?? ball.kicker) === team &&
    (ball.holder !== null || (ball.ticks < 50 && !ball.isShot))
  )
    return;
  const nearest = nearestTo(state, team, ball);
  const margin = team < peopleIn(state) ? 4 : 0.5;
  if (vec.distance(nearest, ball) + margin < vec.distance(at(state.players, side.chosen), ball))
    side.chosen = nearest.id;
}

function leanFor(state: State, player: Player): Vec {
  const { ball } = state;
  const team = teamOf(player.id);
  const { chosen, input } = at(state.teams, team);
  if (isKeeper(player.id))
    return vec.scale(
      leanTowards(player, keeperSpot(state, player), 0.3),
      KEEPER_SPRING / Math.sqrt(talentOf(state, team).speed),
    );
  if (chosen !== player.id) {
    const mind = team < peopleIn(state) ? TEAM_MATES : roundOf(state.level);
    return leanTowards(player, offBallSpot(state, player, mind), 1.5);
  }
  const isAwaitingPass =
    ball.holder === null && teamOf(ball.kicker) === team && !ball.isShot && ball.ticks < 50;
  const meeting = vec.nearestOnSegment(player, ball, vec.add(ball, vec.scale(ball.velocity, 45)));
  return isAwaitingPass
    ? leanTowards(player, meeting, 0.4)
    : vec.scale(leanOf(input), ball.holder === player.id ? 0.9 : 1);
}

export function movePlayer(state: State, player: Player): void {
  const lean =
    state.step === 'live' && player.slideTicks === 0 ? leanFor(state, player) : { x: 0, y: 0 };
  const wanted = vec.scale(lean, RUN_SPEED * talentOf(state, teamOf(player.id)).speed);
  player.velocity = isLunging(player)
    ? vec.scale(player.facing, SLIDE.speed)
    : vec.mix(player.velocity, wanted, 0.22);
  if (vec.length(lean) > 0.2)
    player.facing = vec.normalize(vec.mix(player.facing, vec.normalize(lean), 0.35));
  player.slideTicks = Math.max(0, player.slideTicks - 1);
  player.shyTicks = Math.max(0, player.shyTicks - 1);
  Object.assign(player, withinCage(vec.add(player, player.velocity), 0.5));
}

export function jostle({ players }: State): void {
  for (const one of players) {
    for (const other of players.slice(one.id + 1)) {
      const gap = vec.distance(one, other);
      if (gap >= ELBOW_ROOM || isLunging(one) || isLunging(other)) continue;
      const push = vec.scale(vec.normalize(vec.subtract(one, other)), (ELBOW_ROOM - gap) / 5);
      Object.assign(one, vec.add(one, push));
      Object.assign(other, vec.subtract(other, push));
    }
  }
}
