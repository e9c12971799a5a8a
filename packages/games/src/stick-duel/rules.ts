import { at, type Rules, sum, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { type Input, inputMove, type InputMove, noInput } from '../kits/cups/input';
import { land, landing, moveFighter } from './fighting';
import { applyTwists, FULL_HEALTH, ringOf } from './ring';
import { inputFor } from './rival';
import type { Cue, Fighter, Options, State, Style } from './state';
import { rivalStyleAt } from './styles';

export type Move = InputMove;

export const ROUNDS_TO_WIN = 2;
export const ROUND_TICKS = 60 * TICKS_PER_SECOND;
const PAUSE_TICKS = { bow: 70, fallen: 130 };
const QUEUE_TICKS = 9;

function enter(state: State, step: State['step']): void {
  Object.assign(state, { step, stepTicks: 0 });
}

function fighterOf(seat: number, style: Style, rounds = 0, input = noInput()): Fighter {
  const facing = seat === 0 ? 1 : -1;
  return {
    style,
    rounds,
    input,
    x: -75 * facing,
    y: 0,
    velocity: { x: 0, y: 0 },
    facing,
    act: 'free',
    actTicks: 0,
    stunTicks: 0,
    queuedTicks: 0,
    guardTicks: 99,
    canParry: true,
    health: FULL_HEALTH,
    ink: 0,
  };
}

function take(fighter: Fighter, input: Input): void {
  if (input.main && !fighter.input.main) fighter.queuedTicks = QUEUE_TICKS;
  fighter.input = input;
}

function fight(state: State, world: World<Cue>): void {
  const [own, rival] = [at(state.fighters, 0), at(state.fighters, 1)];
  applyTwists(state, world);
  const blows = [landing(own, rival), landing(rival, own)];
  blows.forEach((blow, seat) => {
    const damage = blow ? land(state, seat, blow, world) : 0;
    if (seat === 0 && rival.rounds === 0) state.score += 2 * damage;
  });
  if (own.health > 0 && rival.health > 0 && state.stepTicks < ROUND_TICKS) return;
  const seat = Number(rival.health >= own.health);
  at(state.fighters, seat).rounds += 1;
  if (seat === 0)
    state.score += 200 + 4 * own.health + Math.floor((ROUND_TICKS - state.stepTicks) / 20);
  world.cue({ kind: 'round', seat, isFlawless: at(state.fighters, seat).health === FULL_HEALTH });
  delete state.stoneX;
  enter(state, 'fallen');
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move: inputMove,

  start: (_rng, { level, options }) => ({
    level,
    people: options.company === 'friend' ? 2 : 1,
    step: 'ready',
    stepTicks: 0,
    freezeTicks: 0,
    fighters: [fighterOf(0, options.style), fighterOf(1, rivalStyleAt(level))],
    score: 0,
  }),

  play(state, { seat, ...input }, { cue }) {
    if (seat >= state.people) return false;
    take(at(state.fighters, seat), input);
    if (state.step !== 'ready') return true;
    enter(state, 'fight');
    cue({ kind: 'begun' });
    return true;
  },

  tick(state, world) {
    const { step, fighters } = state;
    if (state.freezeTicks > 0) return void (state.freezeTicks -= 1);
    state.stepTicks += 1;
    if (step === 'bow') {
      if (state.stepTicks < PAUSE_TICKS.bow) return;
      world.cue({ kind: 'begun' });
      return enter(state, 'fight');
    }
    if (state.people === 1)
      take(
        at(fighters, 1),
        step === 'fight' ? inputFor(state, 1, state.level, world.rng) : noInput(),
      );
    fighters.forEach((fighter, seat) =>
      moveFighter(fighter, at(fighters, 1 - seat), ringOf(state), world),
    );
    if (step === 'fight') return fight(state, world);
    if (state.stepTicks < PAUSE_TICKS.fallen) return;
    if (fighters.some(({ rounds }) => rounds === ROUNDS_TO_WIN)) return enter(state, 'over');
    const round = sum(fighters.map(({ rounds }) => rounds));
    state.fighters = fighters.map(({ style, rounds, input }, seat) =>
      fighterOf(seat, seat === 0 ? style : rivalStyleAt(state.level, round), rounds, input),
    );
    enter(state, 'bow');
  },

  status({ step, fighters, people, score, level }) {
    const ending = at(fighters, 0).rounds === ROUNDS_TO_WIN || people > 1 ? 'won' : 'lost';
    return {
      phase: step === 'over' ? ending : step === 'ready' ? 'waiting' : 'running',
      score: Math.round(score * (1 + level / 18)),
    };
  },
};
