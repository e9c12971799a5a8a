/** A jester crosses a stage whose props play tricks. A flop starts the act again at once. */
import {
  at,
  clone,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { improvise } from './improvise';
import { IMPROVISED, LEVELS } from './levels';
import { blockIn, caper, overlaps, playTricks } from './motion';
import { type Cue, type Options, type Script, STAGE, type State } from './state';

const move = moves.union([
  moves.fields({ run: moves.int(-1, 1), jump: moves.flag() }),
  moves.fields({ back: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export const MOST_FLOPS = 25;
const FLOP_TICKS = 28;
const MOST_ACT_TICKS = 40 * TICKS_PER_SECOND;
const JESTER = { width: 0.56, height: 1 };
/** How far into spikes or the door she must be, and into a block to be squashed. */
const DEPTH = { spikes: 0.17, door: 0.3, squashed: 0.05 };
const POINTS = { act: 1000, level: 50, lostAFlop: 0.03, aSecond: 10 };

function setStage(
  script: Script,
): Pick<State, 'jester' | 'props' | 'moment' | 'ticks' | 'run' | 'isJumping'> {
  return {
    jester: { x: 0.8, y: STAGE.floor - JESTER.height, ...JESTER, fall: 0, airTicks: 0 },
    props: script.props.map(({ tricks: _tricks, ...prop }) => ({
      ...prop,
      trick: 0,
      travelled: -1,
    })),
    moment: 'wings',
    ticks: 0,
    run: 0,
    isJumping: false,
  };
}

/** A first flop is how a trick is found out, so it is no slip. */
export function slipsOf({ flops }: State): number {
  return Math.max(0, flops - 1);
}

function perform(state: State, world: World<Cue>): void {
  const { jester, props } = state;
  playTricks(state, world);
  const isSquashed = blockIn(state, DEPTH.squashed) !== undefined;
  const hasLanded = !isSquashed && caper(state, world);
  const touches = (kind: 'spikes' | 'door'): boolean =>
    props.some(
      (prop) =>
        prop.kind === kind &&
        overlaps(jester, prop, DEPTH[kind]) &&
        (kind === 'spikes' || prop.travelled < 0),
    );
  if (isSquashed || touches('spikes') || jester.y > STAGE.height || state.ticks >= MOST_ACT_TICKS) {
    Object.assign(state, { moment: 'flop', ticks: 0, flops: state.flops + 1 });
    world.cue({ kind: 'flopped' });
  } else if (touches('door')) {
    state.moment = 'bow';
    world.cue({ kind: 'solved', slips: slipsOf(state) });
  } else if (hasLanded) state.footing = clone({ jester, props, ticks: state.ticks });
}

export function canStepBack({ footing, moment, ticks }: State): boolean {
  return footing !== null && moment !== 'bow' && (moment !== 'wings' || ticks === 0);
}

/** Giving up a try counts as the flop that it may have saved her from. */
function stepBack(state: State, { cue }: World<Cue>): boolean {
  if (!canStepBack(state)) return false;
  if (state.moment === 'playing') state.flops += 1;
  Object.assign(state, setStage(state.script), clone(state.footing));
  cue({ kind: 'steppedBack' });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, varied, options: { look } }) {
    const { props, answer } = level === IMPROVISED ? improvise(rng) : at(LEVELS, level - 1);
    const script = clone({ props, answer });
    return {
      ...setStage(script),
      script,
      level,
      look,
      seen: script.props.map(() => 0),
      bowTicks: varied ? rng.int(15, 50) : 30,
      flops: 0,
      footing: null,
    };
  },
  play(state, chosen, world) {
    if ('back' in chosen) return stepBack(state, world);
    const { run, jump } = chosen;
    const isOnStage = state.moment === 'wings' || state.moment === 'playing';
    if (!isOnStage || (run === state.run && jump === state.isJumping)) return false;
    if (state.ticks === 0) state.footing = null;
    Object.assign(state, { run, isJumping: jump, moment: 'playing' });
    return true;
  },
  tick(state, world) {
    if (state.moment === 'bow') return void (state.bowTicks -= 1);
    state.ticks += 1;
    if (state.moment === 'playing') perform(state, world);
    else if (state.ticks >= FLOP_TICKS) Object.assign(state, setStage(state.script));
  },
  status(state) {
    const { moment, bowTicks, flops, level, ticks } = state;
    if (flops >= MOST_FLOPS) return { phase: 'lost', score: 0 };
    if (bowTicks > 0) return { phase: moment === 'wings' ? 'waiting' : 'running', score: 0 };
    const full = POINTS.act + POINTS.level * level - (POINTS.aSecond * ticks) / TICKS_PER_SECOND;
    return { phase: 'won', score: Math.round(full * (1 - POINTS.lostAFlop * slipsOf(state))) };
  },
};
