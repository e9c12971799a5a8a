/** The sounds and flourishes of a shot. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  easeIn,
  easeOut,
  type Pen,
  placed,
  progress,
  type Sound,
  sounds,
} from '@playloft/engine/stage';
import { ANGLE_STEP, FULL_POWER } from '../../table/aiming';
import type { Knock } from '../shots';
import { CUE, TABLE } from '../table';
import type { CueStage } from './aim';
import { drawCueAt } from './guides';
import { drawPocketGlow } from './table-art';

export interface BallPaint {
  colorOf(number: number): string;
  drawBall(pen: Pen, number: number, centre: Vec, radius: number): void;
}

const TIP: Sound = { frequency: 620, wave: 'triangle', release: 0.035, noise: 1, slide: -8 };
const DROP: Sound = {
  frequency: 150,
  sustain: 0.04,
  release: 0.2,
  slide: -0.6,
  noise: 0.5,
  jump: -40,
  jumpAfter: 0.08,
};
const LOUDEST_SPEED = 350;
/** A break is dozens of contacts in one tick. Only the firm ones are heard. */
const QUIETEST_SPEED = 6;

export function showKnock(
  stage: CueStage,
  paint: BallPaint,
  cameraNow: () => Camera,
  cue: Knock,
): void {
  const { effects } = stage;

  if (cue.kind === 'struck') {
    const { angle, power } = cue.shot;
    stage.sound(TIP, { volume: 0.35 + power / FULL_POWER });
    effects.burst(cameraNow().toStage(cue.at), {
      colors: ['#9fd8ff'],
      form: 'puff',
      count: 5,
      reach: 14,
      fall: 0,
    });
    effects.play(420, (pen, share) => {
      const pose = {
        cueBall: cue.at,
        angle: angle * ANGLE_STEP,
        power: -22 * easeOut(progress(share, 0, 0.2)),
      };
      placed(pen, { opacity: 1 - easeIn(share) }, () => drawCueAt(stage, pen, cameraNow(), pose));
    });
  } else if (cue.kind === 'potted') {
    const pocket = (): Vec => cameraNow().toStage(at(TABLE.pockets, cue.pocket));
    stage.sound(DROP);
    effects.play(420, (pen, share) => {
      const spot = vec.mix(cameraNow().toStage(cue.at), pocket(), easeOut(progress(share, 0, 0.5)));
      if (cue.number !== CUE) drawPocketGlow(pen, pocket(), 0.7 * (1 - share));
      placed(pen, { opacity: 1 - easeIn(share) }, () =>
        paint.drawBall(
          pen,
          cue.number,
          spot,
          at(stage.state.balls, CUE).radius * cameraNow().zoom * (1 - 0.45 * share),
        ),
      );
    });
    effects.burst(pocket(), {
      colors: [paint.colorOf(cue.number), '#ffffff'],
      form: 'spark',
      reach: 44,
      fall: 0,
      delayMs: 120,
    });
  } else if (cue.speed > QUIETEST_SPEED) {
    stage.sound(cue.kind === 'disc' ? sounds.clack : sounds.thud, {
      volume: cue.speed / LOUDEST_SPEED,
    });
    if (cue.kind !== 'disc' || cue.speed < 600) return;
    effects.shake(4);
    effects.ring(cameraNow().toStage(cue.at), { radius: 30 });
  }
}
