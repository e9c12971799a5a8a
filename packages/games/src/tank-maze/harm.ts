/** What a seed or a bomb does to a tank. */
import { cellsAround, range, SIDES_AND_CORNERS, vec, type World } from '@playloft/engine/rules';
import { cellOf, GRID, middleOf } from './maze';
import type { Cue, State, Tank } from './state';
import { hatch } from './tanks';

export const BLAST_RADIUS = 1.15;
export const LOB_TICKS = 80;
/** A puffball, or what a stink bug leaves, is on nobody's side. */
const WILD = -1;

/** A pill bug unrolls only to take aim. */
export function isCurled({ kind, isAiming }: Tank): boolean {
  return kind === 'pillbug' && !isAiming;
}

export function bountyOn({ mostHearts }: Tank): number {
  return 40 + 10 * mostHearts;
}

export function harm(
  state: State,
  tank: Tank,
  damage: number,
  bounced: number,
  { cue }: World<Cue>,
): void {
  const isFoe = tank.id >= state.people;
  const at = { x: tank.x, y: tank.y };
  if (tank.safeTicks > 0) return;
  tank.safeTicks = isFoe ? 6 : 80;
  if (tank.bark > 0) {
    tank.bark -= 1;
    return cue({ kind: 'glanced', at });
  }
  // A bank shot finds the thin armour.
  tank.hearts = Math.max(0, tank.hearts - (isFoe ? damage + Math.min(1, bounced) : 1));
  const isOut = tank.hearts === 0;
  const points = isFoe && isOut ? bountyOn(tank) * (1 + bounced) : 0;
  state.score += points;
  cue({ kind: 'hit', isFoe, isOut, bounced, points, at });
  if (isOut && tank.kind === 'stinkbug')
    state.bombs.push({ ...at, side: WILD, fuseTicks: LOB_TICKS });
  if (isOut && tank.kind === 'cocoon') for (const _ of range(2)) hatch(state, 'moth', at);
}

/** Clears a crate or a puffball, which then goes off. */
export function splinter(state: State, cell: number): void {
  if (state.tiles[cell] === 'puffball')
    state.bombs.push({ ...middleOf(cell), side: WILD, fuseTicks: 36 });
  state.tiles[cell] = 'lawn';
}

export function burnFuses(state: State, world: World<Cue>): void {
  for (const bomb of state.bombs) bomb.fuseTicks -= 1;
  const due = state.bombs.filter(({ fuseTicks }) => fuseTicks <= 0);
  state.bombs = state.bombs.filter(({ fuseTicks }) => fuseTicks > 0);
  for (const { x, y, side } of due) {
    world.cue({ kind: 'blasted', at: { x, y } });
    const caught = state.tanks.filter(
      (tank) =>
        tank.hearts > 0 && tank.side !== side && vec.distance(tank, { x, y }) < BLAST_RADIUS,
    );
    for (const tank of caught) harm(state, tank, side === WILD ? 4 : 1, 0, world);
    for (const cell of cellsAround(GRID, cellOf({ x, y }), SIDES_AND_CORNERS))
      if (state.tiles[cell] === 'puffball') splinter(state, cell);
  }
}
