/** On one board the champion cannot be beaten. The others overlook forks, and the beginner threats too. */
import { at, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { search, type Searchable, type Skill, VICTORY } from '../kits/board/search';
import { DRAWN, EMPTY, LINES, mark, openBoards, openCells, threatsIn, winnerOf } from './grid';
import type { Move, Position, State } from './match';

const SKILLS: Record<Strength, Skill> = {
  easy: { depth: 1, positions: 100, whim: 60 },
  medium: { depth: 3, positions: 3000, whim: 25 },
  hard: { depth: 9, positions: 18_000, whim: 2 },
};
/** How often the beginner sees that she must block. */
const ALERTNESS = 0.55;
/** By how many small boards of a line are won, where the line can still be made. */
const LINE_WORTHS = [0, 30, 150, 0];
const PLACE_WORTHS = [3, 2, 3, 2, 4, 2, 3, 2, 3];
const FREE_CHOICE = 25;

function worthOf({ cells, owners }: Position, side: number): number {
  let worth = 0;
  for (const line of LINES) {
    let [won, isBlocked] = [0, false];
    for (const board of line) {
      won += Number(owners[board] === side);
      isBlocked ||= owners[board] === 1 - side || owners[board] === DRAWN;
    }
    if (!isBlocked) worth += at(LINE_WORTHS, won);
  }
  owners.forEach((owner, board) => {
    if (owner !== EMPTY) return;
    const hold =
      5 * Math.min(2, threatsIn(cells, side, 9 * board)) + Number(cells[9 * board + 4] === side);
    worth += hold * at(PLACE_WORTHS, board);
  });
  return worth;
}

export function searchable(from: Position): Searchable {
  const position = { ...from, cells: [...from.cells], owners: [...from.owners] };
  const earlier: (number | null)[] = [];
  const finalValue = (): number => (winnerOf(position) === DRAWN ? 0 : -VICTORY);
  return {
    finalValue,
    get side() {
      return position.side;
    },
    plies: () => openCells(position),
    make(cell) {
      earlier.push(position.last);
      mark(position, cell, position.side);
      position.side = 1 - position.side;
    },
    unmake() {
      const cell = position.last ?? 0;
      position.cells[cell] = EMPTY;
      position.owners[Math.floor(cell / 9)] = EMPTY;
      position.last = earlier.pop() ?? null;
      position.side = 1 - position.side;
    },
    value() {
      if (winnerOf(position) !== EMPTY) return finalValue();
      if (position.owners.length === 1) return 0;
      const freedom = openBoards(position).length > 1 ? FREE_CHOICE : 0;
      return worthOf(position, position.side) - worthOf(position, 1 - position.side) + freedom;
    },
  };
}

export function bestCell(position: Position, strength: Strength, rng: Rng): number {
  const isClassic = position.owners.length === 1;
  const skill = { ...SKILLS[strength] };
  if (strength === 'easy' && rng.chance(ALERTNESS)) skill.depth = 2;
  if (strength === 'hard' && isClassic) skill.positions = Infinity;
  return search(searchable(position), skill, rng).ply;
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) => ({
  cell: bestCell(position, strength, rng),
});
