/** The beginner grabs discs, as beginners do. The others play for room to move, and for corners. */
import { at, maxBy, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { type Finding, search, type Searchable, type Skill, VICTORY } from '../kits/board/search';
import { canPlay, CORNERS, countOf, EMPTY, flipsOf, playable, SQUARES } from './board';
import type { Move, Position, State } from './match';

const PASS = 64;
/** The worth of each square of one quarter of the board. */
const QUARTER = [
  [90, -12, 8, 4],
  [-12, -32, -3, -2],
  [8, -3, 1, 0],
  [4, -2, 0, 0],
];
const fold = (line: number): number => Math.min(line, 7 - line);
const WORTHS = SQUARES.map((square) => at(at(QUARTER, fold(square >> 3)), fold(square & 7)));
const BEST_FIRST = SQUARES.toSorted((one, other) => at(WORTHS, other) - at(WORTHS, one));
const WORTH_OF_A_MOVE = 7;
/** With this few squares left, the champion works the game out to its end. */
export const EXACT_EMPTIES = 11;

export const SKILLS: Record<Exclude<Strength, 'easy'>, Skill> = {
  medium: { depth: 2, positions: 2000, whim: 22 },
  hard: { depth: 8, positions: 16_000, whim: 2 },
};

export function cornerNear(square: number): number {
  return at(CORNERS, Number(square >= 32) * 2 + Number((square & 7) >= 4));
}

export function searchable(position: Position): Searchable {
  const squares = [...position.squares];
  const empties = BEST_FIRST.filter((square) => squares[square] === EMPTY);
  const sense = position.goal === 'most' ? 1 : -1;
  const made: { square: number; flips: number[] }[] = [];
  const board = {
    side: position.side,
    plies() {
      const own = playable(squares, board.side, empties);
      if (own.length > 0) return own;
      return empties.some((square) => canPlay(squares, square, 1 - board.side)) ? [PASS] : [];
    },
    make(square: number) {
      const flips = square === PASS ? [] : flipsOf(squares, square, board.side);
      if (square !== PASS) squares[square] = board.side;
      for (const flip of flips) squares[flip] = board.side;
      made.push({ square, flips });
      board.side = 1 - board.side;
    },
    unmake() {
      const { square, flips } = at(made, made.length - 1);
      made.pop();
      if (square !== PASS) squares[square] = EMPTY;
      for (const flip of flips) squares[flip] = board.side;
      board.side = 1 - board.side;
    },
    value() {
      let [room, holdings] = [0, 0];
      for (const square of SQUARES) {
        const held = squares[square];
        if (held === EMPTY) {
          room += Number(canPlay(squares, square, board.side));
          room -= Number(canPlay(squares, square, 1 - board.side));
          continue;
        }
        // The squares beside a corner are a danger only while it is empty.
        const usual = at(WORTHS, square);
        const worth = usual < -10 && squares[cornerNear(square)] !== EMPTY ? 8 : usual;
        holdings += held === board.side ? worth : -worth;
      }
      return WORTH_OF_A_MOVE * room + sense * holdings;
    },
    finalValue() {
      const lead = sense * (countOf(squares, board.side) - countOf(squares, 1 - board.side));
      return Math.sign(lead) * VICTORY + 100 * lead;
    },
  };
  return board;
}

export function think(position: Position, skill: Skill, rng: Rng): Finding {
  const board = searchable(position);
  if (skill !== SKILLS.hard || countOf(position.squares, EMPTY) > EXACT_EMPTIES)
    return search(board, skill, rng);
  return solve(board);
}

/** The best move and its final value, by trying every line. */
function solve(board: Searchable, floor = -Infinity, ceiling = Infinity): Finding {
  const plies = board.plies();
  let best = { ply: PASS, value: plies.length === 0 ? board.finalValue() : -Infinity };
  for (const ply of plies) {
    board.make(ply);
    const value = -solve(board, -ceiling, -Math.max(floor, best.value)).value;
    board.unmake();
    if (value > best.value) best = { ply, value };
    if (value >= ceiling) break;
  }
  return best;
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) => {
  if (strength !== 'easy') return { square: think(position, SKILLS[strength], rng).ply };
  const { squares, side, goal } = position;
  const appeal = (square: number): number =>
    (goal === 'most' ? 1 : -1) * flipsOf(squares, square, side).length + rng.range(0, 3);
  return { square: maxBy(playable(squares, side), appeal) ?? 0 };
};
