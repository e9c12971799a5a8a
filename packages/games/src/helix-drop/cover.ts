import { createRng, range } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { rules } from './rules';
import { createScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const rng = createRng(3);
  const state = {
    ...rules.start(rng, { level: 4, options: { bird: 'kiwi' } }),
    floor: 6,
    chicks: 2,
    rise: -1,
  };
  const { diorama, show } = createScene({ size }, state);
  const bird = show(state, { angle: 100, y: -17.3, ticks: 0, timeMs: 0 });
  for (const _ of range(26)) {
    const spot = { x: bird.x + 0.5, y: bird.y + rng.range(-0.6, 1.4), z: rng.range(-2, 2) };
    diorama.emit({
      at: spot,
      color: rng.pick(['#ffd23f', '#c8ff7a']),
      size: rng.range(0.04, 0.1),
      lifeMs: 1,
    });
  }
  const z = isWide ? -1.5 : 0;
  diorama.aim({
    from: { x: -7.2, y: -15.2, z: z / 2 },
    to: { x: bird.x, y: bird.y + (isWide ? -0.2 : 0.2), z },
    degrees: isWide ? 76 : 56,
    roll: 0.08,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['KIWI', '#ffd932'],
      ['DROP', '#ffffff'],
    ],
    '#23401c',
  );
};
