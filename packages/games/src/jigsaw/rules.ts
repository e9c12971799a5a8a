/** Pieces join their neighbours anywhere on the mat, and stay for good once they are home. */
import {
  cellsAround,
  type MoveOf,
  moves,
  range,
  type Rules,
  SIDES,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { CUTS, LUCKY_DIP } from './levels';
import {
  type Cue,
  isEdge,
  isHome,
  MARGIN,
  middleOf,
  type Options,
  type Piece,
  SIDE,
  type State,
} from './state';

const reach = moves.int(-MARGIN, SIDE + MARGIN);
const slot = moves.int(0, 299);
const move = moves.union([
  moves.fields({ piece: slot, x: reach, y: reach }),
  moves.fields({ putBack: slot }),
]);
export type Move = MoveOf<typeof move>;

const POINTS_A_PIECE = 25;
/** As a share of a piece's width. */
const SNAP = 0.32;
const SPARE_MOVES = 1.25;

export function groupOf({ pieces }: State, { group }: Piece): Piece[] {
  return pieces.filter((other) => other.group === group);
}

function drop(state: State, piece: Piece, spot: Vec): number {
  const carried = groupOf(state, piece);
  const wanted = vec.subtract(spot, middleOf(state, piece.home));
  const isNear = (offset: Vec | null): boolean =>
    offset !== null && vec.distance(offset, wanted) <= (SNAP * SIDE) / state.columns;
  const beside = new Set(carried.flatMap(({ home }) => cellsAround(state, home, SIDES)));
  const met = state.pieces.filter(
    (other) => other.group !== piece.group && beside.has(other.home) && isNear(other.offset),
  );
  const home = { x: 0, y: 0 };
  const offset = isNear(home) ? home : (met[0]?.offset ?? wanted);
  const groups = new Set([piece, ...met].map(({ group }) => group));
  for (const member of state.pieces.filter(({ group }) => groups.has(group)))
    Object.assign(member, { group: piece.group, offset: { ...offset } });
  return groups.size - 1;
}

function isFramed(state: State): boolean {
  return state.pieces.every((piece) => isHome(piece) || !isEdge(state, piece));
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const [columns, rows] = CUTS[level - 1] ?? LUCKY_DIP.cut;
    const pieces = rng
      .shuffled(range(columns * rows))
      .map((home) => ({ home, offset: null, group: home }));
    const page = level === LUCKY_DIP.level ? rng.int(0, CUTS.length - 1) : level - 1;
    const par = Math.ceil(SPARE_MOVES * pieces.length);
    return { ...options, level, columns, rows, page, pieces, cut: rng.int(1, 9999), moves: 0, par };
  },
  play(state, played, { cue }) {
    const piece = state.pieces['putBack' in played ? played.putBack : played.piece];
    if (!piece || isHome(piece)) return false;
    if ('putBack' in played) {
      if (!piece.offset || groupOf(state, piece).length > 1) return false;
      piece.offset = null;
      return true;
    }
    const wasFramed = isFramed(state);
    const joined = drop(state, piece, played);
    state.moves += 1;
    cue({ kind: 'dropped', piece: played.piece, joined, isHome: isHome(piece) });
    if (state.pieces.every(isHome))
      cue({ kind: 'solved', slips: Math.max(0, state.moves - state.par) });
    else if (!wasFramed && isFramed(state)) cue({ kind: 'framed' });
    return true;
  },
  undoable: () => true,
  status({ pieces, moves: made, par }) {
    const score = POINTS_A_PIECE * pieces.filter(isHome).length;
    if (!pieces.every(isHome)) return { phase: 'waiting', score };
    return {
      phase: 'won',
      score: score + Math.round((score * par) / Math.max(made, pieces.length)),
    };
  },
};
