import type { Body } from '@playloft/engine/physics';
import { minBy } from '@playloft/engine/rules';
import { radiusOf } from './fruits';
import { DEPTH } from './jars';
import { type Lying, piecesIn, type State } from './state';

export interface Landing {
  y: number;
  on?: Body<Lying>;
}

/** Where the piece in hand would first touch the pile, if it fell straight down. */
export function landingAt(state: State, x: number): Landing {
  const radius = radiusOf(state.hand[0]);
  const touches = piecesIn(state).flatMap((on): Landing[] => {
    const [reach, offset] = [on.reach + radius, on.x - x];
    if (Math.abs(offset) >= reach) return [];
    return [{ y: on.y - Math.sqrt(reach * reach - offset * offset), on }];
  });
  return minBy(touches, ({ y }) => y) ?? { y: DEPTH - radius };
}
