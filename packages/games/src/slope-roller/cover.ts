import { createRng } from '@playloft/engine/rules';
import { type Cover, glow } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { rules } from './rules';
import { buildScene } from './view/scene';
import { pointAt } from './view/valley';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(2), { level: 10, options: { orb: 'sun' } });
  const along = state.road.rests[1] ?? 0;
  const orb = { ...state.orb, along: along + 26, height: 0.25, sideSpeed: -3 };
  state.road.blocks = [
    { form: 'slider', along: orb.along - 5, side: -1.6 },
    { form: 'obelisk', along: orb.along - 5, side: 4.6 },
  ];
  const { diorama, ...scene } = buildScene({ size }, state);
  const centre = scene.show(state, orb, 1.1, 0);
  const to = pointAt(orb.along, isWide ? 1.7 : 0, isWide ? 1.9 : 2.75);
  diorama.aim({
    from: pointAt(orb.along + 6.2, -2.4, 4.6),
    to,
    degrees: isWide ? 74 : 63,
    roll: 0.12,
  });
  diorama.photograph(pen);
  glow(pen, diorama.onStage(centre) ?? { x: 0, y: 0 }, 240, '#ffe27a', 0.4);
  drawBilling(
    pen,
    size,
    [
      ['SUN', '#ffd23f'],
      ['ROLLER', '#ffffff'],
    ],
    '#3a1a66',
  );
};
