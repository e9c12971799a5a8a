import { at } from '@playloft/engine/rules';
import { type Cover, createCamera, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { siteOf } from './sites';
import { drawBeam, drawPin } from './view/beams';
import { drawBeaver, drawn, drawValley, drawVehicle } from './view/valley';

export const cover: Cover = (pen, size) => {
  const site = siteOf({ level: 2 });
  const isWide = size.width > size.height;
  const camera = createCamera({
    focus: drawn(xy(3, 0)),
    at: xy(size.width * (isWide ? 0.68 : 0.46), 440),
    zoom: 1.9,
  });
  const tops = [1, 3, 5].map((x) => xy(x, 1.6));
  drawValley(pen, wholeOf(size), camera, 1, site);
  const drawBridge = (): void =>
    camera.look(pen, () => {
      placed(pen, { ...drawn(xy(2.7, 0.1)), scale: 1.2 }, () => drawVehicle(pen, 'bus'));
      tops.forEach((top, bay) => {
        drawBeam(pen, drawn(xy(top.x - 1, 0)), drawn(xy(top.x + 1, 0)), 'road');
        for (const side of [-1, 1]) drawBeam(pen, drawn(top), drawn(xy(top.x + side, 0)), 'wood');
        if (bay > 0) drawBeam(pen, drawn(top), drawn(at(tops, bay - 1)), 'wood', 0.5 * bay);
      });
      for (const pin of [...tops, ...[0, 2, 4, 6].map((x) => xy(x, 0))]) drawPin(pen, drawn(pin));
    });
  drawPoster(pen, size, {
    title: [
      ['BEAVER', '#ffc06a'],
      ['BRIDGES', '#ffffff'],
    ],
    edge: '#4a2410',
    halo: '#8fd0ff',
    subject() {},
  });
  drawBridge();
  placed(pen, { x: size.width - 105, y: 610, scale: xy(-3.8, 3.8) }, () =>
    drawBeaver(pen, 'yellow'),
  );
};
