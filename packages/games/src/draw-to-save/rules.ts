/** One crayon line turns solid, and must keep the kittens safe until the time is up. */
import {
  addBody,
  createSpace,
  removeBody,
  shapes,
  type Space,
  step,
} from '@playloft/engine/physics';
import {
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { inParts } from '../kits/arcade/relay';
import { levelAt, pageOf } from './levels';
import type { Page } from './page';
import {
  BALL_RADIUS,
  bodiesOf,
  type Cue,
  type Harm,
  KITTEN_RADIUS,
  type Options,
  PAGE,
  ROCK_RADIUS,
  type State,
  type Tag,
} from './state';
import { inkFor, isDrawable, lengthOf, MOST_POINTS, pinsOn, solidify, starsFor } from './stroke';
import { blow, harm, inkLevelOf, isExposed, rain, swarm } from './threats';

const point = moves.fields({ x: moves.int(0, PAGE.width), y: moves.int(0, PAGE.height) });
const move = moves.fields({ points: moves.list(point, MOST_POINTS) });
export type Move = MoveOf<typeof move>;

export const DANGER_TICKS = 7 * TICKS_PER_SECOND;
const BLOWS: Partial<Record<Tag, Harm>> = { rock: 'bonked', ball: 'bonked', bee: 'stung' };
const BALLOON = { weight: -0.3, drag: 0.6 };
const POINTS = { saved: 1000, thrift: 2000 };

function furnish({ things }: Page): Space<Tag> {
  const space = createSpace<Tag>({ x: 0, y: 700 });
  for (const x of [-30, PAGE.width + 30])
    addBody(space, { x, y: 200, shape: shapes.box(40, 900), fixed: true, tag: 'wall' });
  for (const { kind, place, second } of things) {
    const kitten = {
      ...place,
      shape: shapes.circle(KITTEN_RADIUS),
      spinDrag: 8,
      tag: 'kitten',
    } as const;
    if (kind === 'kitten') addBody(space, kitten);
    if (kind === 'floater') addBody(space, { ...kitten, ...BALLOON });
    if (kind === 'ball')
      addBody(space, {
        ...place,
        velocity: { ...second },
        shape: shapes.circle(BALL_RADIUS),
        bounce: 0.85,
        friction: 0.1,
        tag: kind,
      });
    if (kind === 'rock')
      addBody(space, {
        ...place,
        shape: shapes.circle(ROCK_RADIUS),
        density: 2,
        bounce: 0.15,
        tag: kind,
      });
    if (kind !== 'book') continue;
    const shape = shapes.box(second.x - place.x, second.y - place.y);
    addBody(space, {
      ...vec.mix(place, second, 0.5),
      shape,
      fixed: true,
      friction: 0.9,
      tag: kind,
    });
  }
  return space;
}

function collide(state: State, world: World<Cue>): void {
  for (const { first, second, point: spot, speed } of step(state.space)) {
    const [kitten, other] = first.tag === 'kitten' ? [first, second] : [second, first];
    const how = kitten.tag === 'kitten' && BLOWS[other.tag];
    if (how && isExposed(state, kitten, other)) harm(state, how, kitten, world);
    if (first.tag !== 'bee' && second.tag !== 'bee') world.cue({ kind: 'knock', at: spot, speed });
  }
  for (const body of state.space.bodies) {
    if (body.tag === 'kitten' && body.y > inkLevelOf(state) - KITTEN_RADIUS / 2)
      harm(state, 'fell', body, world);
    if (body.tag === 'kitten' && body.y < 0) harm(state, 'flew', body, world);
    if (body.y > 2 * PAGE.height) removeBody(state.space, body);
  }
}

function blank(page: Page): Omit<State, 'level' | 'crayon'> {
  return { space: furnish(page), drops: [], ink: 0, ticks: 0, harm: null };
}

const pageRules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  start: (_rng, { level, options: { crayon } }) => ({ level, crayon, ...blank(pageOf({ level })) }),
  play(state, { points }, world) {
    if (state.ink > 0 || !isDrawable(state, points)) return false;
    state.ink = lengthOf(points);
    solidify(state, points);
    world.cue({ kind: 'drawn', pins: pinsOn(state, points).length });
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    swarm(state, world);
    rain(state, world);
    blow(state);
    collide(state, world);
    if (state.ticks < DANGER_TICKS || state.harm) return;
    world.cue({ kind: 'safe', stars: starsFor(state), kittens: bodiesOf(state, 'kitten').length });
  },
  status(state) {
    if (state.harm) return { phase: 'lost', score: 0 };
    if (state.ticks < DANGER_TICKS)
      return { phase: state.ink > 0 ? 'running' : 'waiting', score: 0 };
    return {
      phase: 'won',
      score: POINTS.saved + Math.round(POINTS.thrift * (1 - state.ink / inkFor(state))),
    };
  },
};

export const rules = inParts(pageRules, {
  planOf: (level) => ({ parts: levelAt(level).pages.length, spares: levelAt(level).spares }),
  layOut: (state) => Object.assign(state, blank(pageOf(state))),
  starsOf: starsFor,
});
