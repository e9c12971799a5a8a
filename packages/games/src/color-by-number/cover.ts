/** The owl, painted but for one corner. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  drawPoster,
  fade,
  inset,
  placed,
  shifted,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { PAINTS } from '../kits/drawing/paints';
import { pictureOf } from './picture';
import { drawBrush, drawDesk, PALETTE } from './view/art';
import { createSheet, PAPER } from './view/sheet';

export const cover: Cover = (pen, size) => {
  const picture = pictureOf({ level: 8 });
  const bare = picture.patches.filter(
    ({ x, y, pot }) => x + 0.5 * y > 92 && picture.paints[pot] !== 'cocoa',
  );
  const isPainted = (patch: number): boolean => !bare.includes(at(picture.patches, patch));
  drawDesk(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['COLOR', '#ff7ab8'],
      ['BY NUMBER', '#6fd3ff'],
    ],
    edge: PALETTE.ink,
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -200, y: -155, angle: -0.07, scale: 3.6 }, () => {
        box(pen, shifted(inset(PAPER, -3), 1, 2), 4, fade('#6b3a08', 0.3));
        box(pen, inset(PAPER, -3), 4, '#ffffff');
        createSheet(picture)(pen, { isPainted });
        for (const patch of bare)
          text(pen, String(patch.pot + 1), patch, {
            size: Math.min(6, 1.6 * patch.room),
            color: PALETTE.ink,
          });
      });
      placed(pen, { x: 65, y: 15, angle: 0.6, scale: 0.8 }, () => drawBrush(pen, PAINTS.pink));
    },
  });
};
