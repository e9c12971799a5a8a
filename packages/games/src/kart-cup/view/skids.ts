/** The black marks that drifting tyres leave. */
import { type Diorama, model, part, type Point, type Pose } from '@playloft/engine/3d';
import { vec } from '@playloft/engine/rules';
import { darken } from '@playloft/engine/stage';
import { flat, raised } from '../../kits/outdoors/view/points';
import type { Kart } from '../state';
import { type Ground } from './ground';
import type { Theme } from './theme';

const MOST_MARKS = 240;
const MARK_METRES = { least: 0.9, most: 4 };

interface Tyre {
  kart: Kart;
  side: number;
  at: Point;
}

/** Returns the function that takes each frame's sliding tyres. */
export function addSkids(
  diorama: Diorama,
  ground: Ground,
  theme: Theme,
): (tyres: readonly Tyre[]) => void {
  const mark = model([part('box', darken(theme.road, 0.3), [1, 0.01, 0.3])]);
  const flock = diorama.flock(mark, MOST_MARKS);
  const lastSeen = new Map<string, Point>();
  const marks: Pose[] = [];

  return (tyres) => {
    for (const { kart, side, at } of tyres.filter((tyre) => tyre.kart.surface === 'road')) {
      const to = raised(flat(at), ground.under(flat(at), kart.along) + 0.03);
      const from = lastSeen.get(`${kart.id} ${side}`);
      const span = vec.subtract(flat(to), flat(from ?? to));
      const length = vec.length(span);
      if (from && length < MARK_METRES.least) continue;
      lastSeen.set(`${kart.id} ${side}`, to);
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
