/** Each finger takes the mallet of the half that it lands in. Input is read once a tick. */
import { type Vec, vec } from '@playloft/engine/rules';
import type { View } from '@playloft/engine/stage';
import type { Move } from '../rules';
import { endOf, halfAt, type Seat, SEATS, withinReach } from '../table';
import { type HockeyStage, layoutFor } from './layout';

/** A mallet rides this far ahead of a finger, in table units, so that it stays in sight. */
const FINGER_LEAD = 14;

type Keys = [left: string, right: string, up: string, down: string];
const ANY_KEYS: Keys = ['left', 'right', 'up', 'down'];
const SHARED_KEYS: Record<Seat, Keys> = {
  0: ['KeyA', 'KeyD', 'KeyW', 'KeyS'],
  1: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
};

export function createInput(stage: HockeyStage): Pick<View, 'press' | 'hover' | 'steer'> {
  /** Where each seat has pointed since the last tick. */
  const pointed = new Map<Seat, Vec>();
  const holders = new Map<Seat, symbol>();

  function pointAt(seat: Seat, spot: Vec): void {
    const { x, y } = layoutFor(stage.size).camera.toWorld(spot);
    const lead = stage.size.touch ? endOf(seat) * FINGER_LEAD : 0;
    pointed.set(seat, withinReach(seat, { x, y: y - lead }));
  }

  function pushOf(seat: Seat): Vec {
    const [left, right, up, down] = stage.state.friendly ? SHARED_KEYS[seat] : ANY_KEYS;
    const across = Number(stage.held(right)) - Number(stage.held(left));
    const along = Number(stage.held(down)) - Number(stage.held(up));
    return stage.size.portrait ? { x: across, y: along } : { x: along, y: 0 - across };
  }

  function moveFor(seat: Seat): Move | undefined {
    const mallet = stage.state.mallets[seat];
    const push = pushOf(seat);
    const spot = pointed.get(seat);
    if (vec.distance(push, mallet.push) > 0) return { seat, pushX: push.x, pushY: push.y };
    if (!spot || vec.length(push) > 0 || vec.distance(spot, mallet.target) < 1) return undefined;
    return { seat, x: Math.round(spot.x), y: Math.round(spot.y) };
  }

  return {
    steer() {
      for (const seat of SEATS) {
        const move = seat === 0 || stage.state.friendly ? moveFor(seat) : undefined;
        if (move) stage.play(move);
      }
      pointed.clear();
    },
    press(spot) {
      const seat = stage.state.friendly ? halfAt(layoutFor(stage.size).camera.toWorld(spot)) : 0;
      const finger = Symbol('finger');
      holders.set(seat, finger);
      pointAt(seat, spot);
      return {
        move(to) {
          if (!holders.has(seat)) holders.set(seat, finger);
          if (holders.get(seat) === finger) pointAt(seat, to);
        },
        release: () => void holders.delete(seat),
        cancel: () => void holders.delete(seat),
      };
    },
    hover(spot) {
      if (stage.state.started) pointAt(0, spot);
      return false;
    },
  };
}
