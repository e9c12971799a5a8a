/** All of a cue game's view but its score: the table, the balls, the cue and the controls. */
import { at, lerp, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  type Coaching,
  drawBackdrop,
  easeInOut,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rectAround,
  shadow,
  type View,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import { ANGLE_STEP, LINING_UP_TICKS } from '../../table/aiming';
import type { Knock } from '../shots';
import { CUE } from '../table';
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
import { drawControls } from './controls';
import { drawAim, drawCueAt, drawMarks } from './guides';
import { type BallPaint, showKnock } from './knocks';
import { fullPull, layoutFor } from './layout';
import { drawLoupe, drawPlainTable } from './loupe';
import { drawHall, drawTable } from './table-art';

/** The radius at which a game paints a ball. */
export const ART_RADIUS = 20;

const LOUPE_MS = 1800;

interface House extends BallPaint {
  carpet: string;
  cloth: string;
  /** A small table gets a magnifying glass, which shows each ball by `drawBall`. */
  hasLoupe?: true;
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
    aim.angle !== freshAim(state, aim).angle ||
    vec.distance(aim.cueBall, at(state.balls, CUE)) > 0
  )
    return undefined;
  if (state.inHand) return { words: t('Ball in hand: drag the cue ball') };
  return stage.newcomer && size.touch ? { words: t('Tap or drag the table to aim') } : undefined;
}

export function createHall(stage: CueStage, house: House): Hall {
  let aim = freshAim(stage.state, house.turn());
  let swung = aim.angle;
  let adjusted = { angle: aim.angle, timeMs: -Infinity };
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

  function drawCloseUp(pen: Pen, close: Camera, own: Aim): void {
    close.look(pen, () => {
      drawPlainTable(pen, house.cloth);
      drawAim(stage, pen, own);
    });
    for (const ball of stage.state.balls.filter(({ pocket }) => pocket === null)) {
      const spot = close.toStage(ball.number === CUE ? own.cueBall : ball);
      house.drawBall(pen, ball.number, spot, ball.radius * close.zoom);
    }
  }

  /** The glass hides part of the table, so it is put away soon after she stops. */
  function isAdjusting({ angle, power }: Aim): boolean {
    if (angle !== adjusted.angle) adjusted = { angle, timeMs: stage.timeMs };
    return power > 0 || stage.timeMs < adjusted.timeMs + LOUPE_MS;
  }

  /** The cue swings to a new aim by the short way round. */
  function eased({ cueBall, angle, power }: Aim): CuePose {
    swung += wrapAngle(angle - swung);
    return { cueBall, angle: stage.tweens.chase('swing', swung, 22), power };
  }

  return {
    inputs: {
      press: (point) => aiming() && pressAim(stage, aim, point),
      hover: (point) => aiming() !== undefined && hoverAim(stage, aim, point),
      key: (input) => aiming() !== undefined && keyAim(stage, aim, input),
      coach: () => aiming() && coachingFor(stage, aim),
    },
    beginTurn: () => void (aim = freshAim(stage.state, house.turn())),
    knock: (cue) => showKnock(stage, house, cue),
    draw(pen, frame, drawScore) {
      const layout = layoutFor(stage.size);
      const { camera } = layout;
      const own = aiming();
      const pose = own ? eased(own) : rivalPose(stage.state);
      drawBackdrop(stage, pen, (picture) => {
        drawHall(picture, stage.size, house.carpet);
        camera.look(picture, () => {
          drawTable(picture, house.cloth);
          house.drawSpots(picture);
        });
      });
      camera.look(pen, () => {
        if (own) drawMarks(stage, pen, own);
        if (own && pose) drawAim(stage, pen, { ...own, angle: pose.angle });
      });
      drawBalls(pen, camera, frame, pose?.cueBall);
      const opacity = stage.tweens.value('cue', pose ? 1 : 0, { durationMs: 300 });
      if (pose) placed(pen, { opacity }, () => drawCueAt(stage, pen, camera, pose));
      if (own && house.hasLoupe && isAdjusting(own))
        drawLoupe(stage, pen, camera, own, (close) => drawCloseUp(pen, close, own));
      drawScore();
      drawControls(stage, pen, layout, own);
    },
  };
}
