/**
 * Goal Clash: a cup of three penalty shoot-outs, in which the player shoots and keeps goal by
 * turns. The clock waits for the player's choices and shots, and runs through everything else.
 */
import { type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { CUPS, drawCup, ROUNDS } from './cup';
import { diveFor, moveKeeper } from './keeper';
import {
  arrivalTickOf,
  emptyKick,
  isBullseye,
  resultOf,
  setUpKick,
  strike,
  STRIKE_TICK,
} from './kick';
import { NO_HABITS, readShot, remember } from './rivals';
import { goalsOf, KICKS_EACH, nextTaker, winnerOf } from './shootout';
import { isTopCorner, type Shot } from './shot';
import { type Cue, entryOf, FULL_FLAIR, type Options, rivalSkillOf, type State } from './state';
import { TEAMS } from './teams';

export const AIM_LIMITS_CM = { x: 550, y: 400 };
export const AFTERMATH_TICKS = 110;
const CELEBRATION_TICKS = 70;
const POINTS = {
  goal: 100,
  topCorner: 50,
  bullseye: 100,
  save: 150,
  clean: 100,
  match: 400,
  kickSpared: 250,
  cup: 1000,
};

const spot = {
  xCm: moves.int(-AIM_LIMITS_CM.x, AIM_LIMITS_CM.x),
  yCm: moves.int(0, AIM_LIMITS_CM.y),
};
const move = moves.union([
  moves.fields({ kind: moves.literal('choose'), team: moves.int(0, TEAMS.length - 1) }),
  moves.fields({ kind: moves.literal('kick-off') }),
  moves.fields({
    kind: moves.literal('shoot'),
    ...spot,
    bend: moves.int(-100, 100),
    power: moves.int(0, 100),
  }),
  moves.fields({ kind: moves.literal('dive'), ...spot }),
]);
export type Move = MoveOf<typeof move>;

function award(state: State, points: number): number {
  const earned = points * (state.cup + 1);
  state.score += earned;
  return earned;
}

function settleKick(state: State, shot: Shot, { cue }: World<Cue>): void {
  const { kick, tally } = state;
  const result = resultOf(kick, shot);
  kick.result = result;
  const scored = kick.taker === 'home' && result === 'goal';
  const saved = kick.taker === 'away' && (result === 'saved' || result === 'caught');
  const bullseye = isBullseye(kick);
  tally[kick.taker].push(result === 'goal');
  entryOf(state, kick.taker).goals = goalsOf(tally[kick.taker]);
  state.goals += Number(scored);
  state.saves += Number(saved);
  if (kick.taker === 'home') state.habits = remember(state.habits, shot);

  const forGoal =
    POINTS.goal + (bullseye ? POINTS.bullseye : isTopCorner(shot) ? POINTS.topCorner : 0);
  const forSave = POINTS.save + (result === 'caught' ? POINTS.clean : 0);
  const worth = Number(scored) * forGoal + Number(saved) * forSave;
  // Sudden death pays nothing, so there is no profit in dragging it out.
  const points = award(state, tally.home.length > KICKS_EACH ? 0 : worth);
  cue({ kind: 'result', taker: kick.taker, result, points, bullseye });

  if (shot.blazing) state.flair = 0;
  if (state.flair === FULL_FLAIR || !(bullseye || saved)) return;
  state.flair += 1;
  if (state.flair === FULL_FLAIR) cue({ kind: 'fired-up' });
}

/** Kicks that an early win makes needless are paid for, so that winning well never costs points. */
function finishTie(state: State): void {
  const spared = Math.max(0, 2 * KICKS_EACH - state.tally.home.length - state.tally.away.length);
  award(state, POINTS.match * (state.round + 1) + POINTS.kickSpared * spared);
  if (state.round < ROUNDS.length - 1) {
    state.round += 1;
    state.scene = 'bracket';
  } else {
    award(state, POINTS.cup);
    state.ending = 'won';
  }
}

function moveOn(state: State, sinceResult: number, { rng, cue }: World<Cue>): void {
  if (sinceResult === AFTERMATH_TICKS + CELEBRATION_TICKS) finishTie(state);
  if (sinceResult !== AFTERMATH_TICKS) return;
  const winner = winnerOf(state.tally);
  if (winner === 'away') state.ending = 'lost';
  else if (winner === 'home') cue({ kind: 'through' });
  else state.kick = setUpKick(state, nextTaker(state.tally), rng);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (_rng, { options }) => ({
    leather: unlessUsual(options.ball, 'white'),
    scene: 'teams',
    cup: Math.max(0, CUPS.indexOf(options.cup)),
    round: 0,
    bracket: [],
    tally: { home: [], away: [] },
    kick: emptyKick('home'),
    habits: [...NO_HABITS],
    flair: 0,
    ending: null,
    goals: 0,
    saves: 0,
    score: 0,
  }),

  play(state, played, { rng, cue }) {
    const { kick, scene } = state;
    if (played.kind === 'choose') {
      if (scene !== 'teams') return false;
      state.bracket = drawCup(played.team, rng);
      state.scene = 'bracket';
      cue({ kind: 'chosen' });
      return true;
    }
    if (played.kind === 'kick-off') {
      if (scene !== 'bracket') return false;
      state.scene = 'tie';
      state.tally = { home: [], away: [] };
      state.kick = setUpKick(state, 'home', rng);
      cue({ kind: 'whistle' });
      return true;
    }
    if (scene !== 'tie') return false;
    const place = { x: played.xCm / 100, y: played.yCm / 100 };
    if (played.kind === 'dive') {
      if (kick.taker === 'home' || kick.result) return false;
      diveFor(kick.keeper, place);
      return true;
    }
    if (kick.shot) return false;
    const aim = { ...place, bend: played.bend / 100, power: played.power / 100 };
    kick.shot = strike(state, kick, aim, rng);
    kick.reading = readShot(kick.shot, state.habits, rivalSkillOf(state), rng);
    return true;
  },

  tick(state, world) {
    const { kick } = state;
    kick.ticks += 1;
    const sinceStrike = kick.ticks - STRIKE_TICK[kick.taker];
    const sinceArrival = kick.ticks - arrivalTickOf(kick);
    if (kick.taker === 'away' && kick.ticks === STRIKE_TICK.away / 5)
      world.cue({ kind: 'whistle' });
    if (sinceStrike === 0) world.cue({ kind: 'struck' });
    if (sinceStrike === kick.reading?.ticks) diveFor(kick.keeper, kick.reading.spot);
    // A keeper may choose early, but must stay on the line until the ball is struck.
    if (sinceStrike >= 0) moveKeeper(kick.keeper);
    if (sinceArrival === 0 && kick.shot) settleKick(state, kick.shot, world);
    if (sinceArrival > 0) moveOn(state, sinceArrival, world);
  },

  status: ({ ending, scene, kick, score }) => ({
    phase: ending ?? (scene === 'tie' && kick.shot ? 'running' : 'waiting'),
    score,
  }),
};
