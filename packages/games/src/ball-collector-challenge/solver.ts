/** Plans the order of pulls on a sketch of the vessel, in which a whole heap moves as one. */
import { at } from '@playloft/engine/rules';
import { isBall, isColour, type Load } from './plan';
import { isLocked } from './state';
import { FACTORS, hasHandle, type Station, type Vessel } from './vessel';

interface Sketch {
  opened: number[];
  unlocked: boolean;
  /** What lies on each pin and in each cup. */
  heaps: (Load | undefined)[];
}

/** False when the heap is wasted there, or comes to a mixture that the sketch cannot follow. */
function land(sketch: Sketch, { id }: Station, heap: Load): boolean {
  const lying = sketch.heaps[id];
  if (!lying) sketch.heaps[id] = heap;
  else if (lying.kind === 'bomb' && heap.kind === 'bomb') sketch.heaps[id] = undefined;
  else {
    const kinds = [lying.kind, heap.kind];
    if (!kinds.every(isBall) || new Set(kinds.filter(isColour)).size > 1) return false;
    sketch.heaps[id] = { kind: kinds.find(isColour) ?? 'grey', count: lying.count + heap.count };
  }
  return true;
}

function fall(vessel: Vessel, sketch: Sketch, id: number, heap: Load): boolean {
  const station = at(vessel.stations, id);
  const { kind, into, colour } = station;
  const isOpen = sketch.opened.includes(id);
  if (kind === 'drain') return heap.kind === 'bomb';
  if (kind === 'cup') return heap.kind === colour && land(sketch, station, heap);
  if (kind === 'keyhole' && heap.kind === 'key') return (sketch.unlocked = true);
  if (kind === 'rock' && !isOpen && heap.kind === 'bomb') {
    sketch.opened.push(id);
    return !sketch.heaps[id];
  }
  if (station.rods.length === 1 && !isOpen) return land(sketch, station, heap);
  const changed = {
    kind: kind === 'dye' ? colour : heap.kind,
    count: heap.count * (FACTORS[kind] ?? 1),
  };
  const way = at(into, Number(kind === 'fork' && isOpen));
  return fall(vessel, sketch, way, isBall(heap.kind) ? changed : heap);
}

function afterPull(vessel: Vessel, before: Sketch, pin: number): Sketch | undefined {
  const heap = before.heaps[pin];
  const sketch = {
    ...before,
    opened: [...before.opened, pin],
    heaps: before.heaps.with(pin, undefined),
  };
  return !heap || fall(vessel, sketch, pin, heap) ? sketch : undefined;
}

/** The fewest further pulls that fill every cup to its goal, if any do. */
export function solve(vessel: Vessel, opened: readonly number[]): number[] | undefined {
  const pins = vessel.stations.filter(hasHandle);
  let start: Sketch | undefined = {
    opened: [],
    unlocked: false,
    heaps: vessel.stations.map(({ load }) => load),
  };
  for (const pin of opened)
    if (start && hasHandle(at(vessel.stations, pin))) start = afterPull(vessel, start, pin);
  if (!start) return undefined;
  const reached = new Map([['', { sketch: start, pulls: [] as number[] }]]);
  for (const { sketch, pulls } of reached.values()) {
    if (vessel.cups.every(({ id, goal }) => (sketch.heaps[id]?.count ?? 0) >= goal)) return pulls;
    for (const pin of pins) {
      if (sketch.opened.includes(pin.id) || isLocked(sketch, pin)) continue;
      const next = afterPull(vessel, sketch, pin.id);
      if (!next) continue;
      const key = JSON.stringify({ ...next, opened: next.opened.toSorted((a, b) => a - b) });
      if (!reached.has(key)) reached.set(key, { sketch: next, pulls: [...pulls, pin.id] });
    }
  }
  return undefined;
}
