/** Plans the order of pulls on a sketch of the vessel, in which a whole heap moves as one. */
import { at, clamp, range } from '@playloft/engine/rules';
import type { Ball, Kind } from './balls';
import { CELL, isPinned, slantOf, type Vessel } from './vessel';

export interface Sketch {
  /** The cells whose pins have been pulled. */
  pulled: readonly number[];
  heaps: ReadonlyMap<number, Kind>;
}

export function sketchOf(
  { columns, rows, marks }: Vessel,
  balls: readonly Ball[],
  pulled: readonly number[],
): Sketch {
  const held = balls.filter(({ cupped }) => !cupped);
  const cellOf = ({ x, y }: Ball): number =>
    clamp(Math.floor(y / CELL.height), 0, rows - 1) * columns +
    clamp(Math.floor(x / CELL.width), 0, columns - 1);
  // A deep heap backs up on to the ramp beside it, but still belongs to its own floor.
  const floorOf = (cell: number): number =>
    cell + (pulled.includes(cell) ? 0 : slantOf(at(marks, cell)));
  return { pulled, heaps: new Map(held.map((ball) => [floorOf(cellOf(ball)), ball.kind])) };
}

function landingOf(
  vessel: Vessel,
  pulled: readonly number[],
  cell: number,
): number | 'cup' | 'lost' {
  const { columns, marks, cup } = vessel;
  if (cell >= marks.length) return cell % columns === cup ? 'cup' : 'lost';
  const mark = pulled.includes(cell) ? '.' : at(marks, cell);
  const slant = slantOf(mark);
  if (slant === 0) return mark === '.' ? landingOf(vessel, pulled, cell + columns) : cell;
  const column = (cell % columns) + slant;
  return column < 0 || column >= columns ? 'lost' : landingOf(vessel, pulled, cell + slant);
}

/** Undefined if the pull would waste a heap or wreck the cup. */
export function afterPull(vessel: Vessel, sketch: Sketch, cell: number): Sketch | undefined {
  const pulled = [...sketch.pulled, cell];
  const heaps = new Map(sketch.heaps);
  const falling = heaps.get(cell);
  heaps.delete(cell);
  if (!falling) return { pulled, heaps };
  const landing = landingOf(vessel, pulled, cell);
  if (typeof landing === 'string')
    return falling === (landing === 'cup' ? 'coloured' : 'bomb') ? { pulled, heaps } : undefined;
  const lying = heaps.get(landing);
  if (lying && (lying === 'bomb') !== (falling === 'bomb')) return undefined;
  if (lying === 'bomb') heaps.delete(landing);
  else heaps.set(landing, lying === 'coloured' ? lying : falling);
  return { pulled, heaps };
}

/** The fewest pulls that bring every ball home. */
export function solve(vessel: Vessel, start: Sketch): number[] | undefined {
  const pinned = range(vessel.marks.length).filter((cell) => isPinned(at(vessel.marks, cell)));
  const sketches = new Map([['', start]]);
  for (const sketch of sketches.values()) {
    if ([...sketch.heaps.values()].every((kind) => kind === 'bomb'))
      return sketch.pulled.slice(start.pulled.length);
    for (const cell of pinned.filter((other) => !sketch.pulled.includes(other))) {
      const next = afterPull(vessel, sketch, cell);
      if (!next) continue;
      const key = pinned
        .map((other) => next.heaps.get(other) ?? next.pulled.includes(other))
        .join();
      if (!sketches.has(key)) sketches.set(key, next);
    }
  }
  return undefined;
}
