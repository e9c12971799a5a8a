/** The endless sky: in place of the roof's drop, two new rows push in from the top. */
import { range, type Rng } from '@playloft/engine/rules';
import { type Board, boardFrom, COLOR_LETTERS, COLUMNS, looseCells } from './board';

const SPECIALS = ['*', '#', '!'];
const WAVES_A_NOVELTY = 3;

export function missesAt(waves: number): number {
  return Math.max(2, 7 - Math.floor(waves / 4));
}

/** Every few waves bring another colour or special bubble, and at last ice. */
function twoRows(waves: number, rng: Rng): Board {
  const novelties = Math.floor(waves / WAVES_A_NOVELTY);
  const colors = COLOR_LETTERS.slice(0, 4 + Math.floor(novelties / 2)).split('');
  function mark(): string {
    if (novelties > 0 && rng.chance(0.07)) return rng.pick(SPECIALS.slice(0, novelties));
    const color = rng.pick(colors);
    return novelties > SPECIALS.length + 1 && rng.chance(0.15) ? color.toUpperCase() : color;
  }
  const plan = range(2).map(() => rng.pick(colors) + range(5).map(mark).join(''));
  return boardFrom(plan.join(' ')).slice(0, 2 * COLUMNS);
}

export function withWave(board: Board, waves: number, rng: Rng): Board {
  const pushed = [...twoRows(waves, rng), ...board.slice(0, -2 * COLUMNS)];
  const loose = looseCells(pushed);
  return pushed.map((bubble, cell) => (loose.includes(cell) ? null : bubble));
}
