/** The black marks that sliding tyres leave. */
import { type Diorama, model, part, type Point, type Pose } from '@playloft/engine/3d';
import { vec } from '@playloft/engine/rules';
import { flat, raised } from '../../outdoors/view/points';

const MOST_MARKS = 240;
const MARK_METRES = { least: 0.9, most: 4 };

export interface Tyre {
  id: string;
  /** Just above the road. */
  at: Point;
}

/** Returns the function that takes each frame's sliding tyres. */
export function addSkidMarks(diorama: Diorama, color: string): (tyres: readonly Tyre[]) => void {
  const flock = diorama.flock(model([part('box', color, [1, 0.01, 0.3])]), MOST_MARKS);
  const lastSeen = new Map<string, Point>();
  const marks: Pose[] = [];

  return (tyres) => {
    for (const { id, at: to } of tyres) {
      const from = lastSeen.get(id);
      const span = vec.subtract(flat(to), flat(from ?? to));
      const length = vec.length(span);
      if (from && length < MARK_METRES.least) continue;
      lastSeen.set(id, to);
      if (!from || length > MARK_METRES.most) continue;
      const middle = raised(vec.mix(flat(from), flat(to), 0.5), (from.y + to.y) / 2);
      marks.push({
        ...middle,
        yaw: vec.angleOf(span),
        pitch: (to.y - from.y) / length,
        stretch: length,
      });
    }
    marks.splice(0, marks.length - MOST_MARKS);
    if (tyres.length > 0) flock.show(marks);
  };
}
