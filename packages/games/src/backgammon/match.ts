/** Backgammon with no doubling cube: one game, or a match to five points. Each step of a man is a move. */
import { at, type MoveOf, moves, type Rng } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import {
  afterStep,
  BAR,
  borneOff,
  hitsWith,
  legalSteps,
  MEN,
  type Men,
  openingMen,
  stakeAgainst,
  type Step,
  without,
} from './men';

export interface Position {
  side: number;
  men: Men;
  /** As they fell, and the pips that are still to be played. */
  thrown: number[];
  dice: number[];
  /** `between` shows a finished game of a match. `throwing` is only ever foreseen. */
  stage: 'opening' | 'throw' | 'throwing' | 'move' | 'between';
  /** The steps of the present or the last turn. */
  turn: { side: number; steps: Step[]; isBlocked: boolean };
  points: number[];
  target: number;
}

const move = moves.union([
  moves.fields({ roll: moves.literal(true) }),
  moves.fields({ from: moves.int(0, BAR), pips: moves.int(1, 6) }),
]);

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = Pick<RivalOptions, 'opponent'> & { length: 'game' | 'match' };
type Happening =
  | { kind: 'threw'; isBlocked: boolean }
  | ({ kind: 'stepped'; side: number; hits: boolean } & Step)
  | { kind: 'won'; stake: number };
export type Cue = Seated<Happening>;

const TARGETS = { game: 1, match: 5 };

function endTurnIfDone(position: Position): void {
  if (legalSteps(position.men, position.side, position.dice).length > 0) return;
  position.turn.isBlocked = position.dice.length > 0;
  Object.assign(position, { side: 1 - position.side, stage: 'throw', dice: [] });
}

/** A game opens with one die each, and the higher plays both. */
function roll(position: Position, rng: Rng): void {
  const isOpening = position.stage !== 'throw';
  const first = rng.int(1, 6);
  const second = isOpening ? ((first + rng.int(0, 4)) % 6) + 1 : rng.int(1, 6);
  if (isOpening) Object.assign(position, { men: openingMen(), side: Number(second > first) });
  position.thrown = [first, second];
  position.dice = first === second ? [first, first, first, first] : [first, second];
  position.stage = 'move';
  position.turn = { side: position.side, steps: [], isBlocked: false };
  endTurnIfDone(position);
}

function step(position: Position, { from, pips }: Step, cue: (cue: Happening) => void): boolean {
  const { men, side, dice, points } = position;
  if (!legalSteps(men, side, dice).some((one) => one.from === from && one.pips === pips))
    return false;
  position.men = afterStep(men, side, { from, pips });
  position.dice = without(dice, pips);
  position.turn.steps.push({ from, pips });
  cue({ kind: 'stepped', side, from, pips, hits: hitsWith(men, side, { from, pips }) });
  if (borneOff(at(position.men, side)) < MEN) {
    endTurnIfDone(position);
    return true;
  }
  const stake = stakeAgainst(at(position.men, 1 - side));
  points[side] = at(points, side) + stake;
  Object.assign(position, { stage: 'between', dice: [], side: 0 });
  cue({ kind: 'won', stake });
  return true;
}

const turns = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ length }) => ({
    side: 0,
    men: openingMen(),
    thrown: [6, 5],
    dice: [],
    stage: 'opening',
    turn: { side: 0, steps: [], isBlocked: false },
    points: [0, 0],
    target: TARGETS[length],
  }),
  legal: ({ stage, men, side, dice }) =>
    stage === 'move' ? legalSteps(men, side, dice) : [{ roll: true }],
  play(position, chosen, cue, rng) {
    if ('from' in chosen) return position.stage === 'move' && step(position, chosen, cue);
    if (position.stage === 'move') return false;
    roll(position, rng);
    cue({ kind: 'threw', isBlocked: position.turn.isBlocked });
    return true;
  },
  results: ({ points, target }) => (Math.max(...points) >= target ? points : undefined),
});

export const match: typeof turns = {
  ...turns,
  foresee: (seen) => ({ ...seen, position: { ...seen.position, stage: 'throwing' } }),
};
