/** The cake on its stand. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  glow,
  line,
  linear,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { PAINTS } from '../../kits/drawing/paints';
import { type Cake, ICINGS, STRIPS } from '../rules';
import { type Tier, tiersOf, TILT } from '../tiers';
import { SPONGES, TREATS } from './treats';

const TREAT_SCALE = 0.24;

function sideOf({ reach, top, foot }: Tier): string {
  const curve = `${reach} ${TILT * reach} 0 0`;
  return `M${50 - reach} ${top}A${curve} 1 ${50 + reach} ${top}V${foot}A${curve} 1 ${50 - reach} ${foot}z`;
}

function drawTier(pen: Pen, tier: Tier, sponge: string, strips: readonly number[]): void {
  const { reach, top, foot } = tier;
  const [width, height] = [(2 * reach) / STRIPS, foot - top];
  const bulgeAt = (x: number): number =>
    TILT * Math.sqrt(Math.max(0, reach * reach - (x - 50) ** 2));
  const across = range(17).map((step) => 50 + reach * (step / 8 - 1));
  shape(pen, sideOf(tier), sponge);
  line(
    pen,
    across.map((x) => xy(x, top + 0.72 * height + bulgeAt(x))),
    '#fff3dc',
    1.8,
  );
  placed(pen, {}, () => {
    pen.clip(new Path2D(sideOf(tier)));
    strips.forEach((icing, strip) => {
      const [paint, x] = [ICINGS[icing - 1], 50 - reach + width * strip];
      const length = 8 + bulgeAt(x + width / 2) + height * at([0.5, 0.68, 0.42, 0.6], strip % 4);
      if (paint)
        box(
          pen,
          rect(x - 0.1, top - 8, width + 0.2, length),
          [0, 0, width / 2, width / 2],
          PAINTS[paint],
        );
    });
  });
  const sheen = linear(pen, xy(50 - reach, 0), xy(50 + reach, 0), [
    '#ffffff10',
    '#ffffff40',
    '#ffffff00',
    '#40104000',
    '#40104038',
  ]);
  shape(pen, sideOf(tier), { fill: sheen, stroke: '#6a3a40', width: 0.6 });
  oval(pen, xy(50, top), reach, TILT * reach, {
    fill: '#ffffff48',
    stroke: '#6a3a4040',
    width: 0.4,
  });
}

export function drawSponge(
  pen: Pen,
  { tiers, flavour, icing }: Pick<Cake, 'tiers' | 'flavour' | 'icing'>,
): void {
  tiersOf(tiers).forEach((tier, place) =>
    drawTier(pen, tier, SPONGES[flavour], icing.slice(place * STRIPS, (place + 1) * STRIPS)),
  );
}

/** `swell` is each treat's size, by the order in which they were put on. */
export function drawCake(
  pen: Pen,
  cake: Cake,
  timeMs = 0,
  swell: (place: number) => number = () => 1,
): void {
  shadow(pen, xy(51, 96), 34, 4, 0.3);
  shape(pen, 'M44 88Q45 94 36 97Q50 100 64 97Q55 94 56 88z', outlined('#cfe8f7', 0.5));
  oval(pen, xy(50, 85.5), 40, 8, outlined('#eef8ff', 0.6));
  drawSponge(pen, cake);
  const backToFront = cake.toppings
    .map((one, place) => ({ ...one, place }))
    .toSorted((one, other) => one.y - other.y);
  for (const { topping, x, y, place } of backToFront)
    placed(pen, { x, y: y - 1.5, scale: TREAT_SCALE * swell(place) }, () => {
      TREATS[topping](pen, place);
      if (topping !== 'candle' || cake.step !== 'party' || !cake.isLit) return;
      glow(pen, xy(0, -44), 34, '#ffe27a', 0.7);
      placed(pen, { y: -34, angle: 0.14 * Math.sin(timeMs / 140 + place) }, () =>
        shape(pen, 'M0-22C12-6 8 0 0 0S-12-6 0-22z', {
          fill: '#fff3a0',
          stroke: '#ff9a2a',
          width: 2.6,
        }),
      );
    });
}
