/** Lays an hour's road. The safe line is chosen first, and all else is kept off it. */
import { at, clamp, cos, lerp, range, type Rng } from '@playloft/engine/rules';
import { HOURS, type Trial } from './hours';
import type { Block, Mover, Road, Slab } from './state';

export const BLOCK_WIDTH = 2;
export const RAMP_METRES = 5;
/** A leap, and the gap that it clears, in seconds at the road's speed. */
export const LEAP_SECONDS = 0.72;
const GAP_SECONDS = 0.42;
const BEATS_A_TRIAL = 3;
const SWAY_METRES = 7;

/** Metres a second. It grows with each hour, and down each road. */
export function speedAt(hour: number, along: number): number {
  return 16 + 0.62 * hour + Math.max(0, along) / 150;
}

/** From 0 to 1: how far from its own place a mover is while the orb is at `along`. */
export function swingOf(mover: Mover, along: number): number {
  return (1 - cos((mover.along - along) / SWAY_METRES)) / 2;
}

export function sideOf(mover: Mover, along: number): number {
  return mover.sway ? mover.side + mover.sway * swingOf(mover, along) : mover.side;
}

/** One stretch with one thing to get past, at its end. */
interface Beat {
  from: number;
  to: number;
  speed: number;
  width: number;
  lane: number;
  /** The room that is left round the lane. */
  door: number;
}

function layBeat(road: Road, trial: Trial, beat: Beat, rng: Rng): number {
  const { from, to, speed, width, lane, door } = beat;
  const pave = (start: number, end: number, more: Partial<Slab> = {}): void =>
    void road.slabs.push({
      along: start,
      length: end - start,
      side: 0,
      width,
      surface: 'stone',
      ...more,
    });
  const clear = (door + BLOCK_WIDTH) / 2;
  const beside = [-1, 1].flatMap((way) =>
    range(5).map((step) => lane + way * (clear + step * BLOCK_WIDTH)),
  );
  const sides = beside.filter((side) => Math.abs(side) < width / 2 + 0.2);
  const stand = (form: Block['form'], wanted: number[], more: Partial<Block> = {}): void =>
    void road.blocks.push(...wanted.map((side) => ({ form, along: to - 2, side, ...more })));
  const some = (count: number): number[] => rng.shuffled(sides).slice(0, count);
  const inwards = lane > 0 ? -1 : 1;

  if (trial === 'gaps' || trial === 'kickers') {
    const lip = trial === 'kickers' ? { side: lane, width: door } : {};
    pave(from, to - RAMP_METRES);
    pave(to - RAMP_METRES, to, { surface: 'ramp', ...lip });
    pave(to + GAP_SECONDS * speed, to + LEAP_SECONDS * speed);
    return to + LEAP_SECONDS * speed;
  }
  if (trial === 'bridges' || trial === 'ferries' || trial === 'holes') {
    const end = to + (trial === 'ferries' ? 0.3 : 0.5) * speed;
    const narrow = { side: lane, width: door - 0.8, sway: trial === 'ferries' ? 4 * inwards : 0 };
    pave(from, to);
    pave(to, end, narrow);
    const otherSide = lane + inwards * (door + 1.6);
    if (trial === 'holes' && Math.abs(otherSide) < width / 2)
      pave(to, end, { side: otherSide, width: 2 });
    return end;
  }
  pave(from, to, {
    surface: trial === 'glass' ? 'glass' : 'stone',
    tilt: trial === 'tilts' ? rng.pick([-1, 1]) : 0,
  });
  if (trial === 'doors') stand('wall', sides);
  else if (trial === 'sliders')
    stand('slider', [lane + inwards * clear, lane + inwards * (clear + BLOCK_WIDTH)], {
      sway: -inwards * (clear + 1),
    });
  else if (trial === 'crushers') {
    stand('crusher', sides);
    stand('crusher', [lane], { isRaised: true });
  } else stand(trial === 'boulders' ? 'boulder' : 'obelisk', some(3));
  return to;
}

function trialsOf(hour: number, rng: Rng): Trial[] {
  const known = HOURS.slice(0, hour).flatMap(({ brings }) => brings ?? []);
  const newest = at(HOURS, hour - 1).brings;
  const deck = rng.shuffled(known);
  return range(7 + Math.floor(hour / 6)).map((index) =>
    newest && index % 3 === 0 ? newest : at(deck, index % deck.length),
  );
}

export function layRoad(hour: number, rng: Rng): Road {
  const road: Road = { length: 0, slabs: [], blocks: [], sparks: [], line: [], rests: [] };
  const lateness = (hour - 1) / (HOURS.length - 1);
  const trials = trialsOf(hour, rng);
  let along = 0;

  function rest(metres: number, width: number): void {
    road.rests.push(along + 2);
    road.slabs.push({ along, length: metres, side: 0, width, surface: 'stone' });
    along += metres;
    road.line.push({ along, side: 0 });
  }

  road.slabs.push({ along: -16, length: 16, side: 0, width: 12, surface: 'stone' });
  trials.forEach((trial, index) => {
    const width = lerp(12, lerp(10, 8, lateness), index / (trials.length - 1));
    const door = lerp(5.2, 3, lateness);
    const speed = speedAt(hour, along);
    let lane = 0;
    rest(0.9 * speed, width);
    for (const _ of range(BEATS_A_TRIAL)) {
      const room = (width - door) / 2;
      const way = Math.abs(lane) > 1 ? -Math.sign(lane) : rng.pick([-1, 1]);
      const last = lane;
      lane = clamp(lane + way * rng.range(2.6, 5), -room, room);
      const seconds = lerp(1.35, 0.72, lateness) * (trial === 'glass' ? 1.45 : 1);
      const beat = { from: along, to: along + seconds * speed, speed, width, lane, door };
      along = layBeat(road, trial, beat, rng);
      road.line.push({ along: along + 0.5, side: lane });
      for (const share of [0.5, 0.66, 0.82]) {
        road.sparks.push({
          along: lerp(beat.from, beat.to, share),
          side: lerp(last, lane, Math.min(1, share + 0.3)),
        });
      }
    }
  });
  rest(30, 12);
  road.length = along;
  rest(60, 12);
  return road;
}
