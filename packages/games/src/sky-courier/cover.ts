import { at, createRng, range, vec } from '@playloft/engine/rules';
import { type Cover, xy } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { raised } from '../kits/outdoors/view/points';
import { rules } from './rules';
import { buildScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(4), { level: 1, options: { plane: 'kettle' } });
  const ring = at(state.chart.stops, 2);
  const off = (ahead: number, right: number, height: number): ReturnType<typeof raised> =>
    raised(vec.add(ring, vec.rotate(xy(ahead, right), ring.yaw)), ring.height + height);
  const { x, z } = off(20, 0, 0);
  const plane = {
    ...state.plane,
    x,
    y: z,
    height: ring.height,
    yaw: ring.yaw + 0.25,
    bank: 0.35,
    pitch: 0.05,
  };
  const { diorama, ...scene } = buildScene({ size }, state);
  scene.show({ ...state, next: 2 }, plane, 0, 20);
  for (const puff of range(7))
    diorama.emit({
      at: off(16 - 1.5 * puff, -1.4 - 0.2 * puff, 1.2 + 0.25 * puff),
      color: '#ffffff',
      size: 0.9 + 0.22 * puff,
      lifeMs: 1,
    });
  diorama.aim({
    from: off(29.5, -2, 2.8),
    to: off(20, isWide ? 2.3 : 0, isWide ? 0.7 : 1.7),
    degrees: isWide ? 80 : 68,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['TEAKETTLE', '#ffffff'],
      ['AIR', '#ffd23f'],
    ],
    '#0f4a8a',
  );
};
