/** A crowd runs through sums and traps, and must outnumber the troll's toll at the end. */
import { approach, type MoveOf, moves, type Rules, sum, type World } from '@playloft/engine/rules';
import { figuresOf, leftOf, onRoad, PLACES } from './crowd';
import { FIRST_COUNT, layRoad } from './road';
import {
  blowsAt,
  CLASH_TICKS,
  type Gates,
  metresOf,
  PACE,
  passage,
  perilsAt,
  type Row,
  type Trap,
} from './rows';

export const CLAN_IDS = ['fjord', 'shield', 'bear', 'raven'] as const;
export type ClanId = (typeof CLAN_IDS)[number];
export type Options = { clan: ClanId };

export interface State {
  level: number;
  clan: ClanId;
  rows: Row[];
  /** The row that the crowd has yet to clear. Past the last is the troll. */
  row: number;
  par: number;
  toll: number;
  owed: number;
  count: number;
  /** The crowd as it came to this row, and the figures that a trap has taken since. */
  mustered: number;
  fallen: number[];
  x: number;
  z: number;
  /** In decimetres. */
  target: number;
  /** How long the crowd has stood fighting, and where the troll's club will fall. */
  fightTicks: number;
  clubZ: number;
  score: number;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | {
      kind: 'gates';
      passed: ReturnType<typeof passage>;
      gains: number;
      before: number;
      count: number;
    }
  | { kind: 'fell'; figure: number }
  | { kind: 'club'; lost: number }
  | { kind: 'dodged' | 'clash' | 'routed' | 'toppled' };

const move = moves.fields({ x: moves.int(-43, 43) });
export type Move = MoveOf<typeof move>;

export const SIDESTEP = 0.24;
export const CLUB_TICKS = 105;
export const CLUB_REACH = 1.5;
/** The crowd halts this far before a foe. */
export const STAND_OFF = 4;
const TROLL_TICKS = 450;
const CROWD_DEPTH = 3.2;

function clearRow(state: State): void {
  Object.assign(state, { row: state.row + 1, mustered: state.count, fallen: [], fightTicks: 0 });
}

function passGates(state: State, gates: Gates, { cue }: World<Cue>): void {
  const before = state.count;
  const passed = passage(gates, state.ticks, before, state.z).filter(({ entered }) => entered > 0);
  state.count = sum(passed.map(({ left }) => left));
  state.score += Math.max(0, state.count - before);
  cue({
    kind: 'gates',
    passed,
    before,
    count: state.count,
    gains: passed.filter(({ entered, left }) => left > entered).length,
  });
  clearRow(state);
}

/** Each figure is judged once, as it crosses the trap's line. */
function braveTrap(state: State, trap: Trap, { cue }: World<Cue>): void {
  const past = state.x - metresOf(state.row);
  if (past < -CROWD_DEPTH) return;
  const perils = perilsAt(trap, state.ticks);
  const figures = figuresOf(state.mustered);
  PLACES.slice(0, figures).forEach(({ x, z }, figure) => {
    const isCrossing = past + x >= 0 && past + x < PACE && !state.fallen.includes(figure);
    if (!isCrossing || (state.clan === 'shield' && figure % 3 === 2)) return;
    if (!perils.some(([from, to]) => state.z + z > from && state.z + z < to)) return;
    state.fallen.push(figure);
    cue({ kind: 'fell', figure });
  });
  state.count = Math.ceil((state.mustered * (figures - state.fallen.length)) / figures);
  if (past < CROWD_DEPTH) return;
  if (state.fallen.length === 0) {
    state.score += 50;
    cue({ kind: 'dodged' });
  }
  clearRow(state);
}

function fightGoblins(state: State, band: { count: number }, { cue }: World<Cue>): void {
  if (state.fightTicks % CLASH_TICKS > 0) return;
  const blows = Math.min(state.count, blowsAt(band.count));
  band.count = Math.max(0, band.count - blows * (state.clan === 'bear' ? 2 : 1));
  state.mustered = state.count -= blows;
  state.score += 2 * blows;
  cue({ kind: band.count > 0 ? 'clash' : 'routed' });
  if (band.count === 0) clearRow(state);
}

function fightTroll(state: State, { cue }: World<Cue>): void {
  const swing = state.fightTicks % CLUB_TICKS;
  if (swing === 25) state.clubZ = state.z;
  if (swing === 0) {
    const { count, z, clubZ } = state;
    const lost = Math.floor(
      0.3 * (leftOf(clubZ + CLUB_REACH, count, z) - leftOf(clubZ - CLUB_REACH, count, z)),
    );
    state.count -= lost;
    cue({ kind: 'club', lost });
  }
  const due = Math.floor((state.toll * state.fightTicks) / TROLL_TICKS) - (state.toll - state.owed);
  const paid = Math.min(due, state.count, state.owed);
  state.owed -= paid;
  state.mustered = state.count -= paid;
  if (paid > 0 && state.fightTicks % 5 === 0) cue({ kind: 'clash' });
  if (state.owed > 0) return;
  state.score += 500 + 5 * state.count;
  cue({ kind: 'toppled' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { clan } }) {
    const road = layRoad(rng, level);
    const count = clan === 'raven' ? 3 * FIRST_COUNT : FIRST_COUNT;
    return {
      ...road,
      level,
      clan,
      row: 0,
      owed: road.toll,
      count,
      mustered: count,
      fallen: [],
      x: 0,
      z: 0,
      target: 0,
      fightTicks: 0,
      clubZ: 0,
      score: 0,
      ticks: 0,
      hasBegun: false,
    };
  },
  play(state, { x }) {
    if (state.hasBegun && x === state.target) return false;
    state.target = x;
    state.hasBegun = true;
    return true;
  },
  tick(state, world) {
    const row = state.rows[state.row];
    const ahead = metresOf(state.row) - state.x;
    state.ticks += 1;
    state.z = onRoad(approach(state.z, state.target / 10, SIDESTEP), state.mustered);
    if ((!row || row.kind === 'goblins') && ahead <= STAND_OFF) {
      state.fightTicks += 1;
      return row ? fightGoblins(state, row, world) : fightTroll(state, world);
    }
    state.x += PACE;
    if (!row || row.kind === 'goblins') return;
    if (row.kind !== 'gates') braveTrap(state, row, world);
    else if (ahead <= PACE) passGates(state, row, world);
  },
  status({ owed, count, hasBegun, score }) {
    if (owed === 0) return { phase: 'won', score };
    if (count === 0) return { phase: 'lost', score };
    return { phase: hasBegun ? 'running' : 'waiting', score };
  },
};
