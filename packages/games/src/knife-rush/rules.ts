/** Knife Rush: stick every knife into a spinning target without hitting another. Three lives. */
import { type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { stageAt, STAGES_A_BOSS } from './levels';
import {
  dressTarget,
  gapBetween,
  obstacleAt,
  placeFacing,
  REACH,
  type Target,
  turnAt,
} from './target';

export const LIVES = 3;
export const FLIGHT_TICKS = 6;
export const BREAK_TICKS = 55;
const RECOVER_TICKS = 35;
/** A knife thrown within this long of the last one's landing keeps the rush going. */
export const RUSH_TICKS = 40;
export const HIGHEST_RUSH = 5;
/** Nobody dawdles for ever: the knife is lost. */
export const PATIENCE_TICKS = 20 * 60;
const POINTS = { knife: 10, apple: 50, stage: 50, boss: 300 };

/** Blades differ in looks alone. */
export type Blade = 'dagger' | 'cleaver' | 'kris' | 'carrot';
export type Options = { act: 'show' | 'bosses'; blade: Blade };

export interface State {
  blade?: Blade;
  /** She meets the bosses only. */
  isBossRush?: true;
  begun: boolean;
  stage: number;
  target: Target;
  knivesLeft: number;
  step: { kind: 'ready' | 'flying' | 'recovering' | 'breaking'; ticks: number };
  rush: number;
  lives: number;
  apples: number;
  score: number;
}

const move = moves.fields({ throw: moves.literal(true) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'thrown' | 'stage' }
  | { kind: 'stuck'; points: number; apple: boolean; rush: number }
  | { kind: 'broken'; points: number; boss: boolean }
  | { kind: 'missed'; cause: 'knife' | 'plate' | 'time' };

function loseLife(state: State, cause: 'knife' | 'plate' | 'time', { cue }: World<Cue>): void {
  state.lives -= 1;
  state.rush = 0;
  state.step = { kind: 'recovering', ticks: 0 };
  cue({ kind: 'missed', cause });
}

function land(state: State, world: World<Cue>): void {
  const { target } = state;
  const place = placeFacing(target.turned);
  const obstacle = obstacleAt(target, place);
  if (obstacle) return loseLife(state, obstacle, world);

  const sliced = target.apples.filter((apple) => gapBetween(apple, place) < REACH.apple);
  target.apples = target.apples.filter((apple) => !sliced.includes(apple));
  target.knives.push(place);
  state.knivesLeft -= 1;
  state.rush = Math.min(HIGHEST_RUSH, state.rush + 1);
  state.apples += sliced.length;
  const points = POINTS.knife * state.rush + POINTS.apple * sliced.length;
  state.score += points;
  state.step = { kind: state.knivesLeft > 0 ? 'ready' : 'breaking', ticks: 0 };
  world.cue({ kind: 'stuck', points, apple: sliced.length > 0, rush: state.rush });
  if (state.knivesLeft > 0) return;

  const { boss } = stageAt(state.stage);
  const bonus = boss ? POINTS.boss : POINTS.stage;
  state.score += bonus;
  if (boss) state.lives = Math.min(LIVES, state.lives + 1);
  world.cue({ kind: 'broken', points: bonus, boss: !!boss });
}

function nextStage(state: State, { rng, cue }: World<Cue>): void {
  state.stage += state.isBossRush ? STAGES_A_BOSS : 1;
  state.target = dressTarget(stageAt(state.stage), rng);
  state.knivesLeft = stageAt(state.stage).knives;
  state.step = { kind: 'ready', ticks: 0 };
  cue({ kind: 'stage' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const isBossRush = options.act === 'bosses' || undefined;
    const stage = isBossRush ? STAGES_A_BOSS - 1 : 0;
    return {
      blade: unlessUsual(options.blade, 'dagger'),
      isBossRush,
      begun: false,
      stage,
      target: dressTarget(stageAt(stage), rng),
      knivesLeft: stageAt(stage).knives,
      step: { kind: 'ready', ticks: 0 },
      rush: 0,
      lives: LIVES,
      apples: 0,
      score: 0,
    };
  },

  play(state, _move, { cue }) {
    if (state.step.kind !== 'ready') return false;
    state.begun = true;
    state.step = { kind: 'flying', ticks: 0 };
    cue({ kind: 'thrown' });
    return true;
  },

  tick(state, world) {
    const { target, step } = state;
    target.turned += turnAt(stageAt(state.stage), target.ticks);
    target.ticks += 1;
    step.ticks += 1;
    if (step.kind === 'flying' && step.ticks === FLIGHT_TICKS) land(state, world);
    if (step.kind === 'breaking' && step.ticks === BREAK_TICKS) nextStage(state, world);
    if (step.kind === 'recovering' && step.ticks === RECOVER_TICKS)
      state.step = { kind: 'ready', ticks: 0 };
    if (step.kind === 'ready' && step.ticks === RUSH_TICKS) state.rush = 0;
    if (step.kind === 'ready' && step.ticks === PATIENCE_TICKS) loseLife(state, 'time', world);
  },

  status: ({ begun, lives, score }) => ({
    phase: lives === 0 ? 'lost' : begun ? 'running' : 'waiting',
    score,
  }),
};
