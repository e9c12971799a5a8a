/** Imagines a few shots at the slugs, flat and lobbed, and takes the one that does most. */
import { bodiesAt } from '@playloft/engine/physics';
import {
  at,
  atan2,
  type Bot,
  clamp,
  clone,
  DEGREE,
  maxBy,
  range,
  type Rng,
  type Vec,
  vec,
} from '@playloft/engine/rules';
import { launchVelocity, MOST_SPEED, POUCH } from './bugs';
import { GRAVITY } from './fort';
import { levelAt } from './levels';
import { ANGLES, type Move, rules, type Shot } from './rules';
import { bodiesOf, type Bug, type State } from './state';

const SHOTS_IMAGINED = 6;
const TICKS_IMAGINED = 70;
/** How near to the fort each bug plays its trick. The others never do. */
const TRICK_RANGE: Partial<Record<Bug, number>> = { ladybirds: 110, beetle: 55, firefly: 4 };

function angleTo(target: Vec, power: number, isLobbed: boolean): number {
  const { x, y } = vec.subtract(target, POUCH);
  const speed = (MOST_SPEED * power) / 100;
  const squared = speed * speed;
  const root = Math.sqrt(
    Math.max(0, squared * squared - GRAVITY * (GRAVITY * x * x - 2 * y * squared)),
  );
  const angle = atan2(squared + (isLobbed ? root : -root), GRAVITY * x);
  return clamp(Math.round((10 * angle) / DEGREE), ANGLES.least, ANGLES.most);
}

/** Aims upwind, by as much as the bug will drift. */
function angleInWind({ level }: State, target: Vec, power: number, isLobbed: boolean): number {
  const seconds = target.x / launchVelocity(angleTo(target, power, isLobbed), power).x;
  const drift = (levelAt(level).wind * seconds * seconds) / 2;
  return angleTo({ x: target.x - drift, y: target.y }, power, isLobbed);
}

function wantsTrick(state: State): boolean {
  const [bug] = bodiesOf(state, 'bug');
  const reach = state.volley?.hasTrick && TRICK_RANGE[state.volley.bug];
  if (!bug || !reach) return false;
  const fort = state.space.bodies.filter(({ tag }) => 'health' in tag);
  return bodiesAt(fort, bug, reach + bug.reach).length > 0;
}

function worthOf(before: State, shot: Shot, rng: Rng): number {
  const state = clone(before);
  const world = { rng, cue() {} };
  rules.play(state, shot, world);
  while (state.volley && (state.volley.sinceHit ?? 0) < TICKS_IMAGINED) {
    if (wantsTrick(state)) rules.play(state, { trick: true }, world);
    rules.tick?.(state, world);
  }
  return state.score - 1000 * bodiesOf(state, 'slug').length;
}

export const bot: Bot<State, Move> = (state, rng) => {
  if (state.volley) return wantsTrick(state) ? { trick: true } : undefined;
  if (bodiesOf(state, 'slug').length === 0) return undefined;
  const targets = rng.shuffled([...bodiesOf(state, 'slug'), ...bodiesOf(state, 'keg')]);
  const shots = range(SHOTS_IMAGINED).map((index) => {
    const isLobbed = index % 3 === 2;
    const power = isLobbed ? 86 : 100;
    const target = vec.add(at(targets, index % targets.length), { x: 0, y: rng.range(-22, 8) });
    return { bug: rng.pick(state.crew), power, angle: angleInWind(state, target, power, isLobbed) };
  });
  return maxBy(shots, (shot) => worthOf(state, shot, rng));
};
