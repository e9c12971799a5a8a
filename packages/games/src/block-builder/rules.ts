/** An island of blocks to dig and build on, where a home brings a neighbour. */
import {
  type MoveOf,
  moves,
  type Rules,
  type World,
  type WorldFormat,
} from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { AIR, codeOf } from './blocks';
import { cellsOf, moveBuilder } from './builder';
import { survey, WISHES } from './homes';
import { blockAt, MEADOW, raiseIsland, setBlock } from './island';
import { t } from './messages';
import {
  cell,
  code,
  controls,
  DAY_TICKS,
  MOST_BEDS,
  MOST_UNDONE,
  nextGuest,
  NO_GUEST,
  POCKETS,
  type State,
  STILL,
  world,
} from './state';

const move = moves.union([
  moves.fields(controls),
  moves.fields({ ...cell, block: code }),
  moves.fields({ hold: code }),
  moves.fields({ do: moves.oneOf(['fly', 'undo', 'wait']) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'changed'; at: Point; block: number; was: number; laid: number; crystals: number }
  | { kind: 'welcomed'; guest: number; neighbours: number };

export const REACH = 11;
const BED = codeOf('bed');
const DUSK = Math.round(0.57 * DAY_TICKS);
const MIDNIGHT = Math.round(0.72 * DAY_TICKS);

const isSame = (one: Point, other: Point): boolean =>
  one.x === other.x && one.y === other.y && one.z === other.z;
export const neighboursOf = ({ beds }: State): number =>
  beds.filter(({ guest }) => guest !== NO_GUEST).length;

function change(state: State, spot: Point, block: number, { cue }: World<Cue>): void {
  const was = blockAt(state.columns, spot.x, spot.y, spot.z);
  setBlock(state.columns, spot, block);
  state.beds = state.beds.filter((bed) => !isSame(bed, spot));
  if (block === BED) state.beds.push({ ...spot, guest: NO_GUEST });
  cue({ kind: 'changed', at: spot, block, was, laid: state.laid, crystals: state.crystals });
  const guest = nextGuest(state);
  const wish = WISHES[guest];
  const home =
    wish &&
    state.beds.find((bed) => bed.guest === NO_GUEST && survey(state.columns, bed, wish).isHome);
  if (!home) return;
  home.guest = guest;
  cue({ kind: 'welcomed', guest, neighbours: neighboursOf(state) });
}

function build(state: State, spot: Point, block: number, events: World<Cue>): boolean {
  const { builder, columns, beds } = state;
  const was = blockAt(columns, spot.x, spot.y, spot.z);
  const isFar = (['x', 'y', 'z'] as const).some(
    (axis) => Math.abs(builder[axis] - spot[axis]) > REACH + 3,
  );
  if (isFar || (was === AIR) === (block === AIR) || (block === BED && beds.length === MOST_BEDS))
    return false;
  if (cellsOf(builder).some((own) => isSame(own, spot))) return false;
  state.history = [...state.history.slice(1 - MOST_UNDONE), { ...spot, block: was }];
  state.laid += Number(block !== AIR);
  state.crystals += Number(was === codeOf('crystal'));
  change(state, spot, block, events);
  return true;
}

function undo(state: State, events: World<Cue>): boolean {
  const last = state.history.pop();
  if (last) change(state, { x: last.x, y: last.y, z: last.z }, last.block, events);
  return !!last;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  start: (rng) => ({
    columns: raiseIsland(rng),
    builder: {
      x: MEADOW.x - 4.5,
      y: MEADOW.y,
      z: MEADOW.z + 0.5,
      rise: 1,
      walk: STILL,
      facing: 0,
      lift: 0,
      isFlying: false,
    },
    pockets: (['planks', 'brick', 'tiles', 'glass', 'bed'] as const).map(codeOf),
    held: codeOf('planks'),
    beds: [],
    history: [],
    laid: 0,
    crystals: 0,
    clock: 0,
  }),
  play(state, played, events) {
    if ('block' in played)
      return build(state, { x: played.x, y: played.y, z: played.z }, played.block, events);
    if ('walk' in played) Object.assign(state.builder, played);
    else if ('hold' in played) {
      state.held = played.hold;
      if (played.hold !== AIR && !state.pockets.includes(played.hold))
        state.pockets = [played.hold, ...state.pockets.slice(0, POCKETS - 1)];
    } else if (played.do === 'undo') return undo(state, events);
    else if (played.do === 'fly') state.builder.isFlying = !state.builder.isFlying;
    else state.clock = [DUSK, MIDNIGHT].find((hour) => hour > state.clock) ?? 0;
    return true;
  },
  tick(state) {
    state.clock = (state.clock + 1) % DAY_TICKS;
    moveBuilder(state.columns, state.builder);
  },
  status: ({ laid }) => ({ phase: 'running', score: laid }),
};

export const format: WorldFormat<State, Move> = {
  version: 1,
  state: world,
  describe: ({ laid }) => t('{laid, plural, one {# block laid} other {# blocks laid}}', { laid }),
};
