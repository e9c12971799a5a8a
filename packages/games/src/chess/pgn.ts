/** Games in Portable Game Notation, out and in. */
import { plyWritten } from './laws';
import { isDecisive, type Played, playPly, setUp } from './match';
import { copyOf } from './plies';
import { KING, OPENING, type Position, WHITE } from './position';

export const MOST_CHARACTERS = 100_000;
const MOST_PLIES = 1200;
const RESULT = /^(1-0|0-1|1\/2-1\/2|½-½|\*)$/;

export interface Score {
  /** Its FEN. */
  start: string;
  /** Each position in turn, the first included. */
  boards: Played[];
}

export type Fault =
  | { fault: 'long' | 'empty' | 'position' }
  | { fault: 'move'; written: string; number: number };

function isSound({ board }: Position): boolean {
  return [KING, -KING].every((king) => board.filter((piece) => piece === king).length === 1);
}

export function scoreOf(notation: readonly string[], start = OPENING): Score | Fault {
  const played = setUp(start);
  if (!isSound(played.position)) return { fault: 'position' };
  const snapshot = (): Played => ({
    ...played,
    position: copyOf(played.position),
    notation: [...played.notation],
    seen: [...played.seen],
  });
  const boards = [snapshot()];
  for (const [turn, written] of notation.entries()) {
    const ply = plyWritten(played.position, written);
    if (ply === undefined) return { fault: 'move', written, number: 1 + Math.floor(turn / 2) };
    playPly(played, ply, { cue() {} });
    boards.push(snapshot());
  }
  return { start, boards };
}

function withoutVariations(moves: string): string {
  let depth = 0;
  return moves.replace(/[()]|[^()]+/g, (part) => {
    depth += Number(part === '(') - Number(part === ')');
    return depth === 0 && part !== ')' ? part : ' ';
  });
}

/** The main line of the first game in the text. */
export function readPgn(pgn: string): Score | Fault {
  if (pgn.length > MOST_CHARACTERS) return { fault: 'long' };
  const bare = pgn.replace(/\{[^}]*\}?|;.*|^%.*|\[[^\]]*\]?/gm, (part) =>
    part.startsWith('[FEN') ? part : ' ',
  );
  const words = withoutVariations(bare.replace(/\[FEN[^\]]*\]?/g, ' '))
    .replace(/[–—]/g, '-')
    .replace(/\d+\s*(\.+|…)|\$\d+|e\.p\./g, ' ')
    .split(/\s+/)
    .filter((word) => /[^.!?+=-]/.test(word));
  const end = words.findIndex((word) => RESULT.test(word));
  const notation = end < 0 ? words : words.slice(0, end);
  if (notation.length === 0) return { fault: 'empty' };
  if (notation.length > MOST_PLIES) return { fault: 'long' };
  const fen = /^\s*\[FEN\s+"([^"]+)"/.exec(bare)?.[1];
  return scoreOf(notation, fen);
}

export function writePgn({ start, boards }: Score): string {
  const { notation = [], ending = null, position } = boards.at(-1) ?? {};
  const winner = position?.side === WHITE ? '0-1' : '1-0';
  const result = isDecisive(ending) ? winner : ending ? '1/2-1/2' : '*';
  const skipped = Number(boards[0]?.position.side !== WHITE);
  const moves = notation.map((move, turn) => {
    const number = 1 + Math.floor((turn + skipped) / 2);
    if ((turn + skipped) % 2 === 0) return `${number}. ${move}`;
    return turn === 0 ? `${number}... ${move}` : move;
  });
  // oxlint-disable-next-line words/translated -- the format's own tags
  const roster = ['Event', 'Site', 'Date', 'Round', 'White', 'Black'].map(
    (tag) => `[${tag} "${tag === 'Date' ? '????.??.??' : '?'}"]`,
  );
  const setting = start === OPENING ? [] : ['[SetUp "1"]', `[FEN "${start}"]`];
  const lines = [...moves, result].join(' ').match(/\S.{0,78}(?= |$)/g) ?? [];
  return [...roster, `[Result "${result}"]`, ...setting, '', ...lines, ''].join('\n');
}
