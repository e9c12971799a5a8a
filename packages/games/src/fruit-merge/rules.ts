/** Fruit drops into a jar, where twins merge. Customers wait for sizes, and serving one makes room. */
import {
  addBody,
  type Body,
  createSpace,
  isAtRest,
  removeBody,
  shapes,
  step,
} from '@playloft/engine/physics';
import {
  at,
  clamp,
  minBy,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { type Extra, LARGEST_DROPPED, type Piece, radiusOf } from './fruits';
import { BEAD_RADIUS, HALF_WIDTH, type Jar, JARS } from './jars';
import { basketFor, type Level, levelAt } from './levels';
import { put, react } from './pile';
import {
  type Cook,
  type Cue,
  type Lying,
  type Options,
  piecesIn,
  type State,
  type Tag,
} from './state';

const move = moves.union([
  moves.fields({ x: moves.int(-HALF_WIDTH, HALF_WIDTH) }),
  moves.fields({ serve: moves.int(0, 1) }),
]);
export type Move = MoveOf<typeof move>;

export const DROP_HEIGHT = -34;
export const RELOAD_TICKS = 26;
export const SPILL_TICKS = 150;
/** A piece is not held to be over the rim until it has had time to fall. */
const FALLING_TICKS = 45;
const GLASS = 10;
const GRAVITY = { x: 0, y: 1500 };
const BEES_HONEY = 4;
const BADGERS_FRUIT = 3;
const POINTS = { order: 20, closing: 1000, spareFruit: 60 };

function glassOf({ wall, beads }: Jar): ReturnType<typeof shapes.line> {
  // The glass's middle lies outside the wall, and goes on up out of sight.
  const outside = wall.map((point, index) => {
    const along = vec.subtract(wall[index + 1] ?? point, wall[index - 1] ?? point);
    return vec.add(point, vec.scale(vec.normalize({ x: -along.y, y: along.x }), GLASS));
  });
  const above = ({ x }: Vec): Vec => ({ x, y: -600 });
  const path = [above(at(outside, 0)), ...outside, above(at(outside, outside.length - 1))];
  return [...shapes.line(path, GLASS), ...beads.map((bead) => shapes.circle(BEAD_RADIUS, bead))];
}

function drawPiece(rng: Rng, { extras }: Level, cook: Cook): Piece {
  const size = rng.int(0, LARGEST_DROPPED);
  const odds = { ...extras, honey: (extras.honey ?? 0) + (cook === 'bee' ? BEES_HONEY : 0) };
  let roll = rng.int(0, 99);
  for (const [kind, share] of Object.entries(odds)) {
    roll -= share;
    if (roll < 0) return { kind: kind as Extra, size };
  }
  return { kind: 'fruit', size };
}

/** The size that the customer at a window wants. */
export function orderAt({ level, windows }: State, window: number): number | undefined {
  return levelAt(level).orders[windows[window] ?? -1];
}

/** The highest fruit that would please the customer at a window. */
export function fruitFor(state: State, window: number): Body<Lying> | undefined {
  const size = orderAt(state, window);
  const ripe = piecesIn(state).filter(({ tag }) => tag.kind === 'fruit' && tag.size === size);
  return minBy(ripe, ({ y }) => y);
}

export function canDrop({ basket, sinceDrop }: State): boolean {
  return basket > 0 && sinceDrop >= RELOAD_TICKS;
}

/** Where the piece in hand would be let go, for an aim that may lie beyond the rim. */
export function dropPoint({ hand }: State, x: number): Vec {
  const room = HALF_WIDTH - radiusOf(hand[0]) - 1;
  return { x: clamp(x, -room, room), y: DROP_HEIGHT };
}

function drop(state: State, x: number, world: World<Cue>): boolean {
  if (!canDrop(state)) return false;
  const [piece, next] = state.hand;
  // A hair off true, or a fruit could balance for ever on the one before it.
  put(state, piece, vec.add(dropPoint(state, x), { x: world.rng.range(-0.4, 0.4), y: 0 }));
  if (piece.kind === 'fruit' || piece.kind === 'ice') state.basket -= 1;
  state.hand = [next, drawPiece(world.rng, levelAt(state.level), state.cook)];
  state.sinceDrop = 0;
  state.chain = 0;
  world.cue({ kind: 'dropped' });
  return true;
}

function serve(state: State, window: number, { cue }: World<Cue>): boolean {
  const fruit = fruitFor(state, window);
  if (!fruit) return false;
  const { size } = fruit.tag;
  const points = POINTS.order * size * size;
  removeBody(state.space, fruit);
  state.score += points;
  state.windows[window] = state.queued < levelAt(state.level).orders.length ? state.queued++ : null;
  cue({ kind: 'served', at: { x: fruit.x, y: fruit.y }, size, window, points });
  if (state.windows.some((customer) => customer !== null)) {
    checkBasket(state);
    return true;
  }
  const bonus = POINTS.closing + POINTS.spareFruit * state.basket;
  state.score += bonus;
  state.ending = 'served';
  cue({ kind: 'closed', spare: state.basket, points: bonus });
  return true;
}

function isBusy(state: State): boolean {
  const hasFuse = piecesIn(state).some(({ tag }) => tag.kind === 'pepper');
  const isOverRim = piecesIn(state).some(({ y }) => y < 0);
  return !isAtRest(state.space) || state.sinceDrop < RELOAD_TICKS || isOverRim || hasFuse;
}

function checkBasket(state: State): void {
  if (state.basket > 0 || isBusy(state)) return;
  if (!fruitFor(state, 0) && !fruitFor(state, 1)) state.ending = 'empty';
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level: number, options: { cook } }) {
    const level = levelAt(number);
    const space = createSpace<Tag>(GRAVITY);
    const shape = glassOf(JARS[level.jar]);
    addBody(space, { x: 0, y: 0, shape, fixed: true, friction: 0.3, tag: { kind: 'jar' } });
    const windows = [0, level.orders.length > 1 ? 1 : null];
    return {
      level: number,
      cook,
      space,
      hand: [{ kind: 'fruit', size: rng.int(2, LARGEST_DROPPED) }, drawPiece(rng, level, cook)],
      basket: basketFor(level) + (cook === 'badger' ? BADGERS_FRUIT : 0),
      windows,
      queued: 2,
      sinceDrop: RELOAD_TICKS,
      chain: 0,
      spillTicks: 0,
      score: 0,
      ending: null,
    };
  },
  play: (state, chosen, world) =>
    'x' in chosen ? drop(state, chosen.x, world) : serve(state, chosen.serve, world),
  tick(state, world) {
    const speed = Math.max(0, ...step(state.space).map((impact) => impact.speed));
    if (speed > 0) world.cue({ kind: 'landed', speed });
    state.sinceDrop += 1;
    for (const { tag } of piecesIn(state)) tag.age += 1;
    react(state, world);
    const isOver = piecesIn(state).some(({ y, tag }) => y < 0 && tag.age > FALLING_TICKS);
    state.spillTicks = isOver ? state.spillTicks + 1 : 0;
    if (state.spillTicks >= SPILL_TICKS) state.ending = 'spilled';
    else checkBasket(state);
  },
  status(state) {
    const { ending, score } = state;
    if (ending) return { phase: ending === 'served' ? 'won' : 'lost', score };
    return { phase: isBusy(state) ? 'running' : 'waiting', score };
  },
};
