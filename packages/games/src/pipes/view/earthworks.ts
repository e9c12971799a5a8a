import { at, TAU } from '@playloft/engine/rules';
import { centreOf, disc, type Pen, placed, type Rect, shape, xy } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import type { Border } from '../earthworks';
import type { Allotment } from '../rules';

const TUNNEL_PAINTS = ['#ffc21f', '#ff7ad0'];

export function drawEarthworks(
  pen: Pen,
  { sides, hedges, mouths }: Allotment,
  areas: readonly Rect[],
): void {
  /** The border runs down x = 25. */
  function along({ tile, side }: Border, draw: () => void): void {
    const area = at(areas, tile);
    placed(pen, { ...centreOf(area), angle: (side * TAU) / sides, scale: area.width / 50 }, draw);
  }
  const bushes = sides === 4 ? [-18, 18, -9, 9, 0] : [-9, 9, 0];
  for (const hedge of hedges)
    along(hedge, () => {
      for (const y of bushes) disc(pen, xy(25, y), 6.5, lit(pen, '#1f8f3a', 7, 1.3, xy(25, y)));
      disc(pen, xy(26, -3), 1.8, '#ffffff');
    });
  mouths.forEach((mouth, index) =>
    along(mouth, () => {
      shape(
        pen,
        'M19-17Q35-17 35 0T19 17z',
        outlined(at(TUNNEL_PAINTS, Math.floor(index / 2)), 1.6),
      );
      shape(pen, 'M19-10Q29-10 29 0T19 10z', '#20101a');
    }),
  );
}
