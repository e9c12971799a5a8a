/** Imagines a few lines into the bottles, takes the best, and then misses by as much as its hands do. */
import {
  at,
  clamp,
  clone,
  maxBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
} from '@playloft/engine/rules';
import { BACK_ROW, bowl, glide, thrown } from './lane';
import { isSpent, type Move, racksOf, type State } from './match';
import { rivalAt, shakinessAt, type Style } from './rivals';

const HANDS: Record<Strength, { miss: number; bends: number[] }> = {
  easy: { miss: 66, bends: [0] },
  medium: { miss: 32, bends: [-40, 40] },
  hard: { miss: 14, bends: [-70, 70] },
};
/** To either side of the front bottle. */
const OFFSETS = [0.26, -0.26, 0.52, -0.52];

const IMAGINED_TICKS = 20;

/** The aim that brings a ball to a point. */
function aimedAt(state: State, x: number, y: number, bend: number, power: number): Move {
  const place = clamp(Math.round(30 * x - 0.45 * bend), -100, 100);
  const move = { place, aim: 0, power, bend };
  for (const _ of range(4)) {
    const ball = thrown(move);
    while (ball.y < y && !ball.isGuttered) glide(ball, state, 1 / 60);
    move.aim =
      clamp(Math.round(move.aim + ((x - ball.x) * 100) / (0.085 * BACK_ROW)), -100, 100) + 0;
  }
  return { ...move, place: place + 0 };
}

function felledBy(state: State, move: Move): number {
  const deck = { ...state, bottles: clone(state.bottles) };
  const ball = thrown(move);
  for (let [ticks, after] = [0, 0]; after < IMAGINED_TICKS; ticks += 1) {
    bowl(deck, ball, 0);
    if (isSpent(ball, ticks)) after += 1;
  }
  return deck.bottles.filter(({ down }) => down !== null).length;
}

export function deliveryOf(state: State, strength: Strength, style: Style, rng: Rng): Move {
  const { level, frame, sheets, turn } = state;
  const hands = HANDS[strength];
  const moment = {
    isFirstBall: !at(sheets, turn)[frame],
    lateness: frame / (racksOf(state).length - 1),
  };
  const miss = hands.miss * style.nerves(moment) * shakinessAt(level);
  const bends = style.bend === undefined ? hands.bends : [...new Set([style.bend, -style.bend])];
  const { x, y } = maxBy(state.bottles, (bottle) => -bottle.y) ?? at(state.bottles, 0);
  const offsets =
    state.bottles.length < 4
      ? [0, ...OFFSETS.slice(2)]
      : OFFSETS.slice(0, state.bottles.length === 10 ? 2 : 4);
  const lines = offsets.flatMap((offset) =>
    bends.map((bend) => aimedAt(state, x + offset, y, bend, style.power)),
  );
  const best = maxBy(lines, (line) => felledBy(state, line)) ?? at(lines, 0);
  return {
    ...best,
    aim: clamp(Math.round(best.aim + miss * (rng.next() - rng.next())), -100, 100) + 0,
  };
}

export const opponent: Opponent<State, Move> = (state, strength, rng) =>
  deliveryOf(state, strength, rivalAt(state.level, state.turn), rng);
