/** What happens in the jar when pieces touch. */
import { addBody, type Body, kick, removeBody, shapes } from '@playloft/engine/physics';
import { type Vec, vec, type World } from '@playloft/engine/rules';
import { LARGEST, type Piece, radiusOf } from './fruits';
import { type Cue, type Lying, piecesIn, type State } from './state';

/** Soft and a little sticky, so that a pile soon lies still. */
const FLESH = { friction: 0.35, bounce: 0.12, drag: 0.6, spinDrag: 5 };
const TOUCHING = 1;
/** A merge cracks walnuts and thaws ice this far from the new fruit's skin. */
const MERGE_REACH = { usual: 14, squirrel: 48 };
const LARGEST_RIPENED = 5;
const FUSE_TICKS = 80;
const BLAST = { reach: { usual: 62, fox: 90 }, largestCleared: 1, speed: 260 };
const POINTS = { crack: 20, blasted: 15 };

const placeOf = ({ x, y }: Vec): Vec => ({ x, y });

export function put(state: State, piece: Piece, at: Vec): void {
  const shape = shapes.circle(radiusOf(piece));
  addBody(state.space, { ...placeOf(at), ...FLESH, shape, tag: { ...piece, age: 0 } });
}

function near(state: State, centre: Vec, reach: number): Body<Lying>[] {
  return piecesIn(state).filter((body) => vec.distance(body, centre) < reach + body.reach);
}

function thaw(body: Body<Lying>, { cue }: World<Cue>): void {
  body.tag.kind = 'fruit';
  cue({ kind: 'thawed', at: placeOf(body) });
}

function merge(state: State, one: Body<Lying>, other: Body<Lying>, world: World<Cue>): void {
  const size = one.tag.size + 1;
  const at = vec.mix(one, other, 0.5);
  const grown = { kind: 'fruit', size } as const;
  removeBody(state.space, one);
  removeBody(state.space, other);
  const reach = radiusOf(grown) + MERGE_REACH[state.cook === 'squirrel' ? 'squirrel' : 'usual'];
  for (const body of near(state, at, reach)) {
    if (body.tag.kind === 'ice') thaw(body, world);
    if (body.tag.kind !== 'walnut') continue;
    removeBody(state.space, body);
    state.score += POINTS.crack;
    world.cue({ kind: 'cracked', at: placeOf(body) });
  }
  put(state, grown, at);
  state.chain += 1;
  const points = 5 * size * state.chain;
  state.score += points;
  world.cue({ kind: 'merged', at, size, chain: state.chain, points });
}

function ripen(state: State, honey: Body<Lying>, fruit: Body<Lying>, { cue }: World<Cue>): void {
  removeBody(state.space, honey);
  removeBody(state.space, fruit);
  put(state, { kind: 'fruit', size: fruit.tag.size + 1 }, fruit);
  cue({ kind: 'ripened', at: placeOf(fruit) });
}

function explode(state: State, pepper: Body<Lying>, world: World<Cue>): void {
  removeBody(state.space, pepper);
  let cleared = 0;
  for (const body of near(state, pepper, BLAST.reach[state.cook === 'fox' ? 'fox' : 'usual'])) {
    const { kind, size } = body.tag;
    if (kind === 'ice') thaw(body, world);
    if (kind === 'walnut' || (kind === 'fruit' && size <= BLAST.largestCleared)) {
      removeBody(state.space, body);
      cleared += 1;
    } else {
      const away = vec.normalize(vec.subtract(body, pepper));
      kick(state.space, body, vec.scale(away, BLAST.speed / body.lightness));
    }
  }
  state.score += POINTS.blasted * cleared;
  world.cue({ kind: 'blast', at: placeOf(pepper), cleared });
}

function meet(state: State, one: Body<Lying>, other: Body<Lying>, world: World<Cue>): boolean {
  if (other.tag.kind !== 'fruit') return false;
  const { size } = other.tag;
  if (one.tag.kind === 'honey' && size <= LARGEST_RIPENED) ripen(state, one, other, world);
  else if (one.tag.kind === 'fruit' && one.tag.size === size && size < LARGEST)
    merge(state, one, other, world);
  else return false;
  return true;
}

/** One thing happens in a tick, so that a chain can be followed. */
export function react(state: State, world: World<Cue>): void {
  const pieces = piecesIn(state);
  const pepper = pieces.find(({ tag }) => tag.kind === 'pepper' && tag.age >= FUSE_TICKS);
  if (pepper) return explode(state, pepper, world);
  const byId = new Map(pieces.map((body) => [body.id, body]));
  for (const { first, second, bearings } of state.space.contacts) {
    const [one, other] = [byId.get(first), byId.get(second)];
    if (!one || !other || !bearings.some(({ gap }) => gap < TOUCHING)) continue;
    if (meet(state, one, other, world) || meet(state, other, one, world)) return;
  }
}
