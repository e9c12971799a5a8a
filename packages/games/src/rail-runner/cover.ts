import { createRng, range } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { leaping, mixed, running } from '../kits/figures/view/stances';
import { drawBilling } from '../kits/outdoors/view/billing';
import type { Prize, Thing } from './line';
import { rules } from './rules';
import { createScene } from './view/scene';

const THINGS: Thing[] = [
  { kind: 'hurdle', x: 21.3, lane: 0, length: 0.5, base: 0 },
  { kind: 'express', x: 24, lane: 1, length: 12, base: 0 },
  { kind: 'carriage', x: 27, lane: -1, length: 8, base: 0 },
  { kind: 'carriage', x: 35, lane: -1, length: 8, base: 0 },
];

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(1), { level: 1, options: { hero: 'raccoon' } });
  const prizes = range(4).map((coin): Prize => ({
    kind: 'coin',
    x: 21.5 + 1.3 * coin,
    lane: -1,
    y: 0.3 + 0.3 * coin,
  }));
  const { diorama, hero, show } = createScene({ size }, state);
  show({ ...state, line: { ...state.line, things: THINGS, prizes } }, 22, 500);
  hero.show([
    {
      x: 20,
      y: 0.6,
      z: 0,
      yaw: 3.55,
      roll: 0.1,
      scale: 1.15,
      stance: mixed(running(1.4, 1.2), leaping(1), 0.6),
    },
  ]);
  const z = isWide ? -1.2 : 0;
  diorama.aim({
    from: { x: 16, y: 1.6, z: z / 2 },
    to: { x: 20, y: isWide ? 1.7 : 2.25, z },
    degrees: isWide ? 80 : 64,
    roll: -0.08,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['JUNCTION', '#ffd23f'],
      ['DASH', '#ffffff'],
    ],
    '#6b1a14',
  );
};
