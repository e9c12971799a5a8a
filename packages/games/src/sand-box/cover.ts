import { autoplay } from '@playloft/engine/rules';
import {
  box,
  clipped,
  type Cover,
  downward,
  drawPoster,
  placed,
  rect,
  wholeOf,
} from '@playloft/engine/stage';
import { outlined } from '../kits/arcade/view/toon';
import { openWork } from '../kits/playroom/album';
import { PAPER } from '../kits/playroom/view/gallery';
import { bot } from './bot';
import { rules } from './rules';
import { drawJar, drawPail, drawSkyBehind } from './view/jar';

export const cover: Cover = (pen, size) => {
  const { state } = autoplay(
    rules,
    bot,
    { seed: 1, level: 1, options: {} },
    ({ ticks }) => ticks > 62,
  );
  const wall = wholeOf(size);
  box(pen, wall, 0, downward(pen, wall, ['#ffcf7a', '#e8742a']));
  drawPoster(pen, size, {
    title: [
      ['WORLD', '#ffffff'],
      ['IN A JAR', '#8af0ff'],
    ],
    edge: '#4a2060',
    halo: '#fff6c8',
    subject() {
      placed(pen, { x: -200, y: -140, scale: 3.4 }, () => {
        clipped(pen, PAPER, 14, () => {
          drawSkyBehind(pen);
          drawJar(pen, openWork(state));
        });
        box(pen, PAPER, 14, { stroke: '#dff8ff', width: 3 });
        box(pen, rect(8, -6, 84, 7), 3, outlined('#bfeaf5', 0.8));
      });
      placed(pen, { x: 85, y: -75, scale: 4 }, () => drawPail(pen, '#b47cf5'));
    },
  });
};
