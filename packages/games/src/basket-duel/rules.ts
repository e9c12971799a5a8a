import { at, range, type Rules, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { peopleIn } from '../kits/cups/entrants';
import { type Input, inputMove, type InputMove, noInput } from '../kits/cups/input';
import { roundOf, tourScore } from '../kits/cups/tour';
import { HOOP, moveBall } from './court';
import { carry, contest, takeBall } from './duel';
import { begin, movePlayer, pressMain, pressOther } from './players';
import { inputFor } from './rival';
import type { Cue, Mover, Options, State } from './state';

export type Move = InputMove;

export const TARGET_POINTS = 11;
export const GAME_TICKS = 150 * TICKS_PER_SECOND;
const PAUSE_TICKS = { checking: 35, scored: 70 };
const POINTS = { point: 50, stop: 20, win: 400, margin: 30 };

function enter(state: State, step: State['step']): void {
  Object.assign(state, { step, stepTicks: 0 });
}

/** Play starts again from the top, with the ball in `seat`'s hands. */
function check(state: State, seat: number): void {
  state.players.forEach((player, one) => {
    Object.assign(player, {
      x: one === seat ? 2.7 : 4.9,
      y: 0,
      velocity: { x: 0, y: 0 },
      restTicks: 0,
    });
    begin(player, 'free');
  });
  takeBall(state, seat);
  Object.assign(state, { mustClear: false, ball: { x: 3.1, y: 1, velocity: { x: 0, y: 0 } } });
}

export function leadOf({ players }: State): number {
  return at(players, 0).points - at(players, 1).points;
}

function basket(
  state: State,
  seat: number,
  worth: number,
  how: 'dunk' | 'swish' | 'rim',
  { cue }: World<Cue>,
): void {
  const player = at(state.players, seat);
  player.points += worth;
  player.streak += 1;
  at(state.players, 1 - seat).streak = 0;
  Object.assign(state, {
    holder: null,
    shot: null,
    attacker: seat,
    ball: { ...HOOP, velocity: { x: 0, y: how === 'dunk' ? -0.12 : -0.03 } },
  });
  cue({ kind: 'basket', seat, worth, how, streak: player.streak });
  enter(state, player.points >= TARGET_POINTS ? 'over' : 'scored');
}

function take(state: State, seat: number, input: Input, world: World<Cue>): void {
  const player = at(state.players, seat);
  const before = player.input;
  player.input = input;
  if (state.step !== 'live') return;
  if (input.main && !before.main) pressMain(state, seat, world);
  if (input.other && !before.other) pressOther(state, seat, world);
}

function playOn(state: State, world: World<Cue>): void {
  const { holder, shot } = state;
  state.ticks += 1;
  if (holder !== null) {
    state.shotClockTicks -= 1;
    if (carry(state, holder, world)) return basket(state, holder, 1, 'dunk', world);
    if (state.shotClockTicks > 0 || at(state.players, holder).y > 0) return;
    world.cue({ kind: 'shot-clock' });
    check(state, 1 - holder);
    return enter(state, 'checking');
  }
  const isThrough = moveBall(state.ball, (kind, speed) => {
    if (shot) shot.hasTouched = true;
    world.cue({ kind, speed });
  });
  if (isThrough && shot)
    basket(state, shot.seat, shot.worth, shot.hasTouched ? 'rim' : 'swish', world);
  else contest(state, world);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move: inputMove,

  start(_rng, { level, options }) {
    const still = (): Mover => ({ x: 0, y: 0, velocity: { x: 0, y: 0 } });
    const state: State = {
      level,
      ...options,
      step: 'ready',
      stepTicks: 0,
      players: range(2).map(() => ({
        ...still(),
        input: noInput(),
        act: 'free',
        actTicks: 0,
        restTicks: 0,
        points: 0,
        streak: 0,
      })),
      ball: still(),
      holder: 0,
      shot: null,
      attacker: 0,
      mustClear: false,
      shotClockTicks: 0,
      ticks: 0,
      stops: 0,
    };
    check(state, 0);
    return state;
  },

  play(state, { seat, ...input }, world) {
    if (seat >= peopleIn(state)) return false;
    if (state.step === 'ready') enter(state, 'live');
    take(state, seat, input, world);
    return true;
  },

  tick(state, world) {
    state.stepTicks += 1;
    if (state.step === 'checking')
      return state.stepTicks < PAUSE_TICKS.checking ? undefined : enter(state, 'live');
    if (peopleIn(state) === 1)
      take(state, 1, inputFor(state, 1, roundOf(state.level), world.rng), world);
    for (const seat of range(2)) movePlayer(state, seat);
    if (state.step === 'live') {
      playOn(state, world);
      if (state.ticks >= GAME_TICKS && !state.shot) enter(state, 'over');
      return;
    }
    moveBall(state.ball, (kind, speed) => world.cue({ kind, speed }));
    if (state.stepTicks < PAUSE_TICKS.scored) return;
    check(state, 1 - state.attacker);
    enter(state, 'checking');
  },

  status(state) {
    const lead = leadOf(state);
    const bonus = state.step === 'over' && lead > 0 ? POINTS.win + POINTS.margin * lead : 0;
    const score = tourScore(
      state.level,
      POINTS.point * at(state.players, 0).points + POINTS.stop * Math.min(10, state.stops) + bonus,
    );
    if (state.step !== 'over')
      return { phase: state.step === 'ready' ? 'waiting' : 'running', score };
    if (lead === 0) return { phase: 'drawn', score };
    return { phase: lead > 0 || state.company === 'friend' ? 'won' : 'lost', score };
  },
};
