/** A finger steers by the half of the screen that it holds, and the mouse by pointing. */
import type { Vec } from '@playloft/engine/rules';
import type { Camera, View } from '@playloft/engine/stage';
import { steerTowards } from '../driving';
import { t } from '../messages';
import type { ChaseStage } from './layout';

const PAD: View['pad'] = {
  left: [{ action: 'left', label: t('Left', { context: 'steer' }) }],
  right: [{ action: 'right', label: t('Right', { context: 'steer' }) }],
};

export function createInput(
  stage: ChaseStage,
  camera: () => Camera,
): Pick<View, 'pad' | 'press' | 'steer'> {
  const pointers = new Set<{ spot: Vec }>();

  function askedBy(spot: Vec): number {
    if (stage.size.touch) return spot.x < stage.size.width / 2 ? -1 : 1;
    return Math.trunc(steerTowards(stage.state.car, camera().toWorld(spot)));
  }

  return {
    pad: PAD,
    steer() {
      let wanted = Number(stage.held('right')) - Number(stage.held('left'));
      for (const { spot } of pointers) wanted += askedBy(spot);
      const setsOff = wanted !== 0 || stage.held('up') || stage.held('confirm');
      if (stage.state.started || setsOff) stage.play({ steer: Math.sign(wanted) });
    },
    press(spot) {
      const pointer = { spot };
      const lift = (): void => void pointers.delete(pointer);
      pointers.add(pointer);
      if (!stage.state.started) stage.play({ steer: 0 });
      return { move: (to) => void (pointer.spot = to), release: lift, cancel: lift };
    },
  };
}
