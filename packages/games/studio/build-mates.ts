/** `npm run mates` has the chess rivals play, and keeps the forced mates that came up. */
import { writeFileSync } from 'node:fs';
import { at, createRng, range } from '@playloft/engine/rules';
import { notationOf } from '../src/chess/laws';
import { playPly, setUp } from '../src/chess/match';
import { forcesMate, hasMate } from '../src/chess/mates';
import { bestPly } from '../src/chess/opponent';
import { copyOf, isInCheck, legalPlies } from '../src/chess/plies';
import { LETTERS, OPENING, pieceOn, type Position, RANK, WHITE } from '../src/chess/position';
import { RIVALS } from '../src/chess/rivals';
import { gameFile } from './folders';

const WANTED = [50, 100, 50];
const MOST_PLIES = 90;

/** Castling and en passant are left out, since a diagram does not show them. */
function fenOf(position: Position): string {
  const ranks = range(8).map((row) =>
    range(8)
      .map((file) => {
        const piece = pieceOn(position, (7 - row) * RANK + file);
        return piece > 0 ? LETTERS.charAt(piece) : LETTERS.charAt(-piece).toLowerCase();
      })
      .join('')
      .replace(/ +/g, (gap) => String(gap.length)),
  );
  return `${ranks.join('/')} w`;
}

/** The positions in which White was to move, the last first. None unless White won. */
function winningPositions(seed: number): Position[] {
  const [rng, played, positions] = [createRng(seed), setUp(OPENING), Array<Position>()];
  while (!played.ending && played.notation.length < MOST_PLIES) {
    const isWhite = played.position.side === WHITE;
    if (isWhite) positions.unshift(copyOf(played.position));
    playPly(played, bestPly(played, rng, isWhite ? RIVALS.expert : RIVALS.club), { cue() {} });
  }
  return played.ending === 'checkmate' && played.position.side !== WHITE ? positions : [];
}

function puzzleFrom(found: Position, moves: number): string | undefined {
  const { position } = setUp(fenOf(found));
  if (isInCheck(position) || (moves > 1 && hasMate(position, moves - 1))) return undefined;
  const keys = legalPlies(position).filter((ply) => forcesMate(position, ply, moves));
  return keys.length === 1 ? `${fenOf(position)} ${notationOf(position, at(keys, 0))}` : undefined;
}

const bank = WANTED.map((): string[] => []);
const isShort = (index: number): boolean => at(bank, index).length < at(WANTED, index);
for (let seed = 0; range(WANTED.length).some(isShort); seed += 1) {
  const positions = winningPositions(seed);
  // One from a game, so that no puzzle is the end of another.
  for (const index of [2, 1, 0].filter(isShort)) {
    const puzzle = positions[index] && puzzleFrom(at(positions, index), index + 1);
    if (puzzle && at(bank, index).push(puzzle)) break;
  }
}
writeFileSync(gameFile('chess', 'puzzles.json'), `${JSON.stringify(bank, null, 2)}\n`);
