/** What special gems clear, alone and in pairs. */
import { maxBy, range } from '@playloft/engine/rules';
import { type Cell, columnOf, type Gem, PLACES, type Power, rowOf } from './board';

export interface Blast {
  place: number;
  power: Power;
  reach: number[];
}

const within = (centre: number, radius: number): number[] =>
  PLACES.filter(
    (place) =>
      Math.abs(rowOf(place) - rowOf(centre)) <= radius &&
      Math.abs(columnOf(place) - columnOf(centre)) <= radius,
  );
const ofColor = (cells: readonly Cell[], color: number): number[] =>
  PLACES.filter((place) => cells[place]?.gem?.color === color);

function reachOf(cells: readonly Cell[], place: number, power: Power): number[] {
  if (power === 'row') return PLACES.filter((other) => rowOf(other) === rowOf(place));
  if (power === 'column') return PLACES.filter((other) => columnOf(other) === columnOf(place));
  if (power === 'bomb') return within(place, 1);
  return (
    maxBy(
      range(6).map((color) => ofColor(cells, color)),
      ({ length }) => length,
    ) ?? []
  );
}

/** Adds to `struck` all that its special gems clear, and all that those set off in turn. */
export function chainFrom(cells: readonly Cell[], struck: Set<number>): Blast[] {
  const blasts: Blast[] = [];
  for (const place of struck) {
    const power = cells[place]?.gem?.power;
    if (!power) continue;
    const reach = reachOf(cells, place, power);
    blasts.push({ place, power, reach });
    for (const other of reach) struck.add(other);
  }
  return blasts;
}

/** Spends the powers of two swapped gems on one larger effect, centred on `place`. */
export function combine(cells: readonly Cell[], place: number, pair: readonly Gem[]): Blast[] {
  const powers = pair.map(({ power }) => power);
  const partner = pair.find(({ power }) => power !== 'prism');
  const lent = partner?.power ?? null;
  for (const gem of pair) gem.power = null;
  if (!partner) return [{ place, power: 'prism', reach: PLACES }];
  if (powers.includes('prism')) {
    const reach = ofColor(cells, partner.color);
    for (const gem of reach.flatMap((other) => cells[other]?.gem ?? [])) gem.power ??= lent;
    return [{ place, power: 'prism', reach }];
  }
  if (powers.every((power) => power === 'bomb'))
    return [{ place, power: 'bomb', reach: within(place, 2) }];
  const origins = within(place, powers.includes('bomb') ? 1 : 0);
  return (['row', 'column'] as const).flatMap((power) =>
    origins
      .filter((origin) =>
        power === 'row' ? columnOf(origin) === columnOf(place) : rowOf(origin) === rowOf(place),
      )
      .map((origin) => ({ place: origin, power, reach: reachOf(cells, origin, power) })),
  );
}
