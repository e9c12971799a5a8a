import { at } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { courseOf, heightOn, spanAt } from './course';
import { stateAt } from './trial';
import { buildScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const course = courseOf(1);
  const lip = at(course.launches, 0);
  const ramp = spanAt(course, lip - 0.1) ?? at(course.spans, 0);
  const [x, y] = [lip + 1.8, heightOn(ramp, lip) + 2.2];
  const state = stateAt(1, 'tock', 0);
  const { diorama, ...scene } = buildScene({ size }, 1, 'tock');
  scene.show(state, { ...state.bike, x, y, angle: 0.5 }, 0, { timeMs: 0, elapsedMs: 0 });
  diorama.aim({
    from: { x: x + 3.6, y: y + 0.9, z: 4.2 },
    to: { x: x - (isWide ? 2.5 : 0.2), y: y + (isWide ? 0.3 : 1.1), z: 0 },
    degrees: isWide ? 80 : 68,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['CLOCKWORK', '#ffd23f'],
      ['TRIALS', '#ffffff'],
    ],
    '#3a1a5e',
  );
};
