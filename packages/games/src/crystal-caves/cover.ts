/** The miner, leaping a beetle for a great crystal. */
import { range } from '@playloft/engine/rules';
import { box, type Cover, drawPoster, placed, rays, wholeOf, xy } from '@playloft/engine/stage';
import { COLORS, drawCrystal, drawFoe, drawMiner } from './view/figures';
import { drawFarWall, drawLedge, PALETTES } from './view/rock';

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, PALETTES.amethyst.air);
  for (const layer of range(2))
    placed(pen, { y: 300, scale: xy(size.width / 720, 1.2) }, () =>
      drawFarWall(pen, 'amethyst', layer),
    );
  drawPoster(pen, size, {
    title: [
      ['CRYSTAL', '#ff9ae8'],
      ['CAVES', '#8ff0ff'],
    ],
    edge: '#170a45',
    halo: '#b86cff',
    subject() {
      for (const tile of range(4))
        placed(pen, { x: 120 * tile - 240, y: 165, scale: 3 }, () =>
          drawLedge(pen, PALETTES.amethyst.crust),
        );
      placed(pen, { x: 105, y: 122, scale: xy(-3.2, 3.2) }, () => drawFoe(pen, 'b', 1));
      rays(pen, xy(170, -60), 240, '#ffd0f4a0');
      placed(pen, { x: 170, y: -60, scale: 6, angle: 0.2 }, () => drawCrystal(pen, COLORS.crystal));
      placed(pen, { x: -105, y: 125, scale: 6.4, angle: 0.15 }, () => drawMiner(pen, 1, true));
    },
  });
};
