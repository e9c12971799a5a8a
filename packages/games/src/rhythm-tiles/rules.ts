import {
  at,
  clamp,
  type MoveOf,
  moves,
  range,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import { chartFor } from './chart';
import { chordNoteAt, scoreFor } from './score';
import { type Cue, LANES, type Options, type State, type Tile } from './state';

const move = moves.fields({ lane: moves.int(0, LANES - 1), isDown: moves.flag() });
export type Move = MoveOf<typeof move>;

export const LIVES = 9;
/** In ticks either side of a note. A tap that is not good, and within `fluffed`, spoils the tile. */
const WINDOWS = { perfect: 3, fluffed: 12, check: 18, jam: 4 };
const MOST_LAG = 12;
/** A held note may be let go this early. */
const RELEASE_TICKS = 10;
const POINTS = { perfect: 20, good: 10, held: 20, jammed: 10, stray: -20, life: 100 };
const REVIVAL = { streak: 40, jamNotes: 6 };
const STREAK_A_STEP = 12;
const MOST_MULTIPLIER = 4;

/** The window for a good note narrows from song to song. */
function goodTicksOf({ level }: State): number {
  return 9.6 - level * 0.2;
}

export function multiplierOf({ streak }: State): number {
  return Math.min(MOST_MULTIPLIER, 1 + Math.floor(streak / STREAK_A_STEP));
}

/** Which step of the jam a time is nearest to, if it falls within the jam. */
export function jamStepAt(level: number, ticks: number): number | undefined {
  const { jam, stepTicks } = scoreFor(level);
  const step = Math.round(ticks / stepTicks);
  return step >= jam.from && step < jam.to - 1 ? step : undefined;
}

function revive(state: State, by: 'jam' | 'streak', { cue }: World<Cue>): void {
  if (state.lives === LIVES) return;
  state.lives += 1;
  cue({ kind: 'revived', by });
}

function miss(state: State, tile: Tile, { cue }: World<Cue>): void {
  tile.fate = 'missed';
  if (tile.kind === 'check') return;
  state.streak = 0;
  state.lives -= 1;
  cue({ kind: 'missed', lane: tile.lane });
}

/** Her lag is the middle one of her checks, once there are enough of them to tell. */
function check(state: State, tile: Tile, { cue }: World<Cue>): void {
  tile.fate = 'sung';
  state.checks = [...state.checks, state.clock - tile.at].sort((one, other) => one - other);
  const { checks } = state;
  const middle = (at(checks, (checks.length - 1) >> 1) + at(checks, checks.length >> 1)) / 2;
  if (checks.length > 2) state.lag = clamp(middle, -MOST_LAG / 3, MOST_LAG);
  cue({ kind: 'checked', lane: tile.lane, pitch: tile.pitch });
}

function sing(state: State, tile: Tile, error: number, world: World<Cue>): void {
  const grade = Math.abs(error) <= WINDOWS.perfect ? 'perfect' : 'good';
  tile.fate = tile.until > tile.at ? 'held' : 'sung';
  state.streak += 1;
  state.bestStreak = Math.max(state.bestStreak, state.streak);
  state.perfects += Number(grade === 'perfect');
  state.points += POINTS[grade] * multiplierOf(state);
  world.cue({
    kind: 'sung',
    lane: tile.lane,
    pitch: tile.pitch,
    ticks: tile.until - tile.at,
    grade,
    isLate: error > 0,
    streak: state.streak,
  });
  if (state.streak % REVIVAL.streak === 0) revive(state, 'streak', world);
}

/** Any cat may sing on any step, once. The same cat twice running earns nothing. */
function improvise(state: State, lane: number, step: number, world: World<Cue>): void {
  const score = scoreFor(state.level);
  const isOnBeat = Math.abs(state.clock - state.lag - step * score.stepTicks) <= WINDOWS.jam;
  const counts = isOnBeat && step !== state.jam.step && lane !== state.jam.lane;
  const pitch = chordNoteAt(score, step, lane);
  state.jam = { step, lane, notes: state.jam.notes + Number(counts) };
  world.cue({ kind: counts ? 'jammed' : 'checked', lane, pitch });
  if (!counts) return;
  state.points += POINTS.jammed * multiplierOf(state);
  if (state.jam.notes % REVIVAL.jamNotes === 0) revive(state, 'jam', world);
}

function strike(state: State, lane: number, world: World<Cue>): void {
  const now = state.clock - state.lag;
  const tile = state.tiles.find((one) => one.lane === lane && one.fate === 'coming');
  const error = tile ? now - tile.at : Infinity;
  const jamStep = jamStepAt(state.level, now);
  const isWarmingUp = now < at(state.tiles, LANES).at - 2 * WINDOWS.fluffed;
  if (tile?.kind === 'check' && Math.abs(error) <= WINDOWS.check) check(state, tile, world);
  else if (tile && Math.abs(error) <= goodTicksOf(state)) sing(state, tile, error, world);
  else if (jamStep !== undefined) improvise(state, lane, jamStep, world);
  else if (tile && Math.abs(error) <= WINDOWS.fluffed) miss(state, tile, world);
  else if (!isWarmingUp) {
    state.streak = 0;
    state.points = Math.max(0, state.points + POINTS.stray);
    world.cue({ kind: 'stray', lane });
  }
}

function tickTile(state: State, tile: Tile, world: World<Cue>): void {
  const now = state.clock - state.lag;
  if (
    tile.fate === 'coming' &&
    now - tile.at > (tile.kind === 'check' ? WINDOWS.check : goodTicksOf(state))
  )
    miss(state, tile, world);
  if (tile.fate !== 'held' || (state.isDown[tile.lane] && now < tile.until)) return;
  tile.fate = 'sung';
  if (now < tile.until - RELEASE_TICKS) return;
  state.points += POINTS.held * multiplierOf(state);
  world.cue({ kind: 'held', lane: tile.lane });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options: { choir } }) => ({
    level,
    choir,
    phase: 'waiting',
    clock: 0,
    tiles: chartFor(level, rng),
    isDown: range(LANES).map(() => false),
    checks: [],
    lag: 0,
    jam: { step: -1, lane: -1, notes: 0 },
    lives: LIVES,
    streak: 0,
    bestStreak: 0,
    perfects: 0,
    points: 0,
  }),
  play(state, { lane, isDown }, world) {
    if (state.isDown[lane] === isDown) return false;
    state.phase = 'running';
    state.isDown[lane] = isDown;
    if (isDown) strike(state, lane, world);
    return true;
  },
  tick(state, world) {
    const { steps, stepTicks } = scoreFor(state.level);
    state.clock += 1;
    for (const tile of state.tiles) tickTile(state, tile, world);
    if (state.lives <= 0) state.phase = 'lost';
    else if (state.clock >= (steps - 4) * stepTicks) {
      state.phase = 'won';
      state.points += POINTS.life * state.lives;
    }
  },
  status: ({ phase, points }) => ({ phase, score: points }),
};
