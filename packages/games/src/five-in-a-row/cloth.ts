/** A position for searching, which keeps the worth of every point up to date as buttons come and go. */
import { at } from '@playloft/engine/rules';
import { type Searchable, VICTORY } from '../kits/board/search';
import { EMPTY, POINTS, RUNS, RUNS_THROUGH } from './lines';
import type { Position } from './match';

/** By a side's buttons in a run that the other side is not in. */
const WORTHS = [0, 1, 9, 60, 400, 0];
/** What one more would be worth to it, and to the side that would block. */
const ATTACK = [1, 6, 42, 320, 100_000, 0];
const DEFENCE = [0, 4, 28, 200, 10_000, 0];
const POINTS_TRIED = 7;

export class Cloth implements Searchable {
  side = 0;
  private readonly points = POINTS.map(() => EMPTY);
  private readonly counts = [new Int8Array(RUNS.length), new Int8Array(RUNS.length)] as const;
  /** By side: how much each point would do for it, and how many clear runs hold each count. */
  private readonly urges = [new Int32Array(POINTS.length), new Int32Array(POINTS.length)] as const;
  private readonly tallies = [new Int32Array(6), new Int32Array(6)] as const;
  private readonly played: number[] = [];

  constructor({ played }: Position) {
    RUNS.forEach((_, run) => this.weigh(run, 1));
    for (const point of played) this.make(point);
  }

  private weigh(run: number, sign: number): void {
    const first = this.counts[0][run] ?? 0;
    const second = this.counts[1][run] ?? 0;
    if (first > 0 && second > 0) return;
    const count = first + second;
    const tally = this.tallies[second > 0 ? 1 : 0];
    const own = this.urges[second > 0 ? 1 : 0];
    const other = this.urges[second > 0 ? 0 : 1];
    const attack = sign * (ATTACK[count] ?? 0);
    const defence = count === 0 ? attack : sign * (DEFENCE[count] ?? 0);
    tally[count] = (tally[count] ?? 0) + sign;
    for (const point of RUNS[run] ?? []) {
      own[point] = (own[point] ?? 0) + attack;
      other[point] = (other[point] ?? 0) + defence;
    }
  }

  private change(point: number, step: number): void {
    const counts = at(this.counts, this.side);
    for (const run of at(RUNS_THROUGH, point)) {
      this.weigh(run, -1);
      counts[run] = (counts[run] ?? 0) + step;
      this.weigh(run, 1);
    }
  }

  private has(side: number, count: number): boolean {
    return at(at(this.tallies, side), count) > 0;
  }

  make(point: number): void {
    this.points[point] = this.side;
    this.change(point, 1);
    this.played.push(point);
    this.side = 1 - this.side;
  }

  unmake(): void {
    const point = this.played.pop() ?? 0;
    this.side = 1 - this.side;
    this.points[point] = EMPTY;
    this.change(point, -1);
  }

  /** The most pressing first. With a four on the cloth there is only one. */
  mostUrgent(width: number, among = POINTS): number[] {
    const urges = at(this.urges, this.side);
    const most = this.has(0, 4) || this.has(1, 4) ? 1 : width;
    const best: number[] = [];
    for (const point of among) {
      if (this.points[point] !== EMPTY) continue;
      const urge = urges[point] ?? 0;
      if (best.length === most && urge <= (urges[best[most - 1] ?? 0] ?? 0)) continue;
      let place = best.length;
      while (place > 0 && (urges[best[place - 1] ?? 0] ?? 0) < urge) place -= 1;
      if (place < most) best.splice(place, 0, point);
      if (best.length > most) best.pop();
    }
    return best;
  }

  ownUrge(point: number): number {
    const [own, other] = [at(this.counts, this.side), at(this.counts, 1 - this.side)];
    const clear = at(RUNS_THROUGH, point).filter((run) => other[run] === 0);
    return clear.reduce((total, run) => total + at(ATTACK, at(own, run)), 0);
  }

  plies(): number[] {
    return this.has(1 - this.side, 5) ? [] : this.mostUrgent(POINTS_TRIED);
  }

  /** Only the block of a four. */
  sharpPlies(): number[] {
    return this.has(1 - this.side, 4) ? this.plies() : [];
  }

  value(): number {
    const [own, other] = [at(this.tallies, this.side), at(this.tallies, 1 - this.side)];
    if (this.has(1 - this.side, 5)) return -VICTORY;
    if (this.has(this.side, 4)) return VICTORY / 2;
    // She must block, so how she stands now means nothing.
    if (this.has(1 - this.side, 4)) return -VICTORY / 4;
    // The side to move turns its threes into fours first.
    return WORTHS.reduce(
      (total, worth, count) => total + worth * (2 * at(own, count) - at(other, count)),
      0,
    );
  }

  finalValue(): number {
    return this.has(1 - this.side, 5) ? -VICTORY : 0;
  }
}
