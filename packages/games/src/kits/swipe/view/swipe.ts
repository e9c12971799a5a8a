/** Follows one finger at a time, and reports its whole stroke when it lifts. */
import { at, maxBy, type Vec, vec } from '@playloft/engine/rules';
import { type Drag, fade, line, type Pen, type Stage } from '@playloft/engine/stage';

export interface Stroke {
  from: Vec;
  to: Vec;
  /** How far its middle strays from the straight line: positive to the right of its direction. */
  bulge: number;
  /** From its first movement. */
  durationMs: number;
}

export interface Swipe {
  press(this: void, point: Vec): Drag | undefined;
  /** The stroke so far, while a finger is down. */
  current(): Stroke | undefined;
  draw(pen: Pen): void;
}

export function createSwipe(
  stage: Pick<Stage<unknown, unknown>, 'timeMs'>,
  onStroke: (stroke: Stroke) => void,
): Swipe {
  let points: Vec[] = [];
  let startMs = 0;

  function strokeSoFar(): Stroke {
    const from = at(points, 0);
    const to = at(points, points.length - 1);
    const direction = vec.normalize(vec.subtract(to, from));
    const strays = points.map((point) => vec.cross(direction, vec.subtract(point, from)));
    return { from, to, bulge: maxBy(strays, Math.abs) ?? 0, durationMs: stage.timeMs - startMs };
  }

  function extend(point: Vec): void {
    if (points.length === 1) startMs = stage.timeMs;
    points.push(point);
  }

  return {
    current: () => (points.length > 0 ? strokeSoFar() : undefined),
    press(point) {
      if (points.length > 0) return undefined;
      points = [point];
      return {
        move: extend,
        cancel: () => void (points = []),
        release(end) {
          extend(end);
          const stroke = strokeSoFar();
          points = [];
          onStroke(stroke);
        },
      };
    },
    draw(pen) {
      line(pen, points, fade('#ffffff', 0.22), 14);
      line(pen, points, fade('#ffffff', 0.7), 4);
    },
  };
}
