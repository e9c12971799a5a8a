import { at, createRng, PI } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { rules } from './rules';
import { CELL } from './town';
import { buildScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(1), { level: 3, options: { cab: 'buttercup' } });
  const [x, z] = [4 * CELL + 6, 4 * CELL];
  const cab = {
    ...state.cab,
    x,
    y: z,
    heading: PI / 7,
    travel: PI / 7,
    height: 0.9,
    rise: 4,
    wheel: -0.6,
    speed: 20,
  };
  const ride = { ...at(state.waiting, 0), taste: 'thrill' as const, tip: 0, seen: [] };
  const { diorama, ...scene } = buildScene({ size }, 3, 'buttercup');
  scene.show({ ...state, cab, ride }, cab, 0, 200);
  diorama.aim({
    from: { x: x + 7.4, y: 3.6, z: z - 1 },
    to: { x, y: isWide ? 2.6 : 3.6, z: z + (isWide ? 2.4 : 0) },
    degrees: isWide ? 78 : 66,
    roll: 0.08,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['CRITTER', '#ffffff'],
      ['CABS', '#ffd23f'],
    ],
    '#25205f',
  );
};
