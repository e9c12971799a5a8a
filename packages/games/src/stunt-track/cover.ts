import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { poseOn } from '../kits/racing/ribbon';
import { carAt } from './car';
import { courseOf } from './course';
import { buildShow } from './view/show';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const { ribbon, props } = courseOf(1);
  const { along, side } = props.find(({ kind }) => kind === 'hoop') ?? { along: 0, side: 0 };
  const { diorama, ...show } = buildShow({ size }, 1, 'tumbler');
  const flying = {
    along: along + 4.5,
    side,
    height: 1.6,
    airTicks: 9,
    rise: 12,
    speed: 30,
    isBurning: true,
  };
  show.move({ ...carAt('tumbler', 0), ...flying }, [], 0, 20);
  const to = poseOn(ribbon, along + 4.5, side + (isWide ? 2.4 : 0), isWide ? 2.9 : 3.9);
  diorama.aim({
    from: poseOn(ribbon, along + 11.5, side - 3.6, 4.6),
    to,
    degrees: isWide ? 76 : 64,
    roll: -0.14,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['DAREDEVIL', '#ffffff'],
      ['DODO', '#ffd23f'],
    ],
    '#a3122f',
  );
};
