import { at, createRng } from '@playloft/engine/rules';
import { type Cover, disc, drawPoster, ORIGIN, placed, rect, xy } from '@playloft/engine/stage';
import { drawWallpaper } from '../kits/playroom/view/nursery';
import { rules } from './rules';
import { drawPet } from './view/pet';
import { drawForeground } from './view/rooms';

const POSES = [
  [2, -190, -75, 2.7, 'eager'],
  [3, 195, -70, 2.6, 'glad'],
  [1, 115, 30, 2.7, 'calm'],
  [0, -60, -15, 3.7, 'eager'],
] as const;

export const cover: Cover = (pen, size) => {
  const { works } = rules.start(createRng(1), { level: 1, options: {} });
  placed(pen, { scale: 2 }, () =>
    drawWallpaper(pen, rect(0, 0, size.width / 2, 300), ['#7adcff', '#2a8ae0'], (index) =>
      disc(pen, ORIGIN, 6 + 3 * (index % 4), { stroke: '#ffffff', width: 2 }),
    ),
  );
  drawPoster(pen, size, {
    title: [
      ['PUDDLE', '#ffffff'],
      ['PETS', '#ffd84d'],
    ],
    edge: '#123a78',
    halo: '#e8fbff',
    subject() {
      for (const [pet, x, y, scale, face] of POSES)
        placed(pen, { x, y, scale, angle: x / 1500 }, () =>
          drawPet(
            pen,
            { ...at(works, pet), mud: [], foam: pet === 0 ? [1] : [] },
            { face, gaze: ORIGIN, timeMs: 0 },
          ),
        );
      placed(pen, { x: -300, y: -350, scale: xy(6, 5.6) }, () =>
        drawForeground(pen, { ...at(works, 0), room: 'bath' }, 0),
      );
    },
  });
};
