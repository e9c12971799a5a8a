import { model } from '@playloft/engine/3d';
import { at, createRng, range } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { poseOn } from '../kits/racing/ribbon';
import { courseOf } from './course';
import { stateAt } from './drift';
import { fineLantern } from './view/mountain';
import { buildScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const { ribbon, lanterns } = courseOf(1);
  const { along, edge } = at(lanterns, 3);
  const { diorama, ...scene } = buildScene({ size }, 1, 'plum');
  const { car, lit } = stateAt(1, 'plum', 4 * edge);
  const rng = createRng(3);
  for (const behind of range(18).reverse()) {
    const sliding = { ...car, along: along + 6 - behind, speed: 20, slip: 0.55 * edge };
    for (const tyre of scene.move(sliding, {
      lit: lit.map((_, index) => (index === 3 ? 0 : -40 * index - 90)),
      clock: 0,
    })) {
      const puff = {
        ...tyre,
        y: tyre.y + rng.range(0, 0.12 * behind),
        x: tyre.x + rng.range(-0.4, 0.4),
      };
      if (behind > 0)
        diorama.emit({
          at: puff,
          color: rng.pick(['#ffffff', '#ffb8e0']),
          size: 0.6 + 0.1 * behind,
          lifeMs: 1,
        });
    }
  }
  const hung = range(9).map((index) =>
    poseOn(
      ribbon,
      along + 2 - 2.5 * index,
      4 * edge + (index % 2 ? 1 : -1) * (3.6 + 0.9 * index) - 1.5,
      2.6 + rng.range(0, 0.7 * index),
    ),
  );
  diorama.flock(model(fineLantern('#ffd75c', 1)), hung.length).show(hung);
  const to = poseOn(ribbon, along + 5, 4 * edge + (isWide ? 2.9 : 0.3), isWide ? 1.7 : 2.4);
  diorama.aim({
    from: poseOn(ribbon, along + 15, 4.6 * edge, 2.6),
    to,
    degrees: isWide ? 74 : 62,
    roll: 0.1,
  });
  diorama.photograph(pen);
  scene.drawHalos(pen);
  drawBilling(
    pen,
    size,
    [
      ['LANTERN', '#ffc23d'],
      ['DRIFT', '#ffffff'],
    ],
    '#35125e',
  );
};
