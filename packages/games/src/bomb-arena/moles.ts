/** What a mole does: walk, kick, pick things up, lay bombs and get singed. */
import { at, lerp, type World } from '@playloft/engine/rules';
import { FUSE_TICKS, layBomb } from './blasts';
import { beside, CELLS, cellOf, isFree, MINE, opposite, surfacing } from './mine';
import type { Cue, Find, Gear, Mole, MoleName, State } from './state';

const CORNERS = [0, CELLS.length - 1, CELLS.length - MINE.columns, MINE.columns - 1];
const USUAL: Gear = { reach: 2, bombs: 1, speed: 0, hasHat: false, hasBoot: false };
const KITS: Record<MoleName, Partial<Gear>> = {
  digby: { hasHat: true },
  ruby: { reach: 4 },
  cobalt: { bombs: 2 },
  fern: { speed: 1, hasBoot: true },
};
const MOST = { reach: 7, bombs: 5, speed: 4 };
const SAFE_TICKS = 90;
/** A flame's last wisps do no harm. */
const HARMLESS_TICKS = 7;
const HAUL = { find: 20, knockout: 150, bankShot: 300 };

export function moleAt(name: MoleName, seat: number): Mole {
  const cell = at(CORNERS, seat);
  return {
    ...USUAL,
    ...KITS[name],
    name,
    cell,
    facing: 'down',
    stride: 0,
    wanted: 'stand',
    safeTicks: 0,
    isOut: false,
    rocks: 0,
  };
}

/** In cells a tick. */
export function paceOf({ series, skill }: State, { speed }: Mole, seat: number): number {
  return (0.062 + 0.008 * speed) * (seat < series.people ? 1 : lerp(0.7, 1, skill));
}

export function canLay(state: State, seat: number): boolean {
  const mole = at(state.moles, seat);
  const laid = state.bombs.filter((bomb) => bomb.seat === seat).length;
  return (
    state.series.part === 'play' && !mole.isOut && laid < mole.bombs && isFree(state, cellOf(mole))
  );
}

export function lay(state: State, seat: number, { cue }: World<Cue>): void {
  const mole = at(state.moles, seat);
  const cell = cellOf(mole);
  layBomb(state, { cell, seat, reach: mole.reach, fuse: FUSE_TICKS });
  cue({ kind: 'laid', seat, cell });
}

/** Whether she sets out from where she stands. A bomb in her way may be kicked. */
function setsOut(state: State, mole: Mole, seat: number, { cue }: World<Cue>): boolean {
  if (mole.wanted === 'stand') return false;
  mole.facing = mole.wanted;
  const next = beside(mole.cell, mole.facing);
  const bomb = state.bombs.find(({ cell }) => cell === next);
  if (bomb && mole.hasBoot && !bomb.sliding && isFree(state, beside(bomb.cell, mole.facing))) {
    bomb.sliding = mole.facing;
    cue({ kind: 'kicked', seat, cell: bomb.cell });
  }
  return isFree(state, next);
}

export function walk(state: State, mole: Mole, seat: number, world: World<Cue>): void {
  if (mole.stride === 0 && !setsOut(state, mole, seat, world)) return;
  if (mole.wanted === opposite(mole.facing) && (mole.stride < 0.5 || isFree(state, mole.cell))) {
    mole.cell = beside(mole.cell, mole.facing) ?? mole.cell;
    mole.facing = mole.wanted;
    mole.stride = 1 - mole.stride;
  }
  mole.stride += paceOf(state, mole, seat);
  if (mole.stride < 1) return;
  const reached = cellOf(mole);
  mole.cell = surfacing(state, reached);
  mole.stride = 0;
  if (mole.cell !== reached) world.cue({ kind: 'tunnelled', seat, cell: mole.cell });
}

function equip(mole: Mole, find: Find): void {
  if (find === 'hat') mole.hasHat = true;
  else if (find === 'boot') mole.hasBoot = true;
  else {
    const gear = find === 'bomb' ? 'bombs' : find;
    mole[gear] = Math.min(MOST[gear], mole[gear] + 1);
  }
}

export function meetFate(state: State, mole: Mole, seat: number, { cue }: World<Cue>): void {
  const cell = cellOf(mole);
  const found = state.finds.find((one) => one.cell === cell);
  if (found) {
    state.finds = state.finds.filter((one) => one !== found);
    equip(mole, found.find);
    if (seat === 0) state.haul += HAUL.find;
    cue({ kind: 'found', seat, ...found });
  }

  mole.safeTicks = Math.max(0, mole.safeTicks - 1);
  const isBuried = state.tiles[cell] === 'rubble';
  const flame = state.flames.find((one) => one.cell === cell && one.ticks > HARMLESS_TICKS);
  if (!isBuried && (!flame || mole.safeTicks > 0)) return;
  if (!isBuried && mole.hasHat) {
    mole.hasHat = false;
    mole.safeTicks = SAFE_TICKS;
    return cue({ kind: 'saved', seat, cell });
  }
  mole.isOut = true;
  const by = flame && flame.seat !== seat ? flame.seat : null;
  const isBent = flame?.isBent ?? false;
  if (by === 0) state.haul += isBent ? HAUL.bankShot : HAUL.knockout;
  cue({ kind: 'out', seat, cell, by, isBent });
}
