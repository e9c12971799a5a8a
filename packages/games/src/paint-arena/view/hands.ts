/** Walking and looking, by mouse, thumbs, keys or sticks. All but the mouse get help with their aim. */
import { clamp, minBy, TAU, vec, wrapAngle } from '@playloft/engine/rules';
import type { Pen, Stage, View } from '@playloft/engine/stage';
import { createTwinSticks, heldAxis } from '../../kits/arcade/view/stick';
import { canSee } from '../arena';
import { MAKES } from '../robots';
import type { Move } from '../rules';
import {
  aimOf,
  AIMS,
  arenaOf,
  EYE_METRES,
  MOST_TILT,
  radiansOf,
  type State,
  STILL,
  WALKS,
} from '../state';

const RADIANS_A_PIXEL = 0.0026;
const RADIANS_A_TICK = 0.052;
/** A robot this near to her sights draws them in. */
const HELP_RADIANS = 0.3;

interface Gaze {
  yaw: number;
  pitch: number;
}

export interface Hands extends Required<Pick<View, 'press' | 'look' | 'steer'>> {
  /** Finer and fresher than the state's, unless a replay is steering. */
  gaze(): Gaze;
  drawSticks(pen: Pen): void;
}

function helpFor(
  { player, robots, level }: State,
  yaw: number,
): (Gaze & { isOn: boolean }) | undefined {
  const marks = robots
    .filter((robot) => !robot.isFriend && canSee(arenaOf(level), player, robot))
    .map((robot) => {
      const gap = Math.max(1, vec.distance(robot, player));
      const turn = wrapAngle(
        vec.angleOf(vec.subtract(vec.add(robot, vec.scale(robot.step, gap)), player)) - yaw,
      );
      return {
        yaw: turn,
        pitch: Math.atan2(MAKES[robot.kind].height + 0.2 - EYE_METRES, gap),
        isOn: Math.abs(turn) * gap < 1.8,
      };
    });
  return minBy(
    marks.filter((mark) => Math.abs(mark.yaw) < HELP_RADIANS),
    (mark) => Math.abs(mark.yaw),
  );
}

export function createHands(stage: Stage<State, Move>): Hands {
  const sticks = createTwinSticks(stage);
  const ofState = (): Gaze => ({
    yaw: radiansOf(stage.state.player.aim),
    pitch: radiansOf(stage.state.player.tilt),
  });
  let gaze = ofState();
  let sent = stage.state.player.aim;
  let [usesMouse, isPressed, wasClicked] = [false, false, false];

  function turnBy(yaw: number, pitch: number): void {
    gaze = {
      yaw: wrapAngle(gaze.yaw + yaw),
      pitch: clamp(gaze.pitch + pitch, -radiansOf(MOST_TILT), radiansOf(MOST_TILT)),
    };
  }

  return {
    gaze: () => (sent === stage.state.player.aim ? gaze : ofState()),
    drawSticks: (pen) => sticks.draw(pen),
    press(point) {
      if (stage.size.touch) return sticks.press(point);
      const lift = (): void => void (isPressed = false);
      isPressed = wasClicked = true;
      return { release: lift, cancel: lift };
    },
    look({ x, y }) {
      usesMouse = true;
      turnBy(x * RADIANS_A_PIXEL, -y * RADIANS_A_PIXEL);
    },
    steer() {
      const { state } = stage;
      const arrows = heldAxis(stage, 'ArrowLeft', 'ArrowRight');
      const tilt = sticks.aim().x;
      const turn = tilt * Math.abs(tilt) || 0.8 * arrows;
      if (turn !== 0) usesMouse = false;
      const help = usesMouse ? undefined : helpFor(state, gaze.yaw);
      // The help lets go when she turns hard.
      const pull = help && Math.abs(turn) < 0.7 ? 0.09 * help.yaw : 0;
      turnBy(
        turn * RADIANS_A_TICK * (help ? 0.65 : 1) + pull,
        usesMouse ? 0 : 0.14 * ((help?.pitch ?? 0) - gaze.pitch),
      );

      const lean = {
        x: arrows === 0 ? sticks.walk().x : heldAxis(stage, 'KeyA', 'KeyD'),
        y: sticks.walk().y,
      };
      const walk =
        vec.length(lean) === 0
          ? STILL
          : (Math.round((Math.atan2(lean.x, -lean.y) / TAU) * WALKS) + WALKS) % WALKS;
      const fire =
        isPressed ||
        wasClicked ||
        stage.held('confirm') ||
        stage.held('rightTrigger') ||
        (stage.size.touch && !!help?.isOn);
      wasClicked = false;
      sent = (aimOf(gaze.yaw) + AIMS) % AIMS;
      stage.play({ walk, aim: sent, tilt: aimOf(gaze.pitch) + 0, fire });
    },
  };
}
