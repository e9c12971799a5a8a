import {
  at,
  lerp,
  maxBy,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  STRENGTH_WORTH,
  type World,
} from '@playloft/engine/rules';
import { castFrom, seatField, skillOf } from '../kits/couch/company';
import {
  admits,
  isLastStanding,
  openSeries,
  phaseOf,
  seriesScore,
  tickSeries,
} from '../kits/couch/series';
import { burnFuses, FUSE_TICKS, layBomb } from './blasts';
import { chooseAct } from './digger';
import { digMine, levelAt, LEVELS } from './levels';
import { CELLS, doomedWithin, isFree } from './mine';
import { canLay, lay, meetFate, moleAt, paceOf, walk } from './moles';
import { type Cue, type Mole, MOLES, type Options, type State, WAYS } from './state';

const move = moves.fields({ seat: seatField, act: moves.oneOf([...WAYS, 'stand', 'bomb']) });
export type Move = MoveOf<typeof move>;

const VENT = { everyTicks: 420, reach: 2 };

function think(state: State, mole: Mole, seat: number, world: World<Cue>): void {
  const isArriving = mole.stride + paceOf(state, mole, seat) >= 1;
  const isLooking =
    mole.stride === 0 && (state.clock + seat) % Math.round(lerp(22, 6, state.skill)) === 0;
  if (!isArriving && !isLooking) return;
  const act = chooseAct(state, seat, state.skill);
  if (act === 'bomb') lay(state, seat, world);
  mole.wanted = act === 'bomb' ? 'stand' : act;
}

function stirMine(state: State, { cue }: World<Cue>): void {
  for (const cell of doomedWithin(state, 1)) {
    state.tiles[cell] = 'rubble';
    state.bombs = state.bombs.filter((bomb) => bomb.cell !== cell);
    state.finds = state.finds.filter((find) => find.cell !== cell);
    cue({ kind: 'rockfall', cell });
  }
  state.clock += 1;
  if (state.clock % VENT.everyTicks !== 0) return;
  for (const cell of CELLS.filter((one) => state.tiles[one] === 'vent' && isFree(state, one)))
    layBomb(state, { cell, seat: null, reach: VENT.reach, fuse: FUSE_TICKS });
}

function playRound(state: State, world: World<Cue>): number[] | undefined {
  const { moles, series } = state;
  stirMine(state, world);
  burnFuses(state, world);
  moles.forEach((mole, seat) => {
    if (mole.isOut) return;
    if (seat >= series.people) think(state, mole, seat, world);
    walk(state, mole, seat, world);
    meetFate(state, mole, seat, world);
  });
  if (
    !isLastStanding(
      series,
      moles.map(({ isOut }) => !isOut),
    )
  )
    return undefined;
  // Of several computers left standing, the best digger takes the round.
  const winner = maxBy(
    moles.filter(({ isOut }) => !isOut),
    ({ rocks }) => rocks,
  );
  return moles.map((mole) => Number(mole === winner));
}

function setUpRound(state: State, rng: Rng): void {
  state.moles = state.moles.map(({ name }, seat) => moleAt(name, seat));
  Object.assign(state, {
    tiles: digMine(state.level, rng),
    finds: [],
    bombs: [],
    flames: [],
    clock: 0,
  });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const people = Number(options.people);
    const seats = Math.max(people, 1 + levelAt(level).rivals);
    const names = castFrom(MOLES, options.mole, seats);
    return {
      level,
      skill: skillOf(options.rivals, level, LEVELS.length),
      worth: STRENGTH_WORTH[options.rivals],
      series: openSeries(seats, { people, goal: 2, mostRounds: 6, countdownTicks: 90 }),
      tiles: digMine(level, rng),
      moles: range(seats).map((seat) => moleAt(at(names, seat), seat)),
      finds: [],
      bombs: [],
      flames: [],
      lastBomb: 0,
      clock: 0,
      haul: 0,
    };
  },
  play(state, { seat, act }, world) {
    const mole = state.moles[seat];
    if (!mole) return false;
    const isChange = act === 'bomb' ? canLay(state, seat) : mole.wanted !== act;
    if (!admits(state.series, seat, isChange)) return false;
    if (act !== 'bomb') mole.wanted = act;
    else if (isChange) lay(state, seat, world);
    return true;
  },
  tick(state, world) {
    if (state.series.part === 'tally')
      state.flames = state.flames.filter((flame) => (flame.ticks -= 1) > 0);
    tickSeries(state.series, {
      play: () => playRound(state, world),
      setUpNext: () => setUpRound(state, world.rng),
      cue: world.cue,
    });
  },
  status: ({ series, haul, worth }) => ({
    phase: phaseOf(series),
    score: (seriesScore(series) + haul) * worth,
  }),
};
