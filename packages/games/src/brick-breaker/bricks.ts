/** Breaking bricks, and what falls when they have nothing left to hang from. */
import {
  cellsAround,
  flood,
  type GridSize,
  SIDES_AND_CORNERS,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { BRICK, type Brick, COLUMNS, type Cue, HALF_WIDTH, type Power, type State } from './state';

const GRID: GridSize = { columns: COLUMNS, rows: 12 };
const POWERS: readonly Power[] = ['wide', 'multi', 'multi', 'laser', 'fire'];
const POWER_ODDS = 0.1;
const QUIET_TICKS = 420;
const BLAST_REACH = 52;
const POINTS = { brick: 10, cut: 10 };
const LONGEST_COMBO = 8;

export function isBreakable({ stone }: Brick): boolean {
  return stone !== 'rock';
}

/** No brick has been hit for so long that the next hit breaks even rock. */
export function isQuiet({ ticks, hitAt }: State): boolean {
  return ticks - hitAt > QUIET_TICKS;
}

export function brickAt({ bricks }: State, point: Vec, radius: number): Brick | undefined {
  return bricks.find(
    ({ x, y }) =>
      Math.abs(y - point.y) < BRICK.height / 2 + radius &&
      Math.abs(x - point.x) < BRICK.width / 2 + radius,
  );
}

/** Those that no chain of bricks, corners included, joins to the roof or to a rock. */
export function looseAmong(bricks: readonly Brick[]): Brick[] {
  const fixed = new Map(bricks.flatMap((brick) => (brick.drift ? [] : [[brick.id, brick]])));
  const anchors = [...fixed.values()].filter((brick) => brick.id < COLUMNS || !isBreakable(brick));
  const roof = -1;
  const held = flood(roof, (id) =>
    id === roof
      ? anchors.map((brick) => brick.id)
      : cellsAround(GRID, id, SIDES_AND_CORNERS).filter((one) => fixed.has(one)),
  );
  return [...fixed.values()].filter(({ id }) => !held.includes(id));
}

function shatter(state: State, brick: Brick, world: World<Cue>): void {
  const { x, y, tint, stone } = brick;
  state.bricks = state.bricks.filter((other) => other !== brick);
  state.combo = Math.min(LONGEST_COMBO, state.combo + 1);
  const points = POINTS.brick * state.combo;
  state.score += points;
  world.cue({ kind: 'broke', at: { x, y }, tint, combo: state.combo, points });
  if (world.rng.chance(POWER_ODDS))
    state.falling.push({ x, y, tint, thing: world.rng.pick(POWERS), speed: 1.8 });
  if (stone === 'cocoon') state.falling.push({ x, y, tint, thing: 'web', speed: 2.4 });
  if (stone === 'prism' && state.balls.length > 0)
    state.balls.push(...[-0.6, 0.6].map((across) => ({ x, y, way: { x: across, y: -0.8 } })));
  if (stone !== 'ember' && stone !== 'storm') return;
  world.cue({ kind: 'blast', at: { x, y } });
  const isCaught = (other: Brick): boolean =>
    isBreakable(other) &&
    (stone === 'storm' ? other.y === y : vec.distance(other, brick) < BLAST_REACH);
  for (const other of state.bricks.filter(isCaught))
    if (state.bricks.includes(other)) shatter(state, other, world);
}

export function strike(state: State, brick: Brick, world: World<Cue>): void {
  if (isBreakable(brick) || isQuiet(state)) {
    brick.hits -= 1;
    state.hitAt = state.ticks;
  }
  if (brick.hits > 0) return world.cue({ kind: 'chipped', at: { x: brick.x, y: brick.y } });
  shatter(state, brick, world);
  const loose = looseAmong(state.bricks);
  if (loose.length === 0) return;
  state.bricks = state.bricks.filter((other) => !loose.includes(other));
  for (const { x, y, tint } of loose)
    state.falling.push({ x, y, tint, thing: 'gem', speed: world.rng.range(-1.2, 0) });
  state.score += POINTS.cut * loose.length;
  world.cue({ kind: 'cut', at: { x: brick.x, y: brick.y }, count: loose.length });
}

export function drift({ bricks }: State): void {
  for (const brick of bricks) {
    brick.x += brick.drift;
    if (brick.x * brick.drift > 0 && Math.abs(brick.x) > HALF_WIDTH - BRICK.width / 2)
      brick.drift *= -1;
  }
}
