/** Games played out at random, which show whose each point is likely to be. */
import { at, type Rng } from '@playloft/engine/rules';
import { EMPTY, Goban } from './goban';

export interface Outlook {
  /** By point: from 1 if it always ended as Black's, to -1 if always White's. */
  owners: number[];
  /** By point: the mean lead of the side to move in the games in which it played there first. */
  leads: number[];
  lead: number;
}

const ALERTNESS = 0.9;

/** Takes a chain that the last stone left in atari, or runs from the atari that it gave. */
function urgentAnswer(goban: Goban, last: number, side: number): number {
  if (goban.stones[last] === EMPTY) return -1;
  const capture = goban.lastLiberty(last);
  if (capture >= 0) return capture;
  for (const next of at(goban.lattice.beside, last)) {
    const escape = goban.stones[next] === side ? goban.lastLiberty(next) : -1;
    if (
      escape >= 0 &&
      at(goban.lattice.beside, escape).filter((point) => goban.stones[point] === EMPTY).length > 1
    )
      return escape;
  }
  return -1;
}

function playOut(goban: Goban, first: number, firstBy: Int8Array, rng: Rng): void {
  const open = goban.lattice.points.filter((point) => goban.stones[point] === EMPTY);
  let [side, last, ko, passes] = [first, -1, -1, 0];
  const isFit = (point: number): boolean =>
    point !== ko && !goban.isEye(point, side) && goban.canPlace(point, side);
  for (let left = 3 * goban.stones.length; left > 0 && passes < 2; left -= 1, side = 1 - side) {
    const urgent = last >= 0 && rng.chance(ALERTNESS) ? urgentAnswer(goban, last, side) : -1;
    let place = urgent >= 0 && isFit(urgent) ? open.indexOf(urgent) : -1;
    const start = Math.floor(rng.next() * open.length);
    for (let step = 0; place < 0 && step < open.length; step += 1)
      if (isFit(at(open, (start + step) % open.length))) place = (start + step) % open.length;
    passes = place < 0 ? passes + 1 : 0;
    last = open[place] ?? -1;
    ko = -1;
    if (place < 0) continue;
    open[place] = at(open, open.length - 1);
    open.pop();
    if (firstBy[last] === EMPTY) firstBy[last] = side;
    const captured = goban.place(last, side);
    if (captured.length === 1 && goban.lastLiberty(last) >= 0) ko = at(captured, 0);
    for (const point of captured) open.push(point);
  }
}

export function outlookOf(
  stones: readonly number[],
  side: number,
  games: number,
  rng: Rng,
): Outlook {
  const [start, goban] = [new Goban(stones), new Goban(stones)];
  const { points, beside } = goban.lattice;
  const [owners, leads, tries] = [points.map(() => 0), points.map(() => 0), points.map(() => 0)];
  const firstBy = new Int8Array(points.length);
  let total = 0;
  for (let game = 0; game < games; game += 1) {
    goban.copyFrom(start);
    playOut(goban, side, firstBy.fill(EMPTY), rng);
    let lead = 0;
    for (const point of points) {
      const owner =
        goban.stones[point] === EMPTY
          ? goban.stones[at(at(beside, point), 0)]
          : goban.stones[point];
      owners[point] = at(owners, point) + (owner === 0 ? 1 : -1) / games;
      lead += owner === side ? 1 : -1;
    }
    total += lead;
    for (const point of points) {
      if (firstBy[point] !== side) continue;
      leads[point] = at(leads, point) + lead;
      tries[point] = at(tries, point) + 1;
    }
  }
  const lead = total / games;
  // A point that was seldom tried is taken to be ordinary.
  return {
    owners,
    lead,
    leads: leads.map((gained, point) => (gained + 6 * lead) / (at(tries, point) + 6)),
  };
}
