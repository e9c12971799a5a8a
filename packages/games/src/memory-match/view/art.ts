/** Cards on a gingham picnic cloth. A card is drawn round the origin, 100 units square. */
import { at, range, TAU } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  downward,
  drawSlab,
  fade,
  inset,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  sphere,
  xy,
} from '@playloft/engine/stage';
import type { Sticker } from '../../kits/stickers/names';
import { drawShadow, drawSticker } from '../../kits/stickers/view/art';
import type { Guise, Setting } from '../levels';
import { LOOKS } from './settings';

export const PALETTE = {
  cloth: '#2fbfae',
  cream: '#f2fff6',
  ink: '#12474a',
  gold: '#ffd23f',
};
export const CARD = rectAround(ORIGIN, 100);

const TINTS = ['#ffe9a8', '#cdeeff', '#ffd9e8', '#dcf7c8', '#e6dcff'];

export function drawCloth(pen: Pen, area: Rect): void {
  const band = Math.min(area.width, area.height) / 11;
  box(pen, area, 0, PALETTE.cream);
  for (const index of range(Math.ceil(Math.max(area.width, area.height) / band / 2))) {
    box(
      pen,
      rect(area.x + 2 * index * band, area.y, band, area.height),
      0,
      fade(PALETTE.cloth, 0.35),
    );
    box(
      pen,
      rect(area.x, area.y + 2 * index * band, area.width, band),
      0,
      fade(PALETTE.cloth, 0.35),
    );
  }
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      fade(PALETTE.cloth, 0.25),
      fade('#0b7f86', 0.7),
    ]),
  );
}

function drawInGuise(pen: Pen, panel: Rect, picture: Sticker, guise: Guise): void {
  const half = { ...panel, width: panel.width / 2 };
  const windows = { whole: CARD, shadow: CARD, left: half, right: { ...half, x: 0 }, close: panel };
  clipped(pen, windows[guise], guise === 'close' ? 42 : 0, () =>
    placed(pen, { y: -2, scale: guise === 'close' ? 1.5 : 0.72 }, () =>
      (guise === 'shadow' ? drawShadow : drawSticker)(pen, picture),
    ),
  );
  if (guise === 'left' || guise === 'right')
    shape(pen, 'M0-42V38', { stroke: fade(PALETTE.ink, 0.5), width: 2, dash: [5, 5] });
}

/** No picture means the back. */
export function drawCard(
  pen: Pen,
  picture?: Sticker,
  setting: Setting = 'garden',
  guise: Guise = 'whole',
): void {
  const { back, emblem } = LOOKS[setting];
  const panel = { ...inset(CARD, 6), height: 84.5 };
  box(pen, shifted(CARD, 2, 4), 18, fade(PALETTE.ink, 0.3));
  drawSlab(pen, CARD, '#ffffff', 18);
  if (picture) {
    const tint = at(TINTS, (picture.charCodeAt(0) + picture.length) % TINTS.length);
    box(pen, panel, 13, radial(pen, ORIGIN, 60, ['#ffffff', tint]));
    return drawInGuise(pen, panel, picture, guise);
  }
  box(pen, panel, 13, downward(pen, panel, [lighten(back, 0.2), darken(back, 0.08)]));
  box(pen, inset(panel, 6), 9, { stroke: fade('#ffffff', 0.6), width: 2, dash: [5, 6] });
  if (emblem)
    return placed(pen, { y: -2 }, () =>
      shape(pen, emblem, { fill: '#fff4e2', stroke: darken(back, 0.25), width: 2 }),
    );
  for (const petal of range(8))
    placed(pen, { y: -2, angle: (petal * TAU) / 8 }, () => oval(pen, xy(0, -15), 6, 10, '#fff4e2'));
  sphere(pen, xy(0, -2), 9, PALETTE.gold);
}
