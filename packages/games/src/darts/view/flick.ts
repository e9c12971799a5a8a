/** A quick stroke upwards throws at where the sight was when it began, as truly as it was made. */
import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import { type Drag, xy } from '@playloft/engine/stage';
import type { Sight } from '../../kits/cups/view/sight';

/** A point of a drag, with the sight as it then was. */
export interface Trace {
  point: Vec;
  timeMs: number;
  aim: Vec;
  spot: Vec;
}

const LEAST_RISE = 60;
/** In stage units a millisecond. Anything slower is aiming, and anything between the others flies level. */
const PACE = { least: 0.35, weak: 0.8, wild: 2.6 };
/** A finger at rest reports nothing, so a longer gap between two points was mostly a rest. */
const LONGEST_STEP_MS = 34;
const LIFT_OFF_MS = 90;
const ASTRAY_MM = { slant: 45, pace: 40, most: 40 };
/** A flick steadies her: it keeps this share of the sway. */
const SWAY_KEPT = 0.4;

/** Where the dart goes, if the drag ended in a flick. */
export function flickOf(trail: readonly Trace[], releasedMs: number): Trace | undefined {
  const end = at(trail, trail.length - 1);
  if (releasedMs - end.timeMs > LIFT_OFF_MS) return undefined;
  let [start, spentMs] = [end, 0];
  for (const earlier of trail.slice(0, -1).toReversed()) {
    const stepMs = Math.min(LONGEST_STEP_MS, start.timeMs - earlier.timeMs);
    if (earlier.point.y - start.point.y < PACE.least * stepMs) break;
    start = earlier;
    spentMs += stepMs;
  }
  const rise = start.point.y - end.point.y;
  if (rise < LEAST_RISE) return undefined;
  const pace = rise / Math.max(1, spentMs);
  const astray = (mm: number): number => clamp(mm, -ASTRAY_MM.most, ASTRAY_MM.most);
  const miss = xy(
    astray((ASTRAY_MM.slant * (end.point.x - start.point.x)) / rise),
    astray(ASTRAY_MM.pace * (clamp(pace, PACE.weak, PACE.wild) / pace - 1)),
  );
  return { ...start, spot: vec.add(vec.mix(start.aim, start.spot, SWAY_KEPT), miss) };
}

/** The sight's own drag, which may also end in a flick. */
export function pressToThrow(
  sight: Sight,
  start: Vec,
  nowMs: () => number,
  loose: (spot: Vec) => void,
): Drag | undefined {
  const aiming = sight.press?.(start);
  if (!aiming) return undefined;
  const traceAt = (point: Vec): Trace => ({
    point,
    timeMs: nowMs(),
    aim: sight.aim(),
    spot: sight.spot(),
  });
  const trail = [traceAt(start)];
  return {
    ...aiming,
    move(point) {
      aiming.move?.(point);
      trail.push(traceAt(point));
    },
    release(point) {
      const flick = flickOf(trail, nowMs());
      if (!flick) return aiming.release?.(point);
      aiming.cancel?.();
      sight.rest(flick.aim);
      loose(flick.spot);
    },
  };
}
