/** A cave's tiles, and where everything that moves is at any tick. A tile is 1 wide, with y down. */
import { at, cos, range, sin, TAU, type Vec, vec } from '@playloft/engine/rules';
import { type Level, LEVELS } from './levels';
import { ROOMS } from './rooms';

export const CAVE_HEIGHT = 10;
/** Everything that moves repeats after this long. */
export const CYCLE_TICKS = 240;
export const RAFT_HALF_WIDTH = 1;
const SOLID_SHARE = 0.68;
const DRIP = { hangTicks: 75, gravity: 0.006 };
const FIREBALL_LEAP = 5.5;
const SAW_ORBIT = 1.7;

export const isSolid = (mark: string): boolean => '#I<>'.includes(mark);

/** Something that stood on a tile of the plan, by the middle of that tile. */
export interface Fixture extends Vec {
  mark: string;
}

export interface Cave {
  rows: string[];
  width: number;
  crystals: Fixture[];
  lanterns: Fixture[];
  rafts: Fixture[];
  foes: Fixture[];
  exit: Fixture;
}

function caveOf({ rooms }: Level): Cave {
  const plans = (['mouth', ...rooms, 'exit'] as const).map((room) =>
    ROOMS[room].trim().split(/\s+/),
  );
  const rows = range(CAVE_HEIGHT).map((row) =>
    plans
      .map((plan) => plan[row - CAVE_HEIGHT + plan.length] ?? '.'.repeat(at(plan, 0).length))
      .join(''),
  );
  const fixtures = rows.flatMap((row, y) =>
    row.split('').map((mark, x) => ({ mark, x: x + 0.5, y: y + 0.5 })),
  );
  const all = (marks: string): Fixture[] => fixtures.filter(({ mark }) => marks.includes(mark));
  return {
    rows,
    width: at(rows, 0).length,
    crystals: all('*'),
    lanterns: all('F'),
    rafts: all('HV'),
    foes: all('bvudfo'),
    exit: at(all('E'), 0),
  };
}

export const CAVES: readonly Cave[] = LEVELS.map(caveOf);

/** The two ends of a cave are walls, however high. */
export function tileAt({ rows, width }: Cave, x: number, y: number): string {
  return x < 0 || x >= width ? '#' : (rows[Math.floor(y)]?.[Math.floor(x)] ?? '.');
}

/** The share of its solid spell that a fading ledge has left. It is gone at 0 or less. */
export function solidityOf(mark: string, ticks: number): number {
  return 1 - ((ticks / CYCLE_TICKS + (mark === 'y' ? 0.6 : 0)) % 1) / SOLID_SHARE;
}

/** A raft's place is the middle of its deck. */
export function placeAt({ mark, x, y }: Fixture, ticks: number): Vec {
  const swing = sin((TAU * ticks) / CYCLE_TICKS + x);
  if (mark === 'H') return { x: x + 2.2 * swing, y: y - 0.5 };
  if (mark === 'V') return { x, y: y - 0.3 + 1.9 * swing };
  if (mark === 'v')
    return { x: x + 0.5 * cos((TAU * ticks) / CYCLE_TICKS + x), y: y + 1 + 1.7 * swing };
  if (mark === 'f') return { x, y: y + 2 - FIREBALL_LEAP * Math.max(0, swing) };
  if (mark === 'o')
    return vec.add({ x, y }, vec.fromAngle((TAU * ticks) / CYCLE_TICKS + x, SAW_ORBIT));
  if (mark !== 'd') return { x: x + 1.5 * swing, y: y + 0.15 };
  const falling = Math.max(0, dripAge(x, ticks));
  return { x, y: y + DRIP.gravity * falling * falling };
}

/** Ticks since a stalactite let go: negative while it grows and shakes. */
export function dripAge(x: number, ticks: number): number {
  return ((ticks + 20 * Math.floor(x)) % (CYCLE_TICKS / 2)) - DRIP.hangTicks;
}
