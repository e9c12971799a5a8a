/** The five kinds of shot, and the trick that each can play once. */
import {
  addBody,
  type Body,
  bodyOf,
  kick,
  removeBody,
  shapes,
  toLocal,
  wake,
} from '@playloft/engine/physics';
import { DEGREE, type Vec, vec, type World } from '@playloft/engine/rules';
import { blast } from './damage';
import { bodiesOf, type Bug, type Cue, type State, type Tag, type Volley } from './state';

export const POUCH = { x: 0, y: -150 };
export const MOST_SPEED = 800;
export const BUG_RADIUS: Record<Bug, number> = {
  pillbug: 18,
  ladybirds: 13,
  beetle: 16,
  firefly: 18,
  spider: 15,
};

const DENSITY: Record<Bug, number> = {
  pillbug: 3.4,
  ladybirds: 2.6,
  beetle: 3,
  firefly: 2.4,
  spider: 1,
};
const OAKEN_WEIGHT = 1.3;
const DIVE = { x: 90, y: 900 };
const DASH_SPEED = 1150;
const FAN_RADIANS = 0.16;
const HAUL_TICKS = 50;
const HAUL_SPEED = 330;
/** The most that the thread can pull in one tick. */
const HAUL_IMPULSE = 330_000;

/** `angle` is in tenths of a degree above the level, and `power` in hundredths. */
export function launchVelocity(angle: number, power: number): Vec {
  return vec.fromAngle((-angle / 10) * DEGREE, (MOST_SPEED * power) / 100);
}

export function addBug({ space, sling }: State, bug: Bug, { x, y }: Vec, velocity: Vec): void {
  addBody(space, {
    x,
    y,
    velocity,
    shape: shapes.circle(BUG_RADIUS[bug]),
    tag: { kind: 'bug', bug },
    density: DENSITY[bug] * (sling === 'oak' ? OAKEN_WEIGHT : 1),
    bounce: 0.25,
    spinDrag: 2,
    group: 1,
  });
}

export function playTrick(state: State, volley: Volley, world: World<Cue>): boolean {
  const [body] = bodiesOf(state, 'bug');
  if (!body || !volley.hasTrick) return false;
  const { bug } = volley;
  volley.hasTrick = false;
  wake(state.space, body);
  world.cue({ kind: 'trick', bug, at: { x: body.x, y: body.y } });
  if (bug === 'pillbug' || bug === 'spider') body.velocity = { ...DIVE };
  if (bug === 'beetle') body.velocity = vec.scale(vec.normalize(body.velocity), DASH_SPEED);
  if (bug === 'ladybirds') {
    for (const side of [-1, 1])
      addBug(state, bug, body, vec.rotate(body.velocity, side * FAN_RADIANS));
  }
  if (bug === 'firefly') {
    removeBody(state.space, body);
    blast(state, body, world);
  }
  return true;
}

/** The spider ties her thread to the first loose thing that she meets. */
export function tieThread(
  state: State,
  volley: Volley,
  spider: Body<Tag>,
  caught: Body<Tag>,
): void {
  volley.thread = { body: caught.id, at: toLocal(caught, spider), hauledTicks: 0 };
  removeBody(state.space, spider);
}

/** Drags what she caught towards the sling, through whatever stands between. */
export function haul({ space }: State, volley: Volley): void {
  const { thread } = volley;
  if (!thread) return;
  const caught = bodyOf(space, thread.body);
  const way = vec.normalize(vec.subtract(POUCH, caught));
  const lacking = Math.max(0, HAUL_SPEED - vec.dot(caught.velocity, way)) / caught.lightness;
  kick(space, caught, vec.scale(way, Math.min(HAUL_IMPULSE, lacking)));
  thread.hauledTicks += 1;
  if (thread.hauledTicks >= HAUL_TICKS) volley.thread = null;
}
