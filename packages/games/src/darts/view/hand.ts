/** The thrower's hand, seen from behind it. */
import { darken, lighten, type Pen, placed, xy } from '@playloft/engine/stage';
import { drawLayers, ellipse } from '../../kits/arcade/view/layers';
import { drawDart } from './dart';

/** The dart's point is at the origin, and the sleeve runs off to the lower right. */
export function drawThrowingHand(
  pen: Pen,
  skin: string,
  sleeve: string,
  colors: readonly [string, string] | undefined,
): void {
  drawLayers(pen, [
    ['M40 78L84 56L170 230H70z', sleeve],
    ['M36 76L82 52L89 66L42 91z', '#fff4e0'],
    ['M18 22Q26 4 40 10Q52 4 60 16Q74 14 77 30Q84 46 78 56L42 76Q22 62 18 22z', skin],
    ['M40 10Q46 22 44 32M60 16Q63 26 60 35', darken(skin, 0.35), 1.6],
  ]);
  if (colors) placed(pen, { angle: 2.45, scale: xy(1, 0.85) }, () => drawDart(pen, colors));
  drawLayers(pen, [
    ['M44 72Q20 66 11 36Q10 26 19 27Q27 38 34 48Q48 52 52 62', skin],
    [ellipse(16, 34, 3, 4.4), lighten(skin, 0.4)],
  ]);
}
