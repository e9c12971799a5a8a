/** Fruit is cut in the air, and its halves can be cut again before they fall. */
import {
  at,
  DEGREE,
  minBy,
  type MoveOf,
  moves,
  PI,
  type Rules,
  vec,
  type World,
} from '@playloft/engine/rules';
import {
  type Cue,
  type Fruit,
  HALF_WIDTH,
  HEIGHT,
  type Options,
  type Piece,
  type State,
} from './state';
import { GRAVITY, pieceAt, RADII, throwDue, ticksLeftIn, windOf } from './throws';

/** Where a stroke met something, and its slant in degrees. */
const move = moves.fields({
  x: moves.int(-260, 260),
  y: moves.int(-60, HEIGHT + 60),
  slant: moves.int(0, 179),
});
export type Move = MoveOf<typeof move>;

export const HEARTS = 4;
export const SLOW_PACE = 0.45;
const MOST_CUTS = 2;
const GUARD_TICKS = 12;
const COMBO = { ticks: 14, least: 3 };
const SLOW_TICKS = { usual: 260, frost: 420 };
/** For a whole fruit, and for a half. */
const POINTS = { cuts: [10, 15], knock: 5, combo: 10 };

export function canBeCut({ cuts, guard, y }: Piece): boolean {
  return cuts < MOST_CUTS && guard === 0 && y < HEIGHT + 20;
}

/** A whole fruit parts along the stroke, and a half down its middle. */
function split(state: State, piece: Piece, angle: number): void {
  const turn = piece.cuts === 0 ? angle : piece.turn;
  const width = piece.cuts === 0 ? PI : PI / 2;
  const parts = [0, 1].map((part): Piece => {
    const apart = vec.fromAngle(turn + width * (part + 0.5), 1.3);
    const velocity = vec.add(
      { x: piece.velocity.x / 2, y: Math.min(piece.velocity.y / 2, 0) - 1.6 },
      apart,
    );
    return {
      ...piece,
      id: state.nextId++,
      velocity,
      turn: turn + width * part,
      spin: apart.x / 30,
      cuts: piece.cuts + 1,
      guard: GUARD_TICKS,
    };
  });
  state.pieces = [...state.pieces.filter((other) => other !== piece), ...parts];
}

function cut(state: State, piece: Piece, fruit: Fruit, angle: number, { cue }: World<Cue>): void {
  const spot = { x: piece.x, y: piece.y };
  if (piece.shell > 0) {
    Object.assign(piece, {
      shell: state.blade === 'cleaver' ? piece.shell >> 1 : piece.shell - 1,
      guard: GUARD_TICKS / 2,
      velocity: { x: piece.velocity.x / 2, y: -2.4 },
    });
    state.score += POINTS.knock;
    return cue({ kind: 'knocked', at: spot });
  }
  if (piece.cuts === 0) {
    state.sliced += 1;
    state.combo += 1;
    state.comboUntil = state.ticks + COMBO.ticks + (state.blade === 'sun' ? 5 : 0);
    if (fruit === 'star') state.slowTicks = SLOW_TICKS[state.blade === 'frost' ? 'frost' : 'usual'];
    if (fruit === 'heart') state.hearts = Math.min(HEARTS, state.hearts + 1);
  }
  const points = at(POINTS.cuts, piece.cuts) * (fruit === 'giant' ? 5 : 1);
  state.score += points;
  split(state, piece, angle);
  cue({ kind: 'cut', at: spot, fruit, cuts: piece.cuts + 1, angle, points, combo: state.combo });
}

function fly(state: State, { cue }: World<Cue>): void {
  const pace = state.slowTicks > 0 ? SLOW_PACE : 1;
  const wind = windOf(state);
  state.pieces = state.pieces.filter((piece) => {
    const { velocity, kind } = piece;
    piece.velocity = { x: velocity.x + wind * pace, y: velocity.y + GRAVITY * pace };
    piece.x += velocity.x * pace;
    piece.y += velocity.y * pace;
    piece.turn += piece.spin * pace;
    piece.guard = Math.max(0, piece.guard - 1);
    if (piece.x * velocity.x > 0 && Math.abs(piece.x) > HALF_WIDTH - 20) piece.velocity.x *= -0.5;
    if (piece.y < HEIGHT + 70) return true;
    const isMissed =
      piece.cuts === 0 &&
      state.mode === 'festival' &&
      !['cracker', 'heart', 'star', 'giant'].includes(kind);
    if (isMissed) {
      state.hearts = Math.max(0, state.hearts - 1);
      cue({ kind: 'dropped', at: { x: piece.x, y: HEIGHT - 20 } });
    }
    return false;
  });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(_rng, { options }) {
    const state: State = {
      ...options,
      ticks: 0,
      pieces: [],
      nextId: 0,
      volley: 0,
      untilThrow: 60,
      throws: 0,
      combo: 0,
      comboUntil: 0,
      slowTicks: 0,
      hearts: HEARTS,
      sliced: 0,
      score: 0,
    };
    state.pieces.push(pieceAt(state, 'melon', { x: 0, y: 210 }, { x: 0, y: 0 }));
    return state;
  },
  play(state, { x, y, slant }, world) {
    const piece = minBy(state.pieces.filter(canBeCut), (one) => vec.distance(one, { x, y }));
    if (!piece || vec.distance(piece, { x, y }) > RADII[piece.kind]) return false;
    if (piece.kind !== 'cracker') {
      cut(state, piece, piece.kind, slant * DEGREE, world);
      return true;
    }
    // The bang clears the air, so that she is not blamed for what it hid.
    Object.assign(state, {
      pieces: [],
      volley: 0,
      untilThrow: 90,
      combo: 0,
      hearts: state.hearts - 1,
    });
    world.cue({ kind: 'banged', at: { x: piece.x, y: piece.y } });
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    state.slowTicks = Math.max(0, state.slowTicks - 1);
    throwDue(state, world);
    fly(state, world);
    if (state.ticks !== state.comboUntil) return;
    const count = state.combo;
    state.combo = 0;
    if (count < COMBO.least) return;
    const points = POINTS.combo * count * (count - 2);
    state.score += points;
    world.cue({ kind: 'combo', count, points });
  },
  status(state) {
    const { hearts, sliced, score } = state;
    if (hearts === 0) return { phase: 'lost', score };
    if (ticksLeftIn(state) <= 0) return { phase: 'won', score };
    return { phase: sliced === 0 ? 'waiting' : 'running', score };
  },
};
