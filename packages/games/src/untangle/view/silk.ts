/** A thread is taut and beaded with dew, or else crinkled. */
import { range, TAU, type Vec, vec } from '@playloft/engine/rules';
import { fade, finish, line, type Pen, thereAndBack, xy } from '@playloft/engine/stage';

const CRINKLE = { length: 7, depth: 1.5 };
const BEAD_PITCH = 17;

/** Points along a thread, each set aside by what `aside` gives for its step and its share of the way. */
function pathOf(
  from: Vec,
  to: Vec,
  pitch: number,
  aside: (step: number, share: number) => number,
): Vec[] {
  const steps = Math.max(2, Math.round(vec.distance(from, to) / pitch));
  const across = vec.normalize(xy(from.y - to.y, to.x - from.x));
  return range(steps + 1).map((step) =>
    vec.add(vec.mix(from, to, step / steps), vec.scale(across, aside(step, step / steps))),
  );
}

/** It looks as fine at any `zoom`, so that zooming in parts the threads. */
export function drawTangled(pen: Pen, from: Vec, to: Vec, zoom = 1): void {
  line(
    pen,
    pathOf(from, to, CRINKLE.length, (step) => (CRINKLE.depth / zoom) * (step % 2 ? 1 : -1)),
    '#ff9cb8',
    1.7 / zoom,
  );
}

/** `bow` is how far its middle is plucked aside. */
export function drawTaut(pen: Pen, from: Vec, to: Vec, color: string, bow = 0): void {
  const path = pathOf(from, to, BEAD_PITCH, (_step, share) => bow * thereAndBack(share));
  line(pen, path, fade(color, 0.18), 6);
  line(pen, path, color, 1.8);
  pen.beginPath();
  path.forEach(({ x, y }, bead) => {
    pen.moveTo(x, y);
    pen.arc(x, y, bead % 2 ? 2.6 : 1.8, 0, TAU);
  });
  finish(pen, '#ffffff');
}
