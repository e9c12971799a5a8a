/** The doll, round her neck. */
import { at } from '@playloft/engine/rules';
import {
  darken,
  disc,
  glow,
  lighten,
  oval,
  type Pen,
  placed,
  radial,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { INK, mirrored, outlined } from '../../kits/arcade/view/toon';
import { PAPER } from '../../kits/playroom/view/gallery';
import { drawSetting } from '../../kits/storybook/view/ink';
import { type Doll, garmentOn, itemOn } from '../rules';
import { BUILDS, type Rail, SCENES, SKINS } from '../wardrobe';
import { drawGarment } from './garments';

export interface Mood {
  isBlinking?: boolean;
  isGlad?: boolean;
  /** The tilt of her head. */
  nod?: number;
}

export function drawHead(pen: Pen, skin: string, { isBlinking, isGlad }: Mood = {}): void {
  const flesh = {
    fill: radial(pen, xy(-4, -20), 26, [lighten(skin, 0.14), skin]),
    stroke: darken(skin, 0.5),
    width: 0.6,
  };
  mirrored(pen, () => disc(pen, xy(15, -13), 2.8, flesh));
  shape(
    pen,
    'M0-30C11-30 15.5-23 15.5-14C15.5-5 8 0 0 0S-15.5-5-15.5-14C-15.5-23-11-30 0-30z',
    flesh,
  );
  mirrored(pen, (side) => {
    oval(pen, xy(10, -8.5), 2.8, 1.8, '#ff6a8050');
    shape(pen, 'M4-19.5Q6.5-21 9-19.5', { stroke: darken(skin, 0.6), width: 0.7 });
    if (isBlinking || isGlad)
      return shape(pen, 'M3.8-13Q6.5-16.5 9.2-13', { stroke: INK, width: 1 });
    oval(pen, xy(6.5, -14), 3.1, 3.4, '#ffffff');
    oval(pen, xy(6.3, -14), 2.3, 2.8, '#3a2438');
    disc(pen, xy(6.3 - 0.8 * side, -15.1), 0.9, '#ffffff');
  });
  shape(pen, 'M-1-10Q0-9 1-10', { stroke: darken(skin, 0.4), width: 0.6 });
  shape(
    pen,
    isGlad ? 'M-4-7H4C3.5-1-3.5-1-4-7z' : 'M-3.4-6.6Q0-5.6 3.4-6.6C2-2.6-2-2.6-3.4-6.6z',
    outlined('#d8485f', 0.4),
  );
}

export function drawBody(pen: Pen, skin: string): void {
  const flesh = { fill: skin, stroke: darken(skin, 0.5), width: 0.6 };
  mirrored(pen, () => {
    shape(pen, 'M1.5 24H7.8L7 43Q11 45 10 47H2z', flesh);
    shape(pen, 'M8 2.5Q12 4 17 17.5C21 22 15 25.5 13.6 19.5L7 8z', flesh);
  });
  shape(pen, 'M-3-2H3V1L8.5 2.5L8.2 22H-8.2L-8.5 2.5L-3 1z', flesh);
  shape(pen, 'M-6 1.6Q0 8 6 1.6L8.3 8V29H1L0 27L-1 29H-8.3V8z', outlined('#f4f0ff', 0.4));
}

export function drawDoll(
  pen: Pen,
  doll: Doll,
  mood: Mood = {},
  swell: (rail: Rail) => number = () => 1,
): void {
  const [wide, tall] = at(BUILDS, doll.build);
  const skin = at(SKINS, doll.skin);
  function wear(rail: Rail, layer?: 'behind' | 'before'): void {
    const worn = itemOn(doll, rail);
    if (worn)
      placed(pen, { scale: swell(rail) }, () =>
        drawGarment(pen, worn, garmentOn(doll, rail), layer),
      );
  }
  const body = (paint: () => void): void => placed(pen, { scale: xy(wide, tall) }, paint);
  placed(pen, { y: 47 * (1 - tall) }, () => {
    body(() => wear('back'));
    placed(pen, { angle: mood.nod }, () => wear('hair', 'behind'));
    body(() => {
      drawBody(pen, skin);
      for (const rail of ['shoes', 'bottom', 'top'] as const) wear(rail);
    });
    placed(pen, { angle: mood.nod }, () => {
      drawHead(pen, skin, mood);
      wear('hair', 'before');
      wear('face');
      wear('hat');
    });
    placed(pen, { x: 16.6 * wide, y: 21 * tall }, () => wear('held'));
  });
}

export function drawScene(pen: Pen, scene: number): void {
  drawSetting(pen, at(SCENES, scene), PAPER, 0.3);
  glow(pen, xy(50, 52), 52, '#ffffff', 0.55);
  shape(pen, 'M26 94V98A24 4.4 0 0 0 74 98V94z', outlined('#e8a21c', 0.5));
  oval(pen, xy(50, 94), 24, 4.4, outlined('#fff0c8', 0.5));
  shadow(pen, xy(50, 94), 16, 3, 0.3);
}

export const STAND = { x: 50, y: 49, scale: 0.96 };

export function drawPortrait(pen: Pen, doll: Doll): void {
  drawScene(pen, doll.scene);
  placed(pen, STAND, () => drawDoll(pen, doll));
}
