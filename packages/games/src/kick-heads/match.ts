/** Two players and a ball: running, jumping, kicking and bouncing. Seat 0 attacks to the right. */
import { approach, at, clamp, vec, type Vec } from '@playloft/engine/rules';
import { type HeroId, KICK, knackOf, PITCH, PLAYER, type Power, PRIZE, ROUNDS } from './tuning';

export interface Controls {
  run: number;
  jump: boolean;
  kick: boolean;
}

export interface Player extends Vec {
  velocity: Vec;
  controls: Controls;
  pace: number;
  hero?: HeroId;
  /** Ticks since the boot began to swing. */
  swing: number;
  goals: number;
}

export interface Match {
  round: number;
  /** The ball flies at two thirds of its speed. */
  isGentle?: true;
  players: Player[];
  ball: Vec & { velocity: Vec; angle: number };
  lastTouch: number;
  prize: (Vec & { power: Power }) | null;
  boost: { power: Power; seat: number; ticksLeft: number } | null;
}

export type Knock = { kind: 'kick' | 'header' | 'bounce' | 'post' | 'jump' };

export const IDLE: Controls = { run: 0, jump: false, kick: false };
const SUBSTEPS = 3;
const TOP_BALL_SPEED = 13;
const AIR_DRAG = 0.9985;
const HEAD_BOUNCE = 0.72;
const POST_RADIUS = 4;
/** The roof of each net slopes to the pitch, so that no ball can rest on it. */
const ROOF_RISE = 16;

export const forwardOf = (seat: number): number => (seat === 0 ? 1 : -1);

export function holds({ boost }: Match, seat: number, power: Power): boolean {
  return boost?.seat === seat && boost.power === power;
}

export function headOf(match: Match, seat: number): Vec & { radius: number } {
  const { x, y, hero } = at(match.players, seat);
  const radius =
    PLAYER.headRadius * knackOf(hero).head * (holds(match, seat, 'giant') ? PRIZE.giantGrowth : 1);
  return { x, y: y - PLAYER.neck - radius * 0.8, radius };
}

function runPlayer(match: Match, seat: number, cue: (knock: Knock) => void): void {
  const player = at(match.players, seat);
  const { run, jump, kick } = holds(match, 1 - seat, 'frost') ? IDLE : player.controls;
  const { velocity } = player;
  const knack = knackOf(player.hero);
  velocity.x = approach(velocity.x, run * PLAYER.speed * player.pace * knack.speed, 0.7);
  const vigour = (1 + player.pace) / 2;
  velocity.y = player.y < 0 ? velocity.y + PLAYER.gravity : 0;
  if (jump && player.y === 0) {
    velocity.y = -PLAYER.jump * vigour * knack.jump;
    cue({ kind: 'jump' });
  }
  player.x = clamp(player.x + velocity.x, 12 - PITCH.goalLine, PITCH.goalLine - 12);
  player.y = Math.min(0, player.y + velocity.y);
  player.swing = kick && player.swing >= KICK.ticks ? 0 : player.swing + 1;

  const { ball } = match;
  const forward = forwardOf(seat);
  const boot = { x: player.x + 24 * forward, y: player.y - 16 };
  if (player.swing >= KICK.liveTicks || vec.distance(boot, ball) > KICK.reach) return;
  // The nearer the ball is to the body, the further the boot gets under it.
  const loft = clamp(0.55 - ((ball.x - boot.x) * forward) / 70, 0.15, 0.95);
  const shot = vec.fromAngle(
    -loft,
    vigour * knack.kick * (holds(match, seat, 'fire') ? KICK.fireSpeed : KICK.speed),
  );
  ball.velocity = { x: shot.x * forward + 0.3 * velocity.x, y: shot.y };
  player.swing = KICK.liveTicks;
  match.lastTouch = seat;
  cue({ kind: 'kick' });
}

