/** Crystal Caves: run and jump to the far end of a cave, gathering crystals on the way. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type Cave, CAVES } from './cave';
import { knackOf, type MinerId, type Options } from './crew';
import {
  BODY,
  type Controls,
  type Happening,
  isOut,
  type Miner,
  minerAt,
  stepMiner,
} from './miner';

export const START = { x: 2.5, y: 8 };
export const DAZE_TICKS = 40;

const PAR_TICKS_A_TILE = 40;
const POINTS = { crystal: 50, stomp: 40, out: 300, heart: 60 };

export interface State {
  level: number;
  who?: MinerId;
  ticks: number;
  controls: Controls | null;
  miner: Miner;
  /** Indexes of the crystals taken. */
  taken: number[];
  lanternsLit: number;
  hearts: number;
  dazeTicks: number;
}

const move = moves.fields({ run: moves.int(-1, 1), jump: moves.flag() });
export type Move = MoveOf<typeof move>;

export type Cue = { kind: Happening | 'crystal' | 'lantern'; spot: Vec };

export const caveIn = ({ level }: State): Cave => at(CAVES, level - 1);

function gather(state: State, { cue }: World<Cue>): void {
  const { miner, taken } = state;
  const { crystals, lanterns } = caveIn(state);
  const middle = { x: miner.x, y: miner.y - BODY.height / 2 };
  crystals.forEach((spot, index) => {
    if (taken.includes(index) || vec.distance(spot, middle) > knackOf(state.who).reach) return;
    taken.push(index);
    cue({ kind: 'crystal', spot });
  });
  const lantern = lanterns[state.lanternsLit];
  if (!lantern || miner.x < lantern.x) return;
  state.lanternsLit += 1;
  cue({ kind: 'lantern', spot: lantern });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { level, varied, options }) => ({
    level,
    who: unlessUsual(options.miner, 'pip'),
    ticks: 0,
    controls: null,
    miner: minerAt({ ...START, x: START.x + (varied ? rng.range(-1, 1) : 0) }),
    taken: [],
    lanternsLit: 0,
    hearts: knackOf(options.miner).hearts,
    dazeTicks: 0,
  }),

  play(state, { run, jump }) {
    if (run === state.controls?.run && jump === state.controls.jump) return false;
    state.controls = { run, jump };
    return true;
  },

  tick(state, world) {
    const { miner, controls } = state;
    const cave = caveIn(state);
    state.ticks += 1;
    if (state.dazeTicks > 0) {
      const { x } = cave.lanterns[state.lanternsLit - 1] ?? START;
      state.dazeTicks -= 1;
      if (state.dazeTicks === 0) state.miner = minerAt({ x, y: START.y }, miner.stomped);
      return;
    }
    const kind = controls && stepMiner(cave, miner, controls, state.ticks);
    if (kind) world.cue({ kind, spot: { x: miner.x, y: miner.y } });
    gather(state, world);
    if (kind === 'mishap')
      Object.assign(state, { hearts: state.hearts - 1, dazeTicks: DAZE_TICKS });
  },

  status(state) {
    const { miner, taken, hearts, controls, ticks } = state;
    const cave = caveIn(state);
    const score = POINTS.crystal * taken.length + POINTS.stomp * miner.stomped.length;
    if (!isOut(cave, miner))
      return { phase: hearts === 0 ? 'lost' : controls ? 'running' : 'waiting', score };
    const spareSeconds = Math.floor(
      Math.max(0, PAR_TICKS_A_TILE * cave.width - ticks) / TICKS_PER_SECOND,
    );
    return {
      phase: 'won',
      score:
        score +
        POINTS.out +
        POINTS.heart * hearts +
        knackOf(state.who).pointsForSpareSecond * spareSeconds,
    };
  },
};
