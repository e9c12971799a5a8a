import { range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rect,
  scatter,
  wholeOf,
} from '@playloft/engine/stage';
import { drawCloud } from '../kits/arcade/view/scenery';
import { moved } from './slab';
import type { Plan } from './state';
import { drawBeaver } from './view/beaver';
import { drawBalloon } from './view/sky';
import { drawStorey, middleOf, STOREY } from './view/storey';

const PLAN: Plan = { x: [-42, 42], z: [-42, 42] };

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#1f8fe8', '#a8ecff']));
  for (const spot of scatter(rect(0, 230, size.width, 370), 7))
    drawCloud(pen, { ...spot, scale: 2.4 });
  drawPoster(pen, size, {
    title: [
      ['TALL', '#ffe14d'],
      ['STOREYS', '#ffffff'],
    ],
    edge: '#14357a',
    halo: '#ffffff',
    subject() {
      placed(pen, { x: 215, y: -70, scale: 1.7 }, () => drawBalloon(pen));
      placed(pen, { x: 10, y: 415, scale: 2.3 }, () => {
        for (const storey of range(6)) drawStorey(pen, PLAN, storey, 'brick', true);
        const slab = moved(PLAN, 'x', -24);
        drawStorey(pen, slab, 6, 'brick', true);
        placed(pen, { ...middleOf(slab, 7 * STOREY - 16), scale: 1.3 }, () => drawBeaver(pen, 1));
      });
    },
  });
};
