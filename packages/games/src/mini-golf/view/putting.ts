/** Aiming, by a drag or by keys. */
import type { Diorama } from '@playloft/engine/3d';
import { clamp, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  blend,
  disc,
  type Pen,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../../kits/arcade/view/stick';
import { FULL_POWER, FULL_TURN, roll, struck } from '../ball';
import { greenNow, type Move, type State } from '../match';
import { onGreen } from './island';

const FULL_PULL = 130;
const LEAST_PULL = 12;
/** The guide shows this much of the roll. */
const GUIDE_METRES = 6;
/** How much the camera's tilt shortens the ground's far axis. */
const FORESHORTENING = 0.82;

export interface Putting extends Pick<View, 'press' | 'key' | 'steer'> {
  /** Radians, and a share of full power. */
  aim(): { angle: number; power: number; isShown: boolean };
  drawGuide(pen: Pen, diorama: Diorama): void;
}

export function createPutting(stage: Stage<AtTable<State>, Move>, beatNow: () => number): Putting {
  let aim = { angle: 0, power: 0.5, isShown: false };
  let aimedFrom: Vec | undefined;
  let held = { sinceMs: 0, lastMs: 0 };

  /** Each new lie begins aimed at the cup. */
  function current(): typeof aim {
    const { lie, party } = stage.state;
    if (party.canMove && (!aimedFrom || vec.distance(aimedFrom, lie) > 0)) {
      aimedFrom = { ...lie };
      aim = {
        angle: vec.angleOf(vec.subtract(greenNow(stage.state).cup, lie)),
        power: 0.5,
        isShown: false,
      };
    }
    return aim;
  }

  function moveOf(): Move {
    const angle = Math.round((current().angle * FULL_TURN) / TAU) % FULL_TURN;
    return {
      angle: (angle + FULL_TURN) % FULL_TURN,
      power: clamp(Math.round(aim.power * FULL_POWER), 1, FULL_POWER),
      beat: Math.floor(beatNow()),
    };
  }

  function putt(): void {
    stage.play(moveOf());
    aim.isShown = false;
  }

  return {
    aim: current,
    press(start) {
      if (!stage.state.party.canMove) return undefined;
      const pull = (point: Vec): void => {
        const { x, y } = vec.subtract(start, point);
        const way = stage.size.portrait ? xy(x, y / FORESHORTENING) : xy(y / FORESHORTENING, -x);
        const length = Math.hypot(x, y) - LEAST_PULL;
        current();
        aim =
          length > 0
            ? { angle: vec.angleOf(way), power: Math.min(1, length / FULL_PULL), isShown: true }
            : { ...aim, isShown: false };
      };
      return {
        move: pull,
        cancel: () => void (aim.isShown = false),
        release(point) {
          pull(point);
          if (aim.isShown && stage.state.party.canMove) putt();
        },
      };
    },
    key({ action, repeat }) {
      if (!stage.state.party.canMove || !action) return false;
      if (action === 'confirm' && !repeat) putt();
      else current().isShown = true;
      return true;
    },
    steer() {
      const { timeMs } = stage;
      const [turn, push] = [
        stage.stick().x || heldAxis(stage),
        -stage.stick().y || heldAxis(stage, 'down', 'up'),
      ];
      const elapsedMs = Math.min(50, timeMs - held.lastMs);
      held = { sinceMs: turn === 0 ? timeMs : held.sinceMs, lastMs: timeMs };
      if (!stage.state.party.canMove || (turn === 0 && push === 0)) return;
      // It turns finely at first, and faster as the key is held.
      const angle =
        current().angle +
        turn * elapsedMs * Math.min(0.002, 0.00018 + (timeMs - held.sinceMs) / 500_000);
      aim = { angle, power: clamp(aim.power + (push * elapsedMs) / 1600, 0.02, 1), isShown: true };
    },
    drawGuide(pen, diorama) {
      if (!stage.state.party.canMove || !current().isShown) return;
      const green = greenNow(stage.state);
      const { angle, power, beat } = moveOf();
      const ball = struck(stage.state.lie, angle, power);
      const color = blend('#ffffff', '#ff5a2b', aim.power ** 2);
      for (
        let [metres, dots, isOver] = [0, 1, false];
        !isOver && metres < GUIDE_METRES * (0.25 + aim.power);
      ) {
        const before = { x: ball.x, y: ball.y };
        isOver = roll(ball, green, beat + ball.ticks, () => undefined) !== undefined;
        metres += vec.distance(before, ball);
        const spot = metres > 0.5 * dots ? diorama.onStage(onGreen(green, ball, 0.25)) : undefined;
        if (!spot) continue;
        disc(pen, spot, Math.max(2.2, 5.5 - 0.22 * dots), {
          fill: color,
          stroke: '#1d183880',
          width: 1.5,
        });
        dots += 1;
      }
    },
  };
}