function jostle(match: Match): void {
  const [left, right] = [at(match.players, 0), at(match.players, 1)];
  const overlap = headOf(match, 0).radius + headOf(match, 1).radius - vec.distance(left, right);
  if (overlap <= 0) return;
  const shove = (left.x <= right.x ? overlap : -overlap) / 2;
  left.x -= shove;
  right.x += shove;
}

/** Returns how hard the ball struck, or 0 if it did not. */
function rebound(
  { ball, round }: Match,
  centre: Vec,
  radius: number,
  velocity: Vec = { x: 0, y: 0 },
): number {
  const reach = radius + at(ROUNDS, round).radius;
  if (vec.distance(ball, centre) >= reach) return 0;
  const normal = vec.normalize(vec.subtract(ball, centre));
  const closing = Math.max(0, vec.dot(vec.subtract(velocity, ball.velocity), normal));
  Object.assign(ball, vec.add(centre, vec.scale(normal, reach)));
  ball.velocity = vec.add(ball.velocity, vec.scale(normal, closing * (1 + HEAD_BOUNCE)));
  return closing;
}

function meetSeat(match: Match, seat: number, cue: (knock: Knock) => void): void {
  const { x, y, velocity } = at(match.players, seat);
  const head = headOf(match, seat);
  const struck =
    rebound(match, head, head.radius, velocity) +
    rebound(match, { x, y: y - PLAYER.bodyRadius + 2 }, PLAYER.bodyRadius, velocity);
  if (struck > 0) match.lastTouch = seat;
  if (struck > 2) cue({ kind: 'header' });

  const bar = { x: -forwardOf(seat) * PITCH.goalLine, y: PITCH.crossbar };
  const ends = [{ x: -forwardOf(seat) * PITCH.halfWidth, y: bar.y - ROOF_RISE }];
  if (holds(match, seat, 'wall')) ends.push({ x: bar.x, y: 0 });
  for (const end of ends) {
    if (rebound(match, vec.nearestOnSegment(match.ball, bar, end), POST_RADIUS) > 2)
      cue({ kind: 'post' });
  }
}

function flyBall(match: Match, cue: (knock: Knock) => void): void {
  const { ball } = match;
  const { radius, gravity, bounce } = at(ROUNDS, match.round);
  const slowing = Math.min(AIR_DRAG, TOP_BALL_SPEED / (vec.length(ball.velocity) || 1));
  ball.velocity = vec.scale(
    { x: ball.velocity.x, y: ball.velocity.y + gravity / SUBSTEPS },
    slowing,
  );
  ball.x += ball.velocity.x / SUBSTEPS;
  ball.y += ball.velocity.y / SUBSTEPS;
  ball.angle += ball.velocity.x / radius / SUBSTEPS / 2;
  // The last to touch it goes first, so that neither seat always wins a squeeze.
  for (const seat of [match.lastTouch, 1 - match.lastTouch]) meetSeat(match, seat, cue);

  const inside = {
    x: clamp(ball.x, radius - PITCH.halfWidth, PITCH.halfWidth - radius),
    y: clamp(ball.y, PITCH.ceiling, -radius),
  };
  for (const axis of ['x', 'y'] as const) {
    const isLeaving = (ball[axis] - inside[axis]) * ball.velocity[axis] > 0;
    if (isLeaving && Math.abs(ball.velocity[axis]) > 2.5) cue({ kind: 'bounce' });
    if (isLeaving) ball.velocity[axis] *= -bounce;
    ball[axis] = inside[axis];
  }
}

export function stepMatch(match: Match, cue: (knock: Knock) => void): void {
  for (const seat of [match.lastTouch, 1 - match.lastTouch]) runPlayer(match, seat, cue);
  jostle(match);
  for (let step = match.isGentle ? 1 : 0; step < SUBSTEPS; step += 1) flyBall(match, cue);
}

/** The seat that has just scored, if the whole ball is over a line. */
export function scorerOf({ ball, round }: Match): number | undefined {
  if (ball.y < PITCH.crossbar || Math.abs(ball.x) < PITCH.goalLine + at(ROUNDS, round).radius)
    return undefined;
  return ball.x > 0 ? 0 : 1;
}
