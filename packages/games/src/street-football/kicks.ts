/** Passing, shooting, sliding, and who gets the ball. */
import { at, lerp, maxBy, minBy, vec, type Vec, type World } from '@playloft/engine/rules';
import { giftsOf, peopleIn } from '../kits/cups/entrants';
import { missBy, roundOf } from '../kits/cups/tour';
import {
  A_SIDE,
  BALL_RADIUS,
  GOAL_HALF_WIDTH,
  goalFor,
  HALF_WIDTH,
  isKeeper,
  outfieldOf,
  teamOf,
  wayOf,
} from './cage';
import type { Cue, Player, State } from './state';

export const SLIDE = { ticks: 42, lunge: 15, speed: 0.2 };
const FOOT = 0.8;
const GLOVES = 1.1;
/** Only a keeper can stop a ball that is faster than this. */
const TRAPPABLE = 0.45;

export function talentOf(
  state: State,
  team: number,
): { speed: number; power: number; touch: number } {
  if (team < peopleIn(state)) return giftsOf(state, team);
  const { skill } = roundOf(state.level);
  return {
    speed: lerp(0.72, 0.9, skill),
    power: lerp(0.75, 1.06, skill),
    touch: lerp(0.5, 1.15, skill),
  };
}

function kick(
  { ball }: State,
  player: Player,
  to: Vec,
  speed: number,
  isShot: boolean,
  { cue }: World<Cue>,
): void {
  const velocity = vec.scale(vec.normalize(vec.subtract(to, ball)), speed);
  Object.assign(ball, {
    velocity,
    holder: null,
    ticks: 0,
    kicker: player.id,
    isShot,
    isOffWall: false,
  });
  player.shyTicks = 14;
  cue({ kind: 'kicked', isShot });
}

/** How far the nearest rival is from the line of a pass. */
export function roomAlong(state: State, from: Player, to: Vec): number {
  const rivals = outfieldOf(state, 1 - teamOf(from.id));
  return Math.min(
    ...rivals.map((rival) =>
      vec.distance(rival, vec.nearestOnSegment(rival, vec.mix(from, to, 0.15), to)),
    ),
  );
}

/** The mate who is most nearly in that direction, and open. */
export function receiverFor(state: State, player: Player, direction: Vec): Player | undefined {
  const mates = outfieldOf(state, teamOf(player.id)).filter((mate) => mate !== player);
  return maxBy(mates, (mate) => {
    const way = vec.subtract(mate, player);
    return (
      3 * vec.dot(vec.normalize(way), direction) +
      0.45 * Math.min(2.5, roomAlong(state, player, mate)) -
      0.04 * vec.length(way)
    );
  });
}

export function pass(state: State, player: Player, direction: Vec, world: World<Cue>): void {
  const mate = receiverFor(state, player, direction) ?? player;
  const way = vec.distance(player, mate);
  at(state.teams, teamOf(player.id)).chosen = mate.id;
  kick(
    state,
    player,
    vec.add(mate, vec.scale(mate.velocity, 1.6 * way)),
    Math.min(TRAPPABLE, 0.22 + 0.015 * way),
    false,
    world,
  );
}

/** `side` picks the corner. From the wing, a lean towards the wall banks the shot off it. */
export function shoot(state: State, player: Player, side: number, world: World<Cue>): void {
  const team = teamOf(player.id);
  const goal = goalFor(team);
  const { power, touch } = talentOf(state, team);
  const keeper = at(state.players, (1 - team) * A_SIDE);
  const corner = Math.abs(side) > 0.3 ? Math.sign(side) : keeper.y > 0 ? -1 : 1;
  const isBanked = Math.abs(side) > 0.8 && player.y * corner > HALF_WIDTH - 3;
  const miss = missBy((0.1 + 0.045 * vec.distance(player, goal)) / touch, world.rng);
  const y = isBanked ? 2 * corner * (HALF_WIDTH - BALL_RADIUS) : corner * (GOAL_HALF_WIDTH - 0.7);
  if (team === 0) state.shots += 1;
  kick(state, player, { x: goal.x, y: y + miss }, (isBanked ? 0.8 : 0.62) * power, true, world);
}

export function slide({ ball }: State, player: Player, { cue }: World<Cue>): void {
  if (player.slideTicks > 0) return;
  player.facing = vec.normalize(vec.subtract(vec.add(ball, vec.scale(ball.velocity, 8)), player));
  player.slideTicks = SLIDE.ticks;
  cue({ kind: 'slid' });
}

export function isLunging({ slideTicks }: Player): boolean {
  return slideTicks > SLIDE.ticks - SLIDE.lunge;
}

export function give(state: State, player: Player): void {
  const { ball } = state;
  const team = teamOf(player.id);
  const isPass = ball.holder === null && teamOf(ball.kicker) === team && !ball.isShot;
  state.passes = isPass ? state.passes + 1 : 0;
  Object.assign(ball, {
    holder: player.id,
    kicker: player.id,
    ticks: 0,
    isShot: false,
    isOffWall: false,
  });
  player.slideTicks = Math.min(player.slideTicks, 6);
  if (!isKeeper(player.id)) at(state.teams, team).chosen = player.id;
}

function canTake({ ball }: State, player: Player): boolean {
  const gap = vec.distance(player, ball);
  if (player.shyTicks > 0 || gap > GLOVES) return false;
  if (ball.holder === null)
    return isKeeper(player.id) || (gap < FOOT && vec.length(ball.velocity) <= TRAPPABLE);
  if (teamOf(ball.holder) === teamOf(player.id) || isKeeper(ball.holder) || ball.ticks < 20)
    return false;
  return isKeeper(player.id) || isLunging(player) || (player.slideTicks === 0 && gap < 0.42);
}

export function contest(state: State, { cue }: World<Cue>): void {
  const { ball, players } = state;
  const taker = minBy(
    players.filter((player) => canTake(state, player)),
    (player) => vec.distance(player, ball),
  );
  if (!taker) return;
  const team = teamOf(taker.id);
  if (ball.holder !== null) {
    at(players, ball.holder).shyTicks = 40;
    cue({ kind: 'tackled', team });
  } else if (ball.isShot && isKeeper(taker.id)) {
    cue({ kind: 'saved', team });
  }
  if (vec.length(ball.velocity) <= TRAPPABLE) return give(state, taker);
  // Too hot to hold, so it is beaten out.
  ball.velocity = { x: 0.2 * wayOf(team), y: ball.y < taker.y ? -0.16 : 0.16 };
  Object.assign(ball, { isShot: false, kicker: taker.id });
  taker.shyTicks = 25;
}
