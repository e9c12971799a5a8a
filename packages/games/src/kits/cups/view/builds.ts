import { type Part, part } from '@playloft/engine/3d';
import { folk } from '../../figures/view/folk';
import type { Build } from '../../figures/view/troupe';
import type { Strip } from '../../sports/view/athlete';

/** An athlete of the tour as a jointed figure, for the sports in 3D. */
export function buildOf({ skin, hair, cut, shirt, shorts, trim }: Strip): Build {
  const band = part('ring', trim, [0.74, 0.3, 0.74], [0, 0.46, 0]);
  const knot: Part[] =
    cut === 'knot' || cut === 'curls' ? [part('pebble', hair, 0.32, [-0.12, 0.7, 0])] : [];
  return folk({
    species: 'person',
    coat: skin,
    marking: hair,
    shirt,
    trousers: shorts,
    shoes: '#ffffff',
    hat: [band, ...knot],
  });
}
