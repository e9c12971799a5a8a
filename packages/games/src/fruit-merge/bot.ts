/** Drops twins together, and otherwise keeps large fruit to the left and small ones uncovered. */
import { isAtRest } from '@playloft/engine/physics';
import { type Bot, maxBy, range, sum, vec } from '@playloft/engine/rules';
import { LARGEST_DROPPED, type Piece, radiusOf } from './fruits';
import { HALF_WIDTH } from './jars';
import { landingAt } from './landing';
import { canDrop, dropPoint, fruitFor, type Move } from './rules';
import { piecesIn, type State } from './state';

const PATIENCE_TICKS = 70;
const AIMS = range(41).map((step) => (step / 20 - 1) * HALF_WIDTH);

function worthBeside(held: Piece, { kind, size }: Piece): number {
  if (held.kind === 'pepper') return kind === 'walnut' || kind === 'ice' ? 60 : 0;
  if (kind !== 'fruit' || held.kind === 'walnut') return size < LARGEST_DROPPED ? -8 : 0;
  if (held.kind === 'honey') return size > 5 ? 0 : 20 * size;
  if (size === held.size) return 150;
  return size > held.size ? 30 / (size - held.size) : -22;
}

function worthOf(state: State, x: number): number {
  const [held] = state.hand;
  const { y, on } = landingAt(state, x);
  const reach = radiusOf(held) + 9;
  const beside = piecesIn(state).filter(
    (body) => vec.distance(body, { x, y }) < reach + body.reach,
  );
  const worths = beside.map((body) => worthBeside(held, body.tag) * (body === on ? 1 : 0.6));
  const home = HALF_WIDTH * (0.9 - 0.38 * held.size);
  return sum(worths) + 0.12 * y - 0.09 * Math.abs(x - home);
}

export const bot: Bot<State, Move> = (state) => {
  const window = [0, 1].find((one) => fruitFor(state, one));
  if (window !== undefined && state.sinceDrop > 20) return { serve: window };
  if (!canDrop(state) || (!isAtRest(state.space) && state.sinceDrop < PATIENCE_TICKS))
    return undefined;
  const aims = AIMS.map((x) => Math.round(dropPoint(state, x).x));
  return { x: maxBy(aims, (x) => worthOf(state, x)) ?? 0 };
};
