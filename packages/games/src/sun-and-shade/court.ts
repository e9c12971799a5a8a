/** Where the shadows lie, and which steps keep Sunny in the light and Shade out of it. */
import { at, cellBeyond, range } from '@playloft/engine/rules';
import type { Court, Position } from './state';

export const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
export const SUNNY = 0;
export const SHADE = 1;
const HEIGHTS: Record<string, number> = { '#': 2, T: 4 };

/** How far each dial turns the shadows. */
const QUARTERS: Record<string, number> = { d: 1, b: 2, e: 3 };
const PLINTH_HEIGHT = 3;
/** By friend. */
const BARRED_TO = ['f', 'r'];

export interface Step {
  friend: number;
  way: number;
}

export type Refusal = 'blocked' | 'too-dark' | 'too-bright' | 'strands-sunny' | 'strands-shade';

export function beyond({ size }: Court, cell: number, way: number): number | undefined {
  return cellBeyond({ columns: size, rows: size }, cell, at(WAYS, way));
}

export function isGateOpen({ ground }: Court, { friends, urns }: Position): boolean {
  return [...friends, ...urns].some((cell) => ground[cell] === 'p' || ground[cell] === 'g');
}

/** How many cells its shadow covers. Sunny casts one too, and a longer one from a plinth. */
export function heightAt({ ground }: Court, { friends, urns }: Position, cell: number): number {
  if (friends[SUNNY] === cell) return ground[cell] === 's' ? PLINTH_HEIGHT : 1;
  return HEIGHTS[ground.charAt(cell)] ?? (urns.includes(cell) ? 2 : 0);
}

function isBeside(court: Court, cell: number, thing: string): boolean {
  return (
    court.ground.includes(thing) &&
    WAYS.some((_, way) => court.ground[beyond(court, cell, way) ?? -1] === thing)
  );
}

export function isShaded(court: Court, position: Position, cell: number): boolean {
  if (court.ground[cell] === 'a' || court.ground[cell] === 'l') return court.ground[cell] === 'a';
  if (court.ground[cell] === 'k' || isBeside(court, cell, 'k')) return false;
  if (isBeside(court, cell, 'u')) return true;
  let from: number | undefined = cell;
  for (let away = 1; away <= 4; away += 1) {
    from = beyond(court, from, (position.sun + 2) % 4);
    if (from === undefined) return false;
    if (heightAt(court, position, from) >= away) return true;
  }
  return false;
}

function isFree(court: Court, position: Position, cell: number | undefined): cell is number {
  const ground = cell === undefined ? '#' : court.ground.charAt(cell);
  return (
    !'#T~ku'.includes(ground) &&
    (ground !== 'g' || isGateOpen(court, position)) &&
    !position.friends.some((friend) => friend === cell)
  );
}

/** Where a step onto a cell ends: beyond the ice, two further from a spring, or at the other well. */
function landing(court: Court, position: Position, cell: number, way: number): number {
  const { ground } = court;
  const isClear = (next: number | undefined): next is number =>
    isFree(court, position, next) &&
    !position.urns.includes(next) &&
    !'frw'.includes(ground.charAt(next));
  if (ground[cell] === 'w') {
    const other = ground.indexOf('w') + ground.lastIndexOf('w') - cell;
    return position.friends.includes(other) ? cell : other;
  }
  const next = beyond(court, cell, way);
  if (ground[cell] === 'j') {
    const far = next === undefined ? undefined : beyond(court, next, way);
    return isClear(far) ? far : cell;
  }
  if (ground[cell] !== 'i') return cell;
  return isClear(next) ? landing(court, position, next, way) : cell;
}

export function stepFrom(
  court: Court,
  position: Position,
  { friend, way }: Step,
): Position | Refusal {
  const cell = beyond(court, at(position.friends, friend), way);
  if (!isFree(court, position, cell) || court.ground[cell] === BARRED_TO[friend]) return 'blocked';
  let { urns } = position;
  if (urns.includes(cell)) {
    const onward = beyond(court, cell, way);
    if (
      !isFree(court, position, onward) ||
      urns.includes(onward) ||
      'ifrwcjs'.includes(court.ground.charAt(onward))
    )
      return 'blocked';
    urns = urns.map((urn) => (urn === cell ? onward : urn));
  }
  const end = landing(court, position, cell, way);
  const sun = (position.sun + (QUARTERS[court.ground.charAt(end)] ?? 0)) % 4;
  const next = { friends: position.friends.with(friend, end), urns, sun };
  // Twilight is as light or as dark as whoever stands in it needs.
  const [isSunnyDark, isShadeDark] = next.friends.map((one, who) =>
    court.ground[one] === 't' ? who === SHADE : isShaded(court, next, one),
  );
  if (isSunnyDark) return friend === SUNNY ? 'too-dark' : 'strands-sunny';
  if (!isShadeDark) return friend === SHADE ? 'too-bright' : 'strands-shade';
  return next;
}

export function isHome({ ground }: Court, { friends }: Position): boolean {
  return ground[at(friends, SUNNY)] === 'S' && ground[at(friends, SHADE)] === 'M';
}

export const STEPS: readonly Step[] = range(8).map((step) => ({
  friend: step % 2,
  way: Math.floor(step / 2),
}));

function keyOf({ friends, urns, sun }: Position): number {
  return [...friends, ...urns.toSorted((a, b) => a - b)].reduce(
    (key, cell) => 64 * key + cell,
    sun,
  );
}

/** The shortest way home, if one is found among so many positions. */
export function wayHome(court: Court, start: Position, most = 30_000): Step[] | undefined {
  const seen = new Set([keyOf(start)]);
  const queue = [{ position: start, before: -1, step: at(STEPS, 0) }];
  for (const [index, { position }] of queue.entries()) {
    if (isHome(court, position)) {
      const steps: Step[] = [];
      for (let node = at(queue, index); node.before >= 0; node = at(queue, node.before))
        steps.unshift(node.step);
      return steps;
    }
    for (const step of seen.size < most ? STEPS : []) {
      const next = stepFrom(court, position, step);
      if (typeof next === 'string' || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ position: next, before: index, step });
    }
  }
  return undefined;
}
