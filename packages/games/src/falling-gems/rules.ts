import {
  lerp,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  STRENGTH_WORTH,
  type World,
} from '@playloft/engine/rules';
import { skillOf } from '../kits/couch/company';
import { CELLS, COLUMNS, EMPTY, SHELL, STAR } from './heap';
import { choosePlace } from './planner';
import { rivalAt, RIVALS } from './rivals';
import type { Cue, Options, State, Well } from './state';
import { canReach, land, OVERTIME_TICK, pairAt, sink, tickWell } from './well';

const move = moves.fields({
  column: moves.int(0, COLUMNS - 1),
  turn: moves.int(0, 3),
  fall: moves.oneOf(['none', 'step', 'drop']),
});
export type Move = MoveOf<typeof move>;

const DECK_PAIRS = 96;
const STAR_EVERY = 16;
const POINTS = { win: 1000, spareTick: 2 };
/** The roof crumbles ever faster in a long duel, so that every one ends. */
const CRUMBLE = { everyTicks: 360, worsensTicks: 1200 };
const RIVAL_STEP_TICKS = 9;

/** A quick win pays best, so that outlasting a careless rival is worth less than burying her. */
function prizeAt(clock: number): number {
  return POINTS.win + POINTS.spareTick * Math.max(0, OVERTIME_TICK - clock);
}

function deckFor(level: number, rng: Rng): State['deck'] {
  const { colors, hasStars } = rivalAt(level);
  return range(DECK_PAIRS).map((index) => [
    hasStars && index % STAR_EVERY === 9 ? STAR : rng.int(1, colors),
    rng.int(1, colors),
  ]);
}

function playRival(state: State, world: World<Cue>): void {
  const { skill, wells } = state;
  const [, well] = wells;
  if (well.part !== 'aiming' || well.ticks === 0) state.plan = null;
  if (well.part !== 'aiming' || well.ticks % RIVAL_STEP_TICKS !== RIVAL_STEP_TICKS - 1) return;
  const isCareless = (): boolean => world.rng.chance(0.45 * (1 - skill) * (1 - skill));
  const { column, turn } = (state.plan ??= isCareless()
    ? { column: world.rng.int(0, COLUMNS - 1), turn: 0 }
    : choosePlace(well, Math.round(lerp(1, 5, skill))));
  const next = well.pair.column + Math.sign(column - well.pair.column);
  const step = { column: next, turn: next === column ? turn : 0 };
  if (canReach(well, step)) Object.assign(well.pair, step);
  if (well.ticks >= lerp(130, 34, skill)) land(well, 1, world);
}

function crumble({ clock, level, wells }: State): void {
  const overtime = clock - OVERTIME_TICK;
  if (clock % CRUMBLE.everyTicks !== 0) return;
  const geodes =
    Number(rivalAt(level).isCrumbling ?? false) +
    Math.max(0, Math.ceil(overtime / CRUMBLE.worsensTicks));
  for (const well of wells) well.threat += geodes;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { dragon, rivals } }) {
    const { colors, bedrock = 0 } = rivalAt(level);
    const deck = deckFor(level, rng);
    const heap = CELLS.map((cell) =>
      cell < bedrock * COLUMNS ? SHELL + rng.int(1, colors) : EMPTY,
    );
    const dig = (): Well => ({
      heap: [...heap],
      part: 'aiming',
      ticks: 0,
      pair: pairAt({ deck }, 0),
      dealt: 0,
      falls: CELLS.map(() => 0),
      popping: [],
      chain: 0,
      threat: 0,
      isPelted: false,
    });
    return {
      level,
      dragon,
      skill: skillOf(rivals, level, RIVALS.length),
      worth: STRENGTH_WORTH[rivals],
      phase: 'waiting',
      clock: 0,
      deck,
      wells: [dig(), dig()],
      plan: null,
      bestChain: 0,
      points: 0,
    };
  },
  play(state, { column, turn, fall }, world) {
    const [well] = state.wells;
    const isChange = fall !== 'none' || column !== well.pair.column || turn !== well.pair.turn;
    if (well.part !== 'aiming' || !isChange || !canReach(well, { column, turn })) return false;
    state.phase = 'running';
    Object.assign(well.pair, { column, turn });
    if (fall === 'step') sink(well, 0, 1, world);
    if (fall === 'drop') land(well, 0, world);
    return true;
  },
  tick(state, world) {
    const rowsATick = 0.014 + 0.0007 * state.level + state.clock / 500_000;
    state.clock += 1;
    crumble(state);
    playRival(state, world);
    for (const side of [1, 0])
      if (state.phase === 'running') tickWell(state, side, rowsATick, world);
  },
  status: ({ phase, points, worth, clock }) => ({
    phase,
    score: (points + (phase === 'won' ? prizeAt(clock) : 0)) * worth,
  }),
};
