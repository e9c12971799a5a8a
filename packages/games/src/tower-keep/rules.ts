/** Towers guard a sandcastle. Wet sand is cheap to build on, and every third wave floods it. */
import {
  type MoveOf,
  moves,
  type Rules,
  type Strength,
  sum,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { step } from './battle';
import { beachOf, COLUMNS, ROWS } from './beaches';
import { type Cue, type Helper, isHighTide, type Options, type State, WALLS } from './state';
import {
  BRANCH_RANK,
  powersOf,
  priceOf,
  TOP_RANK,
  type Tower,
  TOWER_KINDS,
  type TowerKind,
} from './towers';
import { planWave } from './waves';

const cell = moves.int(0, COLUMNS * ROWS - 1);
const move = moves.union([
  moves.fields({ cell, build: moves.oneOf(TOWER_KINDS) }),
  moves.fields({ cell, branch: moves.int(0, 1) }),
  moves.fields({ cell, order: moves.oneOf(['sell', 'retarget']) }),
  moves.fields({ do: moves.oneOf(['wave', 'speed', 'helper']) }),
]);
export type Move = MoveOf<typeof move>;

export const HELPER_STEPS = 50 * TICKS_PER_SECOND;
const PAY: Record<Strength, number> = { easy: 1, medium: 1.5, hard: 2 };

export const towerAt = ({ towers }: State, plot: number): Tower | undefined =>
  towers.find((tower) => tower.cell === plot);
export const refundOf = ({ wave }: State, { spent, builtAt }: Tower): number =>
  builtAt === wave ? spent : Math.round(0.7 * spent);

function pay(state: State, tower: Tower, rank: number, { cue }: World<Cue>): boolean {
  const isWet = beachOf(state.level).isWet(tower.cell);
  const price = priceOf(tower.kind, rank, isWet);
  if (price > state.shells) return false;
  state.shells -= price;
  Object.assign(tower, { rank, spent: tower.spent + price });
  cue({ kind: 'built', tower: tower.kind, cell: tower.cell, rank, isWet });
  return true;
}

function build(state: State, plot: number, kind: TowerKind, world: World<Cue>): boolean {
  const tower = {
    kind,
    cell: plot,
    rank: 0,
    branch: 0,
    reload: 0,
    inkedUntil: 0,
    spent: 0,
    builtAt: state.isFighting ? -1 : state.wave,
    picksStrongest: kind === 'kite',
  };
  if (
    !beachOf(state.level).plots.includes(plot) ||
    towerAt(state, plot) ||
    !pay(state, tower, 0, world)
  )
    return false;
  state.towers.push(tower);
  return true;
}

function upgrade(state: State, tower: Tower, branch: number, world: World<Cue>): boolean {
  const isOpen =
    tower.rank === BRANCH_RANK - 1 || (tower.rank < TOP_RANK && branch === tower.branch);
  if (!isOpen || !pay(state, tower, tower.rank + 1, world)) return false;
  tower.branch = branch;
  return true;
}

const HELP: Record<Helper, (state: State) => void> = {
  ball: ({ foes }) =>
    foes.forEach((foe) => (foe.health -= foe.full * (foe.kind === 'lobster' ? 0.1 : 0.3))),
  wave: ({ foes }) => foes.forEach((foe) => (foe.along = Math.max(0, foe.along - 4.5))),
  ice: ({ foes, steps }) =>
    foes.forEach((foe) => (foe.stunnedUntil = steps + 4 * TICKS_PER_SECOND)),
  hat: (state) => void (state.shells += 25 + 2 * state.wave),
};

function order(
  state: State,
  wanted: 'wave' | 'speed' | 'helper',
  { rng, cue }: World<Cue>,
): boolean {
  if (wanted === 'speed') state.isFast = !state.isFast;
  else if (wanted === 'helper') {
    if (state.foes.length === 0 || state.steps < state.helperAt) return false;
    state.helperAt = state.steps + HELPER_STEPS;
    HELP[state.helper](state);
    cue({ kind: 'helper' });
  } else {
    if (state.isFighting) return false;
    Object.assign(state, {
      wave: state.wave + 1,
      isFighting: true,
      coming: state.next,
      next: planWave(rng, state.level, state.wave + 2),
    });
    cue({ kind: 'wave', isHighTide: isHighTide(state.wave) });
  }
  return true;
}

function endWave(state: State, { cue }: World<Cue>): void {
  const shells = 22 + 2 * state.wave + sum(state.towers.map((tower) => powersOf(tower).income));
  Object.assign(state, { isFighting: false, lobs: [], shells: state.shells + shells });
  state.score += state.walls * (state.next.length > 0 ? 2 : 50);
  cue({ kind: 'calm', shells });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    towers: [],
    foes: [],
    lobs: [],
    wave: 0,
    coming: [],
    next: planWave(rng, level, 1),
    isFighting: false,
    nextArrival: 0,
    shells: 150 + 10 * level,
    walls: WALLS,
    helperAt: 0,
    isFast: false,
    lastId: 0,
    steps: 0,
    score: 0,
  }),
  play(state, played, world) {
    if ('do' in played) return order(state, played.do, world);
    if ('build' in played) return build(state, played.cell, played.build, world);
    const tower = towerAt(state, played.cell);
    if (!tower) return false;
    if ('branch' in played) return upgrade(state, tower, played.branch, world);
    if (played.order === 'retarget') tower.picksStrongest = !tower.picksStrongest;
    else {
      state.shells += refundOf(state, tower);
      state.towers = state.towers.filter((other) => other !== tower);
      world.cue({ kind: 'sold' });
    }
    return true;
  },
  tick(state, world) {
    step(state, world);
    if (state.isFast) step(state, world);
    if (state.walls > 0 && state.foes.length + state.coming.length === 0) endWave(state, world);
  },
  status({ walls, isFighting, next, sea, score: points }) {
    const score = Math.round(points * PAY[sea]);
    if (walls === 0) return { phase: 'lost', score };
    if (isFighting) return { phase: 'running', score };
    return { phase: next.length > 0 ? 'waiting' : 'won', score };
  },
};
