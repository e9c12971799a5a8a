/** One dumpling's way to the diner, and how that is written down. */
import { at, type Vec } from '@playloft/engine/rules';
import { pointsIn } from '../kits/arcade/curves';
import type { Gadget } from './state';

export interface Fitting {
  kind: Gadget['kind'];
  place: Vec;
  /** A rope's slack, how far a pulley, a trolley or a roller goes, or else an angle in degrees. */
  amount: number;
}

export interface Stall {
  dumpling: Vec;
  mouth: Vec;
  gadgets: Fitting[];
  stars: Vec[];
  /** One way to all three stars: cut (c) or tap (t) that gadget, at that tick. */
  solution: string;
}

/** The route is where the dumpling starts, the three stars, and the diner's mouth. */
export function stallFrom([gadgets = '', route = '', solution = '']: readonly string[]): Stall {
  const points = pointsIn(route);
  return {
    dumpling: at(points, 0),
    stars: points.slice(1, -1),
    mouth: at(points, points.length - 1),
    gadgets: gadgets.split('; ').map((gadget) => {
      const [kind, place = '', amount = 0] = gadget.split(' ');
      return {
        kind: kind as Gadget['kind'],
        place: at(pointsIn(place), 0),
        amount: Number(amount),
      };
    }),
    solution,
  };
}
