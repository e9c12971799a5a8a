/** A Go board that keeps its chains and their liberties up to date, quickly enough for random playouts. */
import { at, cellsAround, range, SIDES_AND_CORNERS } from '@playloft/engine/rules';

export const EMPTY = -1;

export interface Lattice {
  size: number;
  points: number[];
  beside: number[][];
  aslant: number[][];
}

function latticeFor(size: number): Lattice {
  const [grid, points] = [{ columns: size, rows: size }, range(size * size)];
  const corners = SIDES_AND_CORNERS.filter(([across, down]) => across !== 0 && down !== 0);
  return {
    size,
    points,
    beside: points.map((point) => cellsAround(grid, point)),
    aslant: points.map((point) => cellsAround(grid, point, corners)),
  };
}

const LATTICES = new Map([7, 9, 13].map((size) => [size * size, latticeFor(size)]));

export function latticeOf(stones: ArrayLike<number>): Lattice {
  return LATTICES.get(stones.length) ?? latticeFor(Math.sqrt(stones.length));
}

/** The parts of `cells`, each with an entry for every point. */
const [HEAD, NEXT, LIBERTIES, SUM, SQUARES] = [0, 1, 2, 3, 4];
const PARTS = 5;

/**
 * A chain counts a liberty once for each stone beside it. With their sum and the sum of their
 * squares, that is enough to tell when all are the same point, which is atari.
 */
export class Goban {
  readonly lattice: Lattice;
  readonly stones: Int8Array;
  private readonly cells: Int32Array;

  constructor(from: readonly number[]) {
    this.lattice = latticeOf(from);
    this.stones = new Int8Array(from.length).fill(EMPTY);
    this.cells = new Int32Array(PARTS * from.length);
    from.forEach((side, point) => side !== EMPTY && this.add(point, side));
  }

  copyFrom({ stones, cells }: Goban): void {
    this.stones.set(stones);
    this.cells.set(cells);
  }

  private get(point: number, part: number): number {
    return this.cells[PARTS * point + part] ?? 0;
  }

  private set(point: number, part: number, value: number): void {
    this.cells[PARTS * point + part] = value;
  }

  private breathe(stone: number, liberty: number, way: 1 | -1): void {
    const head = this.get(stone, HEAD);
    this.set(head, LIBERTIES, this.get(head, LIBERTIES) + way);
    this.set(head, SUM, this.get(head, SUM) + way * liberty);
    this.set(head, SQUARES, this.get(head, SQUARES) + way * liberty * liberty);
  }

  private join(head: number, other: number): void {
    for (const part of [LIBERTIES, SUM, SQUARES])
      this.set(head, part, this.get(head, part) + this.get(other, part));
    for (let stone = other; this.get(stone, HEAD) !== head; stone = this.get(stone, NEXT))
      this.set(stone, HEAD, head);
    const after = this.get(head, NEXT);
    this.set(head, NEXT, this.get(other, NEXT));
    this.set(other, NEXT, after);
  }

  private add(point: number, side: number): void {
    this.stones[point] = side;
    this.cells.fill(0, PARTS * point, PARTS * (point + 1));
    this.set(point, HEAD, point);
    this.set(point, NEXT, point);
    for (const next of at(this.lattice.beside, point)) {
      if (this.stones[next] === EMPTY) this.breathe(point, next, 1);
      else this.breathe(next, point, -1);
    }
    for (const next of at(this.lattice.beside, point)) {
      const [theirs, ours] = [this.get(next, HEAD), this.get(point, HEAD)];
      if (this.stones[next] === side && theirs !== ours) this.join(theirs, ours);
    }
  }

  chainAt(point: number): number[] {
    const chain = [point];
    for (let stone = this.get(point, NEXT); stone !== point; stone = this.get(stone, NEXT))
      chain.push(stone);
    return chain;
  }

  /** The only liberty of a stone's chain, or -1 if it has more. */
  lastLiberty(stone: number): number {
    const head = this.get(stone, HEAD);
    const [count, total] = [this.get(head, LIBERTIES), this.get(head, SUM)];
    return count * this.get(head, SQUARES) === total * total ? total / count : -1;
  }

  /** It is empty, and a stone there would have a liberty or capture. */
  canPlace(point: number, side: number): boolean {
    if (this.stones[point] !== EMPTY) return false;
    for (const next of at(this.lattice.beside, point)) {
      const held = this.stones[next];
      if (held === EMPTY || (held === side) === (this.lastLiberty(next) === -1)) return true;
    }
    return false;
  }

  /** The stones that a move would capture. */
  preyOf(point: number, side: number): number[] {
    const doomed = at(this.lattice.beside, point).filter(
      (next) => this.stones[next] === 1 - side && this.lastLiberty(next) === point,
    );
    return [...new Set(doomed.flatMap((stone) => this.chainAt(stone)))];
  }

  /** Gives the stones that it captures. */
  place(point: number, side: number): number[] {
    const captured: number[] = [];
    this.add(point, side);
    for (const next of at(this.lattice.beside, point)) {
      if (this.stones[next] !== 1 - side || this.get(this.get(next, HEAD), LIBERTIES) > 0) continue;
      const chain = this.chainAt(next);
      for (const stone of chain) this.stones[stone] = EMPTY;
      for (const stone of chain)
        for (const freed of at(this.lattice.beside, stone))
          if (this.stones[freed] !== EMPTY) this.breathe(freed, stone, 1);
      captured.push(...chain);
    }
    return captured;
  }

  /** A point that a side should never fill. */
  isEye(point: number, side: number): boolean {
    for (const next of at(this.lattice.beside, point)) if (this.stones[next] !== side) return false;
    const corners = at(this.lattice.aslant, point);
    let lost = corners.length < 4 ? 1 : 0;
    for (const corner of corners) lost += Number(this.stones[corner] === 1 - side);
    return lost < 2;
  }
}
