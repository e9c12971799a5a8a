/** Things in the gardens that tell how many cats are on some squares. */
import { range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';

export interface Ornament {
  kind: keyof typeof FIRST_LEVEL;
  /** The square that it takes up. A rug takes up none. */
  stand: number | null;
  cells: number[];
  cats: number;
}

export const FIRST_LEVEL = { bowl: 6, rug: 11, mouse: 16 };
export const LESSONS = {
  bowl: t('Two cats touch the fish bowl'),
  rug: t('Just one cat sits on the rug'),
  mouse: t('The mouse counts the cats on its diagonals'),
};

/** The newest kind, and on every other level the one before it too. */
export function ornamentsFor(
  level: number,
  size: number,
  thrones: readonly number[],
  rng: Rng,
): Ornament[] {
  const squares = range(size * size);
  const lawn = squares.filter((cell) => !thrones.includes(cell));
  function around(
    kind: Ornament['kind'],
    from: number,
    reaches: (across: number, down: number) => boolean,
  ): Ornament {
    const cells = squares.filter((cell) =>
      reaches((cell % size) - (from % size), Math.floor(cell / size) - Math.floor(from / size)),
    );
    const cats = cells.filter((cell) => thrones.includes(cell)).length;
    return { kind, stand: kind === 'rug' ? null : from, cells, cats };
  }
  const choices = [
    lawn
      .map((cell) => around('bowl', cell, (x, y) => x * x + y * y <= 2))
      .filter(({ cats }) => cats === 2),
    squares
      .map((cell) => around('rug', cell, (x, y) => Math.abs(x) <= 1 && (y === 0 || y === 1)))
      .filter(({ cells, cats }) => cells.length === 6 && cats === 1),
    lawn
      .map((cell) => around('mouse', cell, (x, y) => x * x === y * y))
      .filter(({ cats }) => cats > 0),
  ].filter(([first]) => first && level >= FIRST_LEVEL[first.kind]);
  const ornaments: Ornament[] = [];
  for (const ofAKind of choices.slice(level % 2 === 0 ? -2 : -1))
    ornaments.push(
      rng.pick(ofAKind.filter(({ stand }) => ornaments.every((other) => other.stand !== stand))),
    );
  return ornaments;
}
