/** `npm run sacrifices` has weak players play checkers, and keeps the sacrifices that they missed. */
import { writeFileSync } from 'node:fs';
import { at, createRng, maxBy, sum } from '@playloft/engine/rules';
import { MARKS } from '../src/checkers/drill';
import { board } from '../src/checkers/plies';
import { darkSquaresOf, opening, type Ply, type Position } from '../src/checkers/position';
import { bestPly } from '../src/kits/duel/search';
import { gameFile } from './folders';

const EACH_GRADE = 40;
const MOST_MOVES = 4;

const leadIn = ({ squares }: Position): number => sum(squares.map(Math.sign));
const canCapture = (position: Position): boolean =>
  board.plies(position).some((ply) => board.isForcing(ply, position));

/** Every line in which each of White's moves is its only one, and a capture, until all is quiet. */
function forcedLines(position: Position, moves: number): { line: Ply[]; lead: number }[] {
  return board.plies(position).flatMap((ply) => {
    const next = board.after(position, ply);
    if (!canCapture(next)) return { line: [ply], lead: leadIn(next) };
    const replies = board.plies(next);
    if (moves === 1 || replies.length > 1) return [];
    const onward = forcedLines(board.after(next, at(replies, 0)), moves - 1);
    return onward.map(({ line, lead }) => ({ line: [ply, ...replies, ...line], lead }));
  });
}

/** The one line that wins material, if a deep search agrees with each of Red's moves in it. */
function shotFrom(position: Position): Ply[] | undefined {
  const gains = forcedLines(position, MOST_MOVES).filter(({ lead }) => lead > leadIn(position));
  const { line = [] } = maxBy(gains, ({ lead }) => lead) ?? {};
  if (canCapture(position) || gains.length !== 1) return undefined;
  let now = position;
  for (const ply of line) {
    if (bestPly(board, now, { depth: 6, whim: 0 }, createRng(0)).join() !== ply.join())
      return undefined;
    now = board.after(now, ply);
  }
  return line;
}

const bank: string[][] = [[], []];
for (let seed = 0; bank.some(({ length }) => length < EACH_GRADE); seed += 1) {
  const rng = createRng(seed);
  let position = opening();
  for (let turn = 0; turn < 50 && board.plies(position).length > 0; turn += 1) {
    const line = position.side > 0 && turn > 10 ? shotFrom(position) : undefined;
    const shelf = line && at(bank, Number(line.length > 3));
    if (shelf && shelf.length < EACH_GRADE) {
      const marks = darkSquaresOf(8).map((square) => MARKS[at(position.squares, square) + 2]);
      shelf.push([marks.join(''), ...line.map((ply) => ply.join('-'))].join(' '));
      break;
    }
    position = board.after(position, bestPly(board, position, { depth: 1, whim: 60 }, rng));
  }
}
writeFileSync(gameFile('checkers', 'shots.json'), `${JSON.stringify(bank, null, 2)}\n`);
