import { at, lerp, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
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
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { ANGLE_STEP, LINING_UP_TICKS } from '../kits/table/aiming';
import type { Cue } from './match';
import { t } from './messages';
import { CUE, RADIUS } from './table';
import { type Aim, freshAim, hover, key, type PoolStage, press, type Shown } from './view/aim';
import { ART_RADIUS, drawGloss, drawMarkings, restingAttitude, rolled } from './view/ball-art';
import { drawAim, drawCueAt, drawMarks } from './view/guides';
import { fullPull, layoutFor } from './view/layout';
import { drawControls, drawPlayers, nameOf } from './view/panels';
import { react } from './view/reactions';
import { drawHall, drawTable } from './view/table-art';

type Pose = Pick<Aim, 'cueBall' | 'angle' | 'power'>;

/** The computer carries the ball, swings the cue round, and draws it back. */
function rivalPose({ thought, balls }: Shown): Pose | undefined {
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

function coachingFor(stage: PoolStage, aim: Aim): Coaching | undefined {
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
  if (aim.angle !== freshAim(state).angle || vec.distance(aim.cueBall, at(state.balls, CUE)) > 0)
    return undefined;
  if (state.inHand) return { words: t('Ball in hand: drag the cue ball') };
  return state.tally.shots === 1 && state.seat === 0 && size.touch
    ? { words: t('Tap or drag the table to aim') }
    : undefined;
}

function summaryOf(state: Shown): Summary {
  const { step, tally } = state;
  if (step.kind !== 'over') return {};
  const winner = nameOf(state, step.winner);
  const verdict =
    step.winner === state.party.you ? t('You win!') : t('{name} wins', { name: winner });
  const facts = [
    [t('Shots'), String(tally.shots)],
    [t('Potted'), String(tally.potted)],
    [t('Best run'), String(tally.longestRun)],
  ] as const;
  return {
    title: step.earlyEight ? sentences(t('Foul on the 8.'), verdict) : verdict,
    facts: state.opponent === 'friend' ? [] : facts,
  };
}

export function createView(stage: PoolStage): View<Shown, Cue> {
  const attitudes = stage.state.balls.map(({ number }) => restingAttitude(number));
  let aim = freshAim(stage.state);
  const aiming = (): Aim | undefined => (stage.state.party.canMove ? aim : undefined);

  function drawBalls(
    pen: Pen,
    camera: Camera,
    frame: Frame<Shown>,
    cueBall: Vec | undefined,
  ): void {
    const radius = RADIUS * camera.zoom;
    const shown = stage.state.balls
      .filter(({ pocket }) => pocket === null)
      .map((ball) => {
        const held = ball.number === CUE ? cueBall : undefined;
        return {
          ball,
          spot: camera.toStage(
            held ?? vec.mix(at(frame.previous.balls, ball.number), ball, frame.blend),
          ),
        };
      });
    const stamp = (name: string, paint: (sprite: Pen) => void): void =>
      stage.cached(pen, name, rectAround(ORIGIN, 56), paint);
    for (const { spot } of shown) {
      placed(
        pen,
        { x: spot.x + radius * 0.3, y: spot.y + radius * 0.45, scale: radius / ART_RADIUS },
        () => {
          stamp('shadow', (sprite) => shadow(sprite, ORIGIN, 26, 26, 0.55));
        },
      );
    }
    for (const { ball, spot } of shown) {
      const spin = vec.rotate({ x: ball.rollX, y: ball.rollY }, camera.angle);
      const attitude = rolled(
        at(attitudes, ball.number),
        vec.scale(spin, frame.elapsedMs / 1000 / RADIUS),
      );
      attitudes[ball.number] = attitude;
      placed(pen, { ...spot, scale: radius / ART_RADIUS }, () => {
        drawMarkings(pen, ball.number, attitude);
        stamp('gloss', drawGloss);
      });
    }
  }

  /** The cue swings to a new aim by the short way round. */
  let swung = aim.angle;
  function eased({ cueBall, angle, power }: Aim): Pose {
    swung += wrapAngle(angle - swung);
    return { cueBall, angle: stage.tweens.chase('swing', swung, 22), power };
  }

  return {
    draw(pen, frame) {
      const layout = layoutFor(stage.size);
      const { camera } = layout;
      const own = aiming();
      const pose = own ? eased(own) : rivalPose(stage.state);
      drawBackdrop(stage, pen, (picture) => {
        drawHall(picture, stage.size);
        camera.look(picture, () => drawTable(picture));
      });
      camera.look(pen, () => {
        if (own) drawMarks(stage, pen, own);
        if (own && pose) drawAim(stage, pen, { ...own, angle: pose.angle });
      });
      drawBalls(pen, camera, frame, pose?.cueBall);
      const opacity = stage.tweens.value('cue', pose ? 1 : 0, { durationMs: 300 });
      if (pose) placed(pen, { opacity }, () => drawCueAt(stage, pen, camera, pose));
      drawPlayers(stage, pen, layout);
      drawControls(stage, pen, layout, own);
    },
    cue(cue) {
      if (cue.kind === 'ruled') aim = freshAim(stage.state);
      react(stage, cue);
    },
    press: (point) => aiming() && press(stage, aim, point),
    hover: (point) => aiming() !== undefined && hover(stage, aim, point),
    key: (input) => aiming() !== undefined && key(stage, aim, input),
    coach: () => aiming() && coachingFor(stage, aim),
    summary: () => summaryOf(stage.state),
  };
}
