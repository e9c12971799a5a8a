/** One district's line, laid from patterns. `x` is in metres along it, and lanes are -1, 0 and 1. */
import { at, clamp, range, type Rng, sin } from '@playloft/engine/rules';
import { ANYWHERE, type DistrictId, LATER, LESSONS, LOCAL, type Pattern } from './patterns';

export const LANE_METRES = 2.4;
export const ROOF_METRES = 2.7;
export const GIFTS = ['magnet', 'boots', 'doubler'] as const;
export type Gift = (typeof GIFTS)[number];
export type Kind =
  | 'hurdle'
  | 'beam'
  | 'barrel'
  | 'sheep'
  | 'pit'
  | 'spring'
  | 'ramp'
  | 'carriage'
  | 'express';

export interface Thing {
  kind: Kind;
  x: number;
  lane: number;
  length: number;
  /** What it stands on. */
  base: number;
}

export interface Prize {
  kind: Gift | 'coin';
  x: number;
  lane: number;
  y: number;
}

export interface Line {
  metres: number;
  /** Each in the order in which she meets them. */
  things: Thing[];
  prizes: Prize[];
}

const CELLS = 68;
const CLEAR_CELLS = 6;
const SMALL: Record<string, Kind> = {
  h: 'hurdle',
  b: 'beam',
  k: 'barrel',
  e: 'sheep',
  p: 'pit',
  s: 'spring',
};

/** What moves does so by her place, not by the clock, so it meets her alike at any speed. */
export function placeOf(
  { kind, x, lane, length }: Thing,
  runnerX: number,
): { x: number; z: number } {
  const ahead = x - runnerX;
  const z = lane * LANE_METRES;
  if (kind === 'express') return { x: x + Math.min(ahead * 0.55, 2 * length), z };
  if (kind === 'barrel') return { x: x + Math.min(ahead * 0.3, 9), z };
  if (kind === 'sheep') return { x, z: LANE_METRES * clamp(1.3 * sin(ahead / 14 + x), -1, 1) };
  return { x, z };
}

function layCell(
  line: Line,
  rng: Rng,
  mark: string,
  { x, lane, length }: Omit<Thing, 'kind' | 'base'>,
  before: string,
): void {
  const put = (kind: Kind, more: Partial<Thing> = {}): void =>
    void line.things.push({ kind, x, lane, length, base: 0, ...more });
  const coins = (heights: readonly number[]): void =>
    heights.forEach((y, index) =>
      line.prizes.push({ kind: 'coin', x: x + (length * (index + 0.5)) / heights.length, lane, y }),
    );
  const small = SMALL[mark];
  if (small)
    put(small, {
      x: x + length / 2 - 1,
      length: small === 'pit' || small === 'spring' ? 2.6 : 0.6,
    });
  if ('WCB'.includes(mark)) put('carriage');
  if (mark === 'B') put('beam', { x: x + length / 2, length: 0.6, base: ROOF_METRES });
  if (mark === 'r') put('ramp');
  if (mark === 'x') put('express', { length: 1.6 * length });
  if (mark === 'o') coins([0, 0, 0]);
  if (mark === 'C') coins([ROOF_METRES, ROOF_METRES, ROOF_METRES]);
  if (mark === 'h' && before === 'o') coins([1.1, 1.6, 1.1]);
  if (mark === '?')
    line.prizes.push({
      kind: rng.pick(GIFTS),
      x: x + 1,
      lane,
      y: before === 'C' ? ROOF_METRES : 0,
    });
}

/** `leg` counts districts from 0. */
export function layLine(rng: Rng, district: DistrictId, leg: number, cellMetres: number): Line {
  const line: Line = { metres: 0, things: [], prizes: [] };
  const pool = [...ANYWHERE, ...LOCAL[district], ...LOCAL[district], ...(leg >= 2 ? LATER : [])];
  const patterns: Pattern[] = [
    ...(leg === 0 ? LESSONS : [at(LOCAL[district], 0)]),
    ...rng.shuffled(pool),
  ];
  let cell = leg === 0 ? 2 : CLEAR_CELLS - 1;
  for (const pattern of patterns) {
    if (cell > CELLS - 2 * CLEAR_CELLS) break;
    const mirror = rng.pick([-1, 1]);
    for (const step of range(pattern[0].length)) {
      pattern.forEach((marks, row) => {
        const spot = {
          x: (cell + step) * cellMetres,
          lane: row === 1 ? 0 : (row - 1) * mirror,
          length: cellMetres,
        };
        layCell(line, rng, marks.charAt(step), spot, marks.charAt(step - 1));
      });
    }
    cell += pattern[0].length + (leg < 3 ? 2 : 1);
  }
  line.metres = (cell + CLEAR_CELLS) * cellMetres;
  line.things.sort((first, second) => first.x - second.x);
  line.prizes.sort((first, second) => first.x - second.x);
  return line;
}
