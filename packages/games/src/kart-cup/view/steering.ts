/** Keys, the on-screen pad, a gamepad and the mouse, read into the same three controls. */
import { at, clamp, type Vec } from '@playloft/engine/rules';
import { contains, type View } from '@playloft/engine/stage';
import { canFire } from '../items';
import { t } from '../messages';
import { isHome } from '../race';
import { isSteeredSo } from '../rules';
import { FULL_LOCK, PLAYER } from '../state';
import { itemSlot, type KartStage } from './hud';

const DRIFT_BUTTONS = ['confirm', 'rightShoulder'];
const ITEM_KEYS = ['KeyX', 'KeyE'];
/** Shares of the stage's width from its middle. A drift lasts until the pointer is nearly back. */
const POINTER = { fullLock: 0.2, drift: 0.3, driftKept: 0.05 };

const PAD: View['pad'] = {
  left: [
    { action: 'left', label: t('Left', { context: 'steer' }) },
    { action: 'right', label: t('Right', { context: 'steer' }) },
  ],
  right: [
    { action: 'back', label: t('Item', { context: 'a power-up' }) },
    { action: 'confirm', label: t('Drift', { context: 'skid round a bend' }) },
  ],
};

export function createSteering(
  stage: KartStage,
): Pick<View, 'pad' | 'press' | 'alternate' | 'key' | 'steer'> {
  let pointer: { offset: number; drifts: boolean } | undefined;

  function isDriving(): boolean {
    const { stage: phase, race } = stage.state;
    return phase === 'racing' && !isHome(race, at(race.karts, PLAYER));
  }

  function start(): void {
    if (stage.state.stage === 'grid') stage.play({ press: 'start' });
  }

  function fireItem(): void {
    if (isDriving() && canFire(at(stage.state.race.karts, PLAYER))) stage.play({ press: 'item' });
  }

  function point({ x }: Vec): void {
    const offset = x / stage.size.width - 0.5;
    const isFarOut = Math.abs(offset) > (pointer?.drifts ? POINTER.driftKept : POINTER.drift);
    // A finger has the Drift button, and taps the edges of the screen only to steer.
    pointer = { offset, drifts: isFarOut && !stage.size.touch };
  }

  function wheel(): number {
    const keys = Number(stage.held('right')) - Number(stage.held('left'));
    const lock = stage.stick().x || keys || (pointer?.offset ?? 0) / POINTER.fullLock;
    // Adding zero turns -0, which JSON cannot hold, into 0.
    return Math.round(clamp(lock, -1, 1) * FULL_LOCK) + 0;
  }

  return {
    pad: PAD,
    alternate: fireItem,
    press(spot) {
      start();
      if (contains(itemSlot(stage.size), spot)) {
        fireItem();
        return undefined;
      }
      point(spot);
      const lift = (): void => void (pointer = undefined);
      return { move: point, release: lift, cancel: lift };
    },
    key({ action, code, repeat }) {
      const isItem =
        action === 'back' || ITEM_KEYS.includes(code) || code.endsWith('.leftShoulder');
      if (repeat) return isItem;
      if (action || code.endsWith('.rightTrigger')) start();
      if (isItem) fireItem();
      return isItem || action !== undefined;
    },
    steer() {
      if (!isDriving()) return;
      const controls = {
        steer: wheel(),
        drift: DRIFT_BUTTONS.some((button) => stage.held(button)) || !!pointer?.drifts,
        // A stick that is pulled a little low in a bend is not asking to stop.
        brake: (stage.held('down') && stage.stick().y === 0) || stage.held('leftTrigger'),
      };
      if (!isSteeredSo(stage.state.race, controls)) stage.play(controls);
    },
  };
}
