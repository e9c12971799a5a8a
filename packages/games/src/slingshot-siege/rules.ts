/** Bugs are slung at the towers of the slugs who took the garden, until no slug is left. */
import { removeBody, step } from '@playloft/engine/physics';
import {
  maxBy,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { inParts, isLastPart } from '../kits/arcade/relay';
import { addBug, haul, launchVelocity, playTrick, POUCH, tieThread } from './bugs';
import { clearWreckage, mend, strike } from './damage';
import { buildFort } from './fort';
import { fortOf, levelAt } from './levels';
import { bodiesOf, type Cue, type Options, type State, type Volley } from './state';

export const ANGLES = { least: -400, most: 850 };
export const LEAST_POWER = 25;

const move = moves.union([
  moves.fields({
    bug: moves.oneOf(['pillbug', 'ladybirds', 'beetle', 'firefly', 'spider']),
    angle: moves.int(ANGLES.least, ANGLES.most),
    power: moves.int(LEAST_POWER, 100),
  }),
  moves.fields({ trick: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
export type Shot = Exclude<Move, { trick: true }>;

const MOST_SHIFT = 14;
const FUSE_TICKS = 45;
const LINGER_TICKS = 100;
const CALM_SPEED = 14;
const CALM_TICKS = 20;
const MOST_VOLLEY_TICKS = 600;
/** A bug keeps this share of its speed when what it hits gives way. */
const FOLLOW_THROUGH = 0.62;
const POINTS = { victory: 2000, spareBug: 1500 };

function shoot(state: State, { bug, angle, power }: Shot, world: World<Cue>): boolean {
  if (state.volley || !state.crew.includes(bug)) return false;
  state.crew.splice(state.crew.indexOf(bug), 1);
  addBug(state, bug, POUCH, launchVelocity(angle, power));
  state.volley = {
    bug,
    ticks: 0,
    sinceHit: null,
    hasTrick: true,
    thread: null,
    calmTicks: 0,
    routed: 0,
  };
  state.wake = [];
  world.cue({ kind: 'launched' });
  return true;
}

function collide(state: State, volley: Volley, world: World<Cue>): void {
  const flights = new Map(bodiesOf(state, 'bug').map((bug) => [bug, { ...bug.velocity }]));
  const impacts = step(state.space);
  for (const impact of impacts) {
    const { first, second } = impact;
    const [body, other] = flights.has(second) ? [second, first] : [first, second];
    const flight = flights.get(body);
    if (flight) {
      volley.sinceHit ??= 0;
      volley.hasTrick &&= volley.bug === 'firefly';
    }
    if (flight && volley.bug === 'spider' && other.tag.kind === 'block') {
      if (!volley.thread) tieThread(state, volley, body, other);
      continue;
    }
    strike(body, other, impact);
    strike(other, body, impact);
    if (flight && 'health' in other.tag && other.tag.health <= 0) {
      body.velocity = vec.mix(body.velocity, flight, FOLLOW_THROUGH);
    }
  }
  const loudest = maxBy(impacts, ({ speed }) => speed);
  if (loudest) world.cue({ kind: 'knock', at: loudest.point, speed: loudest.speed });
}

function followBugs(state: State, volley: Volley, world: World<Cue>): void {
  const bugs = bodiesOf(state, 'bug');
  if (volley.sinceHit === null) {
    for (const bug of bugs) bug.velocity.x += levelAt(state.level).wind / TICKS_PER_SECOND;
    const [lead] = bugs;
    if (lead && volley.ticks % 3 === 0) state.wake.push({ x: lead.x, y: lead.y });
    return;
  }
  volley.sinceHit += 1;
  if (volley.sinceHit === FUSE_TICKS) playTrick(state, volley, world);
  if (volley.sinceHit !== LINGER_TICKS) return;
  for (const bug of bugs) {
    removeBody(state.space, bug);
    world.cue({ kind: 'left', at: { x: bug.x, y: bug.y } });
  }
}

function endVolley(state: State, world: World<Cue>): void {
  for (const bug of bodiesOf(state, 'bug')) removeBody(state.space, bug);
  state.volley = null;
  if (bodiesOf(state, 'slug').length > 0) return mend(state, world);
  const points = POINTS.victory + (isLastPart(state) ? POINTS.spareBug * state.crew.length : 0);
  state.score += points;
  world.cue({ kind: 'cleared', spare: state.crew.length, points });
}

const siegeRules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  start(rng, { level, varied, options: { sling } }) {
    const { towers, crew } = fortOf({ level });
    return {
      level,
      sling,
      space: buildFort(towers, varied ? rng.range(-MOST_SHIFT, MOST_SHIFT) : 0),
      crew: sling === 'gilded' ? [...crew, 'pillbug'] : [...crew],
      volley: null,
      wake: [],
      score: 0,
    };
  },
  play(state, chosen, world) {
    if ('bug' in chosen) return shoot(state, chosen, world);
    return state.volley !== null && playTrick(state, state.volley, world);
  },
  tick(state, world) {
    const { volley, space } = state;
    if (!volley) return;
    volley.ticks += 1;
    haul(state, volley);
    collide(state, volley, world);
    followBugs(state, volley, world);
    clearWreckage(state, volley, world);
    const isCalm = space.bodies.every(
      ({ tag, velocity }) => tag.kind !== 'bug' && vec.length(velocity) < CALM_SPEED,
    );
    volley.calmTicks = isCalm ? volley.calmTicks + 1 : 0;
    if (volley.calmTicks >= CALM_TICKS || volley.ticks >= MOST_VOLLEY_TICKS)
      endVolley(state, world);
  },
  status(state) {
    const { volley, crew, score } = state;
    if (volley) return { phase: 'running', score };
    if (bodiesOf(state, 'slug').length === 0) return { phase: 'won', score };
    return { phase: crew.length > 0 ? 'waiting' : 'lost', score };
  },
};

export const rules = inParts(siegeRules, {
  planOf: (level) => ({ parts: levelAt(level).forts.length, spares: 0 }),
  layOut(state, rng) {
    const { towers, crew } = fortOf(state);
    state.space = buildFort(towers, rng.range(-MOST_SHIFT, MOST_SHIFT));
    state.crew.push(...crew);
    state.wake = [];
    state.score = 0;
  },
});
