import { at, clone, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { search, type Searchable, type Skill, VICTORY } from '../kits/board/search';
import {
  EMPTY,
  type Men,
  MILLS,
  NEIGHBOURS,
  NOWHERE,
  pliesOf,
  type Ply,
  POINTS,
  shift,
} from './board';
import { keyOf, type Move, type Position, type State } from './match';

const WORTH = { man: 100, freePoint: 7, twoOfThree: 9, mill: 12 };
const SKILLS: Record<Strength, Skill> = {
  easy: { depth: 1, positions: 100, whim: 90 },
  medium: { depth: 2, positions: 1500, whim: 22 },
  hard: { depth: 9, positions: 20_000, whim: 3 },
};

const codeOf = ({ from, to, take }: Ply): number => from | (to << 5) | (take << 10);
const plyOf = (code: number): Ply => ({ from: code & 31, to: (code >> 5) & 31, take: code >> 10 });

function valueOf({ points, left, side }: Men): number {
  if (at(left, side) < 3) return -VICTORY;
  let value = WORTH.man * (at(left, side) - at(left, 1 - side));
  for (const point of POINTS) {
    if (points[point] !== EMPTY) continue;
    for (const next of at(NEIGHBOURS, point))
      if (points[next] !== EMPTY)
        value += points[next] === side ? WORTH.freePoint : -WORTH.freePoint;
  }
  for (const mill of MILLS) {
    let balance = 0;
    for (const point of mill)
      if (points[point] !== EMPTY) balance += points[point] === side ? 1 : -1;
    if (Math.abs(balance) > 1)
      value += Math.sign(balance) * (Math.abs(balance) === 3 ? WORTH.mill : WORTH.twoOfThree);
  }
  return value;
}

export function searchable(position: Men): Searchable {
  const { side, points, inHand, left, mayFly } = position;
  const men = clone({ side, points, inHand, left, mayFly });
  const made: number[] = [];
  return {
    get side() {
      return men.side;
    },
    plies: () => pliesOf(men).map(codeOf),
    make(code) {
      made.push(code);
      shift(men, plyOf(code));
    },
    unmake: () => shift(men, plyOf(made.pop() ?? 0), -1),
    value: () => valueOf(men),
    finalValue: () => -VICTORY,
  };
}

export function bestPly(position: Position, strength: Strength, rng: Rng): Ply {
  const plies = pliesOf(position);
  // Whoever is ahead does not go back to where she has been.
  const isAhead = at(position.left, position.side) > at(position.left, 1 - position.side);
  const fresh = plies.filter((ply) => {
    const after = {
      ...position,
      points: [...position.points],
      inHand: [...position.inHand],
      left: [...position.left],
    };
    shift(after, ply);
    return !isAhead || ply.take !== NOWHERE || !position.seen.includes(keyOf(after));
  });
  const choices = (fresh.length > 0 ? fresh : plies).map(codeOf);
  return plyOf(search(searchable(position), SKILLS[strength], rng, choices).ply);
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) =>
  bestPly(position, strength, rng);
