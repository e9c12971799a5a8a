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
import { labelsOf } from './labels';
import { PAINTS } from './patches';
import { PICTURES } from './pictures';
import { drawBrush, drawDesk, drawPatches, PALETTE, PAPER } from './view/art';

export const cover: Cover = (pen, size) => {
  const { patches, paints } = at(PICTURES, 6);
  const labels = labelsOf(patches);
  const isBare = (patch: number): boolean => at(labels, patch).x > 56;
  drawDesk(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['COLOR', '#ff7ab8'],
      ['BY NUMBER', '#6fd3ff'],
    ],
    edge: PALETTE.ink,
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -215, y: -160, angle: -0.07, scale: 3.8 }, () => {
        box(pen, shifted(inset(PAPER, -3), 1, 2), 4, fade('#6b3a08', 0.3));
        box(pen, inset(PAPER, -3), 4, '#ffffff');
        drawPatches(pen, patches, (patch) =>
          isBare(patch) ? PALETTE.paper : PAINTS[at(patches, patch).paint],
        );
        labels.forEach(
          (label, patch) =>
            isBare(patch) &&
            text(pen, String(paints.indexOf(at(patches, patch).paint) + 1), label, {
              size: 6,
              color: PALETTE.ink,
            }),
        );
      });
      placed(pen, { x: 85, y: 15, angle: 0.6, scale: 0.85 }, () => drawBrush(pen, PAINTS.pink));
    },
  });
};
