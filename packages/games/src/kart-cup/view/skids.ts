/** Drifting tyres mark the road, and nothing else. */
import type { Diorama, Point } from '@playloft/engine/3d';
import { darken } from '@playloft/engine/stage';
import { flat, raised } from '../../kits/outdoors/view/points';
import { addSkidMarks } from '../../kits/racing/view/skids';
import type { Kart } from '../state';
import type { Ground } from './ground';
import type { Theme } from './theme';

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
  const mark = addSkidMarks(diorama, darken(theme.road, 0.3));
  return (tyres) =>
    mark(
      tyres
        .filter(({ kart }) => kart.surface === 'road')
        .map(({ kart, side, at }) => ({
          id: `${kart.id} ${side}`,
          at: raised(flat(at), ground.under(flat(at), kart.along) + 0.03),
        })),
    );
}
