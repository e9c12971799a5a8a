/** Where a blast goes, and what it does there. */
import { at, type World } from '@playloft/engine/rules';
import { findsOn } from './levels';
import { beside, cellOf, isFree } from './mine';
import { type Bomb, type Cue, type Lick, type State, type Tile, type Way, WAYS } from './state';

export const FUSE_TICKS = 150;
export const FLAME_TICKS = 26;
const KEG = { reach: 3, fuse: 14 };
const SLIDE_TICKS = 5;
const FIND_CHANCE = 0.36;
const ROCK_HAUL = 10;
/** A prism sends a blast this much further, up to a limit that ends a loop of them. */
const BEND = { reach: 2, most: 4 };

const BENDS: Partial<Record<Tile, Record<Way, Way>>> = {
  rising: { right: 'up', up: 'right', left: 'down', down: 'left' },
  falling: { right: 'down', down: 'right', left: 'up', up: 'left' },
};

function armOf(tiles: readonly Tile[], from: number, firstWay: Way, reach: number): Lick[] {
  const licks: Lick[] = [];
  let way = firstWay;
  let bends = 0;
  let cell = beside(from, way);
  while (cell !== undefined && licks.length < reach + BEND.reach * Math.min(bends, BEND.most)) {
    const tile = at(tiles, cell);
    if (tile === 'pillar' || tile === 'rubble') break;
    const onward = BENDS[tile]?.[way] ?? way;
    licks.push({ cell, way, onward, isBent: bends > 0 });
    if (tile === 'rock' || tile === 'keg') break;
    if (onward !== way) bends += 1;
    way = onward;
    cell = beside(cell, way);
  }
  return licks;
}

/** The bomb's own cell comes first. */
export function blastOf(
  tiles: readonly Tile[],
  { cell, reach }: Pick<Bomb, 'cell' | 'reach'>,
): Lick[] {
  const heart: Lick = { cell, way: 'up', onward: 'up', isBent: false };
  return [heart, ...WAYS.flatMap((way) => armOf(tiles, cell, way, reach))];
}

export function layBomb(state: State, bomb: Omit<Bomb, 'id' | 'sliding'>): void {
  state.lastBomb += 1;
  state.bombs.push({ ...bomb, id: state.lastBomb, sliding: null });
}

function explode(state: State, bomb: Bomb, { rng, cue }: World<Cue>): void {
  const { tiles } = state;
  const { seat } = bomb;
  const licks = blastOf(tiles, bomb);
  const rocks: number[] = [];
  for (const lick of licks) {
    const { cell } = lick;
    state.flames.push({ ...lick, seat, ticks: FLAME_TICKS });
    for (const other of state.bombs) if (other.cell === cell) other.fuse = Math.min(other.fuse, 4);
    if (tiles[cell] === 'keg') layBomb(state, { ...KEG, cell, seat });
    if (tiles[cell] === 'rock') {
      rocks.push(cell);
      if (rng.chance(FIND_CHANCE)) state.finds.push({ cell, find: rng.pick(findsOn(state.level)) });
    }
    if (tiles[cell] === 'rock' || tiles[cell] === 'keg') tiles[cell] = 'floor';
  }
  const bends = licks.filter(({ way, onward }) => way !== onward);
  for (const cell of new Set(bends.map((lick) => lick.cell)))
    tiles[cell] = tiles[cell] === 'rising' ? 'falling' : 'rising';
  if (seat !== null) at(state.moles, seat).rocks += rocks.length;
  if (seat === 0) state.haul += ROCK_HAUL * rocks.length * rocks.length;
  cue({ kind: 'blast', seat, cell: bomb.cell, rocks, bends: bends.length });
}

function slide(state: State, bomb: Bomb, way: Way): void {
  const next = beside(bomb.cell, way);
  if (isFree(state, next) && !state.moles.some((mole) => !mole.isOut && cellOf(mole) === next))
    bomb.cell = next;
  else bomb.sliding = null;
}

export function burnFuses(state: State, world: World<Cue>): void {
  for (const flame of state.flames) flame.ticks -= 1;
  state.flames = state.flames.filter(({ ticks }) => ticks > 0);
  for (const bomb of state.bombs) {
    bomb.fuse -= 1;
    if (bomb.sliding && state.clock % SLIDE_TICKS === 0) slide(state, bomb, bomb.sliding);
  }
  const due = state.bombs.filter(({ fuse }) => fuse <= 0);
  state.bombs = state.bombs.filter(({ fuse }) => fuse > 0);
  for (const bomb of due) explode(state, bomb, world);
}
