/** All of a cue game's view but its score: the table, the balls, the cue and the controls. */
import { at, lerp, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  type Coaching,
  type Drag,
  drawBackdrop,
  easeInOut,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rectAround,
  shadow,
  sounds,
  type View,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { ANGLE_STEP, LINING_UP_TICKS } from '../../table/aiming';
import type { Knock } from '../shots';
import { CUE, HALF_LENGTH, HALF_WIDTH } from '../table';
import {
  type Aim,
  type Cueing,
  type CueStage,
  freshAim,
  hoverAim,
  keyAim,
  pressAim,
  type Turn,
} from './aim';
import { createCloseUp, pointsOfRoll, pointsOfShot } from './close-up';
import { drawControls, drawZoomButton } from './controls';
import { drawAim, drawCueAt, drawMarks } from './guides';
import { type BallPaint, showKnock } from './knocks';
import { fullPull, layoutFor, RAIL_WIDTH, SPIN_BUTTON_RADIUS } from './layout';
import { drawDiamonds, drawHall, drawTable } from './table-art';

/** The radius at which a game paints a ball. */
export const ART_RADIUS = 20;

/** The table with its shadow, in centimetres. */
const TABLE_AREA = rectAround(
  ORIGIN,
  2 * (HALF_LENGTH + RAIL_WIDTH + 5),
  2 * (HALF_WIDTH + RAIL_WIDTH + 5),
);

interface House extends BallPaint {
  carpet: string;
  cloth: string;
  /** A pool table has them on its rails, and a snooker table does not. */
  hasDiamonds?: true;

  turn(): Turn;
  /** The marks on the cloth, in centimetres. */
  drawSpots(pen: Pen): void;
  /** Round the origin. Since the last frame it has rolled by `travel`, in radians across the stage. */
  drawRolling(pen: Pen, number: number, travel: Vec): void;
}

export interface Hall {
  inputs: Pick<View, 'press' | 'hover' | 'key' | 'coach'>;
  beginTurn(): void;
  knock(cue: Knock): void;
  /** `drawScore` goes over the table, and under the controls. */
  draw(pen: Pen, frame: Frame<Cueing>, drawScore: () => void): void;
}

type CuePose = Pick<Aim, 'cueBall' | 'angle' | 'power'>;

/** The computer carries the ball, swings the cue round, and draws it back. */
function rivalPose({ thought, balls }: Cueing): CuePose | undefined {
  if (thought?.kind !== 'lining-up') return undefined;
  const { shot, ticksLeft } = thought;
  const part = (from: number, span: number): number =>
    easeInOut(progress(1 - ticksLeft / LINING_UP_TICKS, from, span));
  const lying = at(balls, CUE);
  return {
    cueBall: vec.mix(lying, shot.from ?? lying, part(0, 0.3)),
    angle: shot.angle * ANGLE_STEP - 0.6 * (1 - part(0.15, 0.45)),
    power: lerp(0, shot.power, part(0.65, 0.3)),
  };
}

function coachingFor(stage: CueStage, aim: Aim): Coaching | undefined {
  const { state, size } = stage;
  const layout = layoutFor(size);
  if (aim.power > 0 || aim.pickingSpin) return undefined;
  if (stage.fresh && size.touch) {
    const top = { x: centreOf(layout.powerBar).x, y: layout.powerBar.y + 30 };
    return {
      words: t('Pull the bar down and let go'),
      path: [top, { ...top, y: top.y + fullPull(layout) }],
    };
  }
  if (stage.fresh) {
    const path = [
      { x: 20, y: 0 },
      { x: -40, y: 0 },
    ].map((point) => layout.camera.toStage(point));
    return { words: t('Point to aim. Press, pull back and let go'), path };
  }
  if (
    aim.angle !== freshAim(state, aim, aim.camera).angle ||
    vec.distance(aim.cueBall, at(state.balls, CUE)) > 0
  )
    return undefined;
  if (state.inHand) return { words: t('Ball in hand: drag the cue ball') };
  return stage.newcomer && size.touch ? { words: t('Tap or drag the table to aim') } : undefined;
}

export function createHall(stage: CueStage, house: House): Hall {
  const closeUp = createCloseUp(stage);
  const nextAim = (): Aim => freshAim(stage.state, house.turn(), closeUp.camera);
  let aim = nextAim();
  let swung = aim.angle;
  /** With the ball in hand she sees the whole table, until she turns the cue. */
  let firstAngle = aim.angle;
  let watched: Vec[] = [];
  const aiming = (): Aim | undefined => (stage.state.party.canMove ? aim : undefined);

  function drawBalls(pen: Pen, camera: Camera, frame: Frame<Cueing>, cueBall?: Vec): void {
    const radius = at(stage.state.balls, CUE).radius * camera.zoom;
    const scale = radius / ART_RADIUS;
    const shown = stage.state.balls
      .filter(({ pocket }) => pocket === null)
      .map((ball) => {
        const held = ball.number === CUE ? cueBall : undefined;
        const rolling = vec.mix(at(frame.previous.balls, ball.number), ball, frame.blend);
        return { ball, spot: camera.toStage(held ?? rolling) };
      });
    for (const { spot } of shown) {
      placed(pen, { x: spot.x + radius * 0.3, y: spot.y + radius * 0.45, scale }, () =>
        stage.cached(pen, 'shadow', rectAround(ORIGIN, 56), (sprite) =>
          shadow(sprite, ORIGIN, 26, 26, 0.55),
        ),
      );
    }
    for (const { ball, spot } of shown) {
      const spin = vec.rotate({ x: ball.rollX, y: ball.rollY }, camera.angle);
      const travel = vec.scale(spin, frame.elapsedMs / 1000 / ball.radius);
      placed(pen, { ...spot, scale }, () => house.drawRolling(pen, ball.number, travel));
    }
  }

  /** While a rival thinks, it stays on what it last watched. */
  function watch(own: Aim | undefined): Vec[] {
    const { balls, inHand, thought } = stage.state;
    if (own)
      return inHand && own.angle === firstAngle ? [] : pointsOfShot(balls, own.cueBall, own.angle);
    if (thought?.kind === 'lining-up')
      return pointsOfShot(
        balls,
        thought.shot.from ?? at(balls, CUE),
        thought.shot.angle * ANGLE_STEP,
      );
    const rolling = pointsOfRoll(balls);
    return rolling.length > 0 ? rolling : watched;
  }

  function press(point: Vec): Drag | undefined {
    const isOnZoom = vec.distance(point, layoutFor(stage.size).zoomButton) < SPIN_BUTTON_RADIUS + 5;
    if (!isOnZoom || !closeUp.isOffered())
      return closeUp.track(point, () => aiming() && pressAim(stage, aim, point));
    closeUp.toggle();
    stage.sound(sounds.tap);
    return undefined;
  }

  function drawRoom(pen: Pen, camera: Camera): void {
    const paintTable = (picture: Pen): void => {
      drawTable(picture, house.cloth);
      if (house.hasDiamonds) drawDiamonds(picture);
      house.drawSpots(picture);
    };
    // A table that never moves is part of the backdrop, which is copied pixel for pixel.
    const isStill = !closeUp.isOffered();
    drawBackdrop(stage, pen, (picture) => {
      drawHall(picture, stage.size, house.carpet);
      if (isStill) camera.look(picture, () => paintTable(picture));
    });
    if (!isStill) camera.look(pen, () => stage.cached(pen, 'table', TABLE_AREA, paintTable));
  }

  /** The cue swings to a new aim by the short way round. */
  function eased({ cueBall, angle, power }: Aim): CuePose {
    swung += wrapAngle(angle - swung);
    return { cueBall, angle: stage.tweens.chase('swing', swung, 22), power };
  }

  return {
    inputs: {
      press,
      hover: (point) => aiming() !== undefined && hoverAim(stage, aim, point),
      key: (input) => aiming() !== undefined && keyAim(stage, aim, input),
      coach: () => aiming() && coachingFor(stage, aim),
    },
    beginTurn() {
      aim = nextAim();
      firstAngle = aim.angle;
    },
    knock: (cue) => showKnock(stage, house, closeUp.camera, cue),
    draw(pen, frame, drawScore) {
      const layout = layoutFor(stage.size);
      const own = aiming();
      const pose = own ? eased(own) : rivalPose(stage.state);
      watched = watch(own);
      closeUp.follow(watched);
      const camera = closeUp.camera();
      drawRoom(pen, camera);
      camera.look(pen, () => {
        if (own) drawMarks(stage, pen, own);
        if (own && pose) drawAim(stage, pen, { ...own, angle: pose.angle });
      });
      drawBalls(pen, camera, frame, pose?.cueBall);
      const opacity = stage.tweens.value('cue', pose ? 1 : 0, { durationMs: 300 });
      if (pose) placed(pen, { opacity }, () => drawCueAt(stage, pen, camera, pose));
      drawScore();
      if (closeUp.isOffered()) drawZoomButton(pen, layout.zoomButton, closeUp.isOn());
      drawControls(stage, pen, layout, own);
    },
  };
}
