/**
 * Fits the worth of each feature that the chess champion sees, so that her opinion of quiet
 * positions comes near Stockfish's. New weights change her moves, and so end her stored runs.
 */
import { writeFile } from 'node:fs/promises';
import { at, createRng, range } from '@playloft/engine/rules';
import { createSurvey, FEATURE_COUNT, FULL_PHASE, survey } from '../src/chess/champion/features';
import { playPly, setUp } from '../src/chess/match';
import { isInCheck, legalPlies } from '../src/chess/plies';
import {
  OPENING,
  pieceOn,
  type Ply,
  type Position,
  promotionOf,
  toOf,
} from '../src/chess/position';
import { gameFile } from './folders';
import { startStockfish } from './stockfish';

const POSITIONS = 150_000;
const DEPTH = 7;
const RANDOM_OPENING_PLIES = 4;
/** Slips lead to the uneven positions that people reach, and Stockfish alone would not. */
const SLIPS = 0.06;
const MOST_PLIES = 170;
const DECIDED = 1100;
/** A lead of this much is taken for odds of e to 1. */
const ODDS_UNIT = 330;
const PASSES = 40;
const BATCHES = 75;
const FIRST_STEP = 5;
/** Draws the weights of rare features towards nothing. */
const SHRINKAGE = 1e-5;

interface Sample {
  found: Int16Array;
  /** How much of a middle game it is, from 0 to 1. */
  earliness: number;
  /** White's. */
  chance: number;
}

const chanceAt = (worth: number): number => 1 / (1 + Math.exp(-worth / ODDS_UNIT));
const rng = createRng(1);

function sampleOf(position: Position, worth: number): Sample {
  const { found, count, phase } = survey(position, createSurvey());
  const chance = chanceAt(worth * position.side);
  return { found: found.slice(0, count), earliness: phase / FULL_PHASE, chance };
}

async function gather(): Promise<Sample[]> {
  const stockfish = startStockfish();
  const samples: Sample[] = [];
  while (samples.length < POSITIONS) {
    const game = setUp(OPENING);
    const { position } = game;
    const plies: Ply[] = [];
    while (!game.ending && plies.length < MOST_PLIES) {
      const { ply, worth } = await stockfish.ask(position, plies, DEPTH);
      if (Math.abs(worth) > DECIDED) break;
      const isQuiet = !isInCheck(position) && !pieceOn(position, toOf(ply)) && !promotionOf(ply);
      if (isQuiet) samples.push(sampleOf(position, worth));
      const slips = plies.length < RANDOM_OPENING_PLIES || rng.chance(SLIPS);
      plies.push(slips ? rng.pick(legalPlies(position)) : ply);
      playPly(game, at(plies, plies.length - 1), { cue() {} });
    }
  }
  stockfish.quit();
  return samples;
}

/** Of the squared error in the chances. Each feature has an early weight, and then a late one. */
function slopesOf(weights: Float64Array, batch: Sample[]): Float64Array {
  const slopes = weights.map((weight) => SHRINKAGE * weight);
  for (const { found, earliness, chance } of batch) {
    let worth = 0;
    for (const signed of found) {
      const early = weights[2 * Math.abs(signed)] ?? 0;
      const late = weights[2 * Math.abs(signed) + 1] ?? 0;
      worth += Math.sign(signed) * (late + (early - late) * earliness);
    }
    const guess = chanceAt(worth);
    const slope = ((guess - chance) * guess * (1 - guess) * ODDS_UNIT) / batch.length;
    for (const signed of found) {
      const index = 2 * Math.abs(signed);
      slopes[index] = (slopes[index] ?? 0) + Math.sign(signed) * slope * earliness;
      slopes[index + 1] = (slopes[index + 1] ?? 0) + Math.sign(signed) * slope * (1 - earliness);
    }
  }
  return slopes;
}

/** By RMSProp, with a step that shrinks to nothing. */
function fit(samples: Sample[]): number[] {
  const batches = range(BATCHES).map((turn) =>
    samples.filter((_, index) => index % BATCHES === turn),
  );
  let weights = new Float64Array(2 * FEATURE_COUNT);
  let squares = weights.map(() => 1e-4);
  for (const pass of range(PASSES)) {
    const step = FIRST_STEP * (1 - pass / PASSES) ** 2;
    for (const batch of batches) {
      const slopes = slopesOf(weights, batch);
      const slopeAt = (index: number): number => slopes[index] ?? 0;
      squares = squares.map((square, index) => 0.98 * square + 0.02 * slopeAt(index) ** 2);
      weights = weights.map(
        (weight, index) =>
          weight - (step * slopeAt(index)) / Math.sqrt((squares[index] ?? 0) + 1e-7),
      );
    }
  }
  return [...weights].map(Math.round);
}

await writeFile(gameFile('chess', 'champion/weights.json'), JSON.stringify(fit(await gather())));
