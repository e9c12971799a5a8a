/** Shells fly straight, bounce off hedges and break crates. */
import { minBy, range, vec, type Vec, type World } from '@playloft/engine/rules';
import { along } from '../kits/arcade/compass';
import { harm, isCurled, splinter } from './harm';
import { cellOf, tileAt } from './maze';
import type { Cue, Shell, State, Tank, Tile } from './state';

const FAN_STEPS = 5;
export const HIT_RADIUS = 0.4;
/** How much of its speed a seeking seed turns towards its mark in a tick. */
const SEEKING = 0.02;
const MOST_FREE_BOUNCES = 4;

const isWall = (tile: Tile): boolean => tile === 'hedge' || tile === 'toadstool';

type Flying = Pick<Shell, 'x' | 'y' | 'velocity' | 'bounces' | 'bounced'>;

/** One step. It says what it met, and is spent on a crate or with no bounce left. */
export function advance(
  tiles: readonly Tile[],
  shell: Flying,
): 'bounced' | 'splintered' | 'fizzled' | undefined {
  const next = vec.add(shell, shell.velocity);
  const tile = tileAt(tiles, next);
  if (!isWall(tile)) {
    Object.assign(shell, next);
    return tile === 'crate' || tile === 'puffball' ? 'splintered' : undefined;
  }
  if (tile === 'toadstool' && shell.bounced < MOST_FREE_BOUNCES) shell.bounces += 1;
  if (shell.bounced === shell.bounces) return 'fizzled';
  const [acrossX, acrossY] = [
    { x: next.x, y: shell.y },
    { x: shell.x, y: next.y },
  ].map((spot) => isWall(tileAt(tiles, spot)));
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
  const { speed, bounces, shells, damage, reloadTicks, tricks } = tank.gun;
  for (const index of range(shells)) {
    const velocity = along(
      { x: 0, y: 0 },
      tank.heading + Math.round(FAN_STEPS * (index - (shells - 1) / 2)),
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
      tricks,
    });
  }
  tank.reloadTicks = reloadTicks;
  cue({ kind: 'fired', side: tank.side, at: along(tank, tank.heading, 0.55) });
}

function strike(state: State, shell: Shell, tank: Tank, world: World<Cue>): void {
  const { x, y, side, damage, bounced } = shell;
  if (shell.tricks.includes('burst')) state.bombs.push({ x, y, side, fuseTicks: 8 });
  if (isCurled(tank) && bounced === 0) world.cue({ kind: 'glanced', at: { x, y } });
  else harm(state, tank, damage, bounced, world);
}

function seek({ tanks }: State, shell: Shell): void {
  const marks = tanks.filter(({ side, hearts }) => side !== shell.side && hearts > 0);
  const mark = minBy(marks, (tank) => vec.distance(tank, shell));
  if (!mark) return;
  const speed = vec.length(shell.velocity);
  const pull = vec.scale(vec.normalize(vec.subtract(mark, shell)), SEEKING * speed);
  shell.velocity = vec.scale(vec.normalize(vec.add(shell.velocity, pull)), speed);
}

export function moveShells(state: State, world: World<Cue>): void {
  const flying = state.shells.filter((shell) => {
    if (shell.tricks.includes('seek')) seek(state, shell);
    const met = advance(state.tiles, shell);
    if (met) world.cue({ kind: met, at: { x: shell.x, y: shell.y } });
    if (met === 'splintered') splinter(state, cellOf(shell));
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
      shell.tricks.includes('thorn') ||
      !flying.some((other) => other.side !== shell.side && vec.distance(shell, other) < 0.2),
  );
}
