/** Shells fly straight, bounce off hedges and break crates. */
import { range, vec, type Vec, type World } from '@playloft/engine/rules';
import { along } from '../kits/arcade/compass';
import { cellOf, tileAt } from './maze';
import type { Cue, Shell, State, Tank, Tile } from './state';

const FAN_STEPS = 5;
export const HIT_RADIUS = 0.4;

type Flying = Pick<Shell, 'x' | 'y' | 'velocity' | 'bounces' | 'bounced'>;

/** One step. It says what it met, and is spent on a crate or with no bounce left. */
export function advance(
  tiles: readonly Tile[],
  shell: Flying,
): 'bounced' | 'splintered' | 'fizzled' | undefined {
  const next = vec.add(shell, shell.velocity);
  const tile = tileAt(tiles, next);
  if (tile !== 'hedge') {
    Object.assign(shell, next);
    return tile === 'crate' ? 'splintered' : undefined;
  }
  if (shell.bounced === shell.bounces) return 'fizzled';
  const [acrossX, acrossY] = [
    { x: next.x, y: shell.y },
    { x: shell.x, y: next.y },
  ].map((spot) => tileAt(tiles, spot) === 'hedge');
  const { x, y } = shell.velocity;
  shell.velocity = { x: acrossX || !acrossY ? -x : x, y: acrossY || !acrossX ? -y : y };
  shell.bounced += 1;
  return 'bounced';
}

/** Where a shell would go, in short steps, for up to `reach` tiles. */
export function trace(tiles: readonly Tile[], tank: Tank, heading: number, reach: number): Vec[] {
  const stride = 0.17;
  const shell = {
    x: tank.x,
    y: tank.y,
    velocity: along({ x: 0, y: 0 }, heading, stride),
    bounces: tank.gun.bounces,
    bounced: 0,
  };
  const path: Vec[] = [];
  for (
    let met = advance(tiles, shell);
    path.length < reach / stride && (!met || met === 'bounced');
    met = advance(tiles, shell)
  )
    path.push({ x: shell.x, y: shell.y });
  return path;
}

export function fire(state: State, tank: Tank, { cue }: World<Cue>): void {
  const { speed, bounces, shells, damage, reloadTicks } = tank.gun;
  for (const index of range(shells)) {
    const velocity = along(
      { x: 0, y: 0 },
      tank.heading + FAN_STEPS * (index - (shells - 1) / 2),
      speed,
    );
    state.lastId += 1;
    state.shells.push({
      id: state.lastId,
      x: tank.x,
      y: tank.y,
      velocity,
      side: tank.side,
      bounces,
      bounced: 0,
      damage,
    });
  }
  tank.reloadTicks = reloadTicks;
  cue({ kind: 'fired', side: tank.side, at: along(tank, tank.heading, 0.55) });
}

function strike(state: State, shell: Shell, tank: Tank, { cue }: World<Cue>): void {
  const isFoe = tank.id >= state.people;
  if (tank.safeTicks > 0) return;
  // A bank shot finds the thin armour.
  tank.hearts = Math.max(0, tank.hearts - (isFoe ? shell.damage + Math.min(1, shell.bounced) : 1));
  tank.safeTicks = isFoe ? 6 : 80;
  const points = isFoe && tank.hearts === 0 ? (40 + 10 * tank.mostHearts) * (1 + shell.bounced) : 0;
  state.score += points;
  cue({
    kind: 'hit',
    isFoe,
    isOut: tank.hearts === 0,
    bounced: shell.bounced,
    points,
    at: { x: tank.x, y: tank.y },
  });
}

export function moveShells(state: State, world: World<Cue>): void {
  const flying = state.shells.filter((shell) => {
    const met = advance(state.tiles, shell);
    if (met) world.cue({ kind: met, at: { x: shell.x, y: shell.y } });
    if (met === 'splintered') state.tiles[cellOf(shell)] = 'lawn';
    if (met && met !== 'bounced') return false;
    // Among friends, a shell that has bounced is a danger to its own tank too.
    const isDanger = ({ side }: Tank): boolean =>
      side !== shell.side || (state.people > 1 && shell.bounced > 0);
    const tank = state.tanks.find(
      (one) => one.hearts > 0 && isDanger(one) && vec.distance(one, shell) < HIT_RADIUS,
    );
    if (tank) strike(state, shell, tank, world);
    return !tank;
  });
  state.shells = flying.filter(
    (shell) =>
      !flying.some((other) => other.side !== shell.side && vec.distance(shell, other) < 0.2),
  );
}
