import { PI } from '@playloft/engine/rules';
import { easeBack, placed, type Sound, sounds } from '@playloft/engine/stage';
import { drawHeart } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { bodiesOf, type Cue } from '../state';
import { cameraFor, type SketchStage } from './sketch';

export const SCRIBBLE: Sound = {
  frequency: 900,
  volume: 0.06,
  release: 0.04,
  noise: 8,
  muffle: 3000,
};
const PATTER: Sound = { frequency: 1300, volume: 0.05, release: 0.03, slide: 8 };
const MEW: Sound = {
  frequency: 820,
  volume: 0.35,
  wave: 'triangle',
  attack: 0.05,
  sustain: 0.15,
  release: 0.2,
  slide: -1.4,
};
const LOUD_SPEED = 90;

export function react(stage: SketchStage, cue: Cue): void {
  const { effects, state } = stage;
  const camera = cameraFor(stage.size);
  switch (cue.kind) {
    case 'drawn':
      stage.announce(t('The line is solid'));
      return stage.sound(cue.pins > 0 ? sounds.clack : sounds.place);
    case 'knock':
      if (cue.speed < LOUD_SPEED) return;
      effects.burst(camera.toStage(cue.at), {
        colors: ['#cfc6b8'],
        form: 'puff',
        count: 4,
        reach: 18,
      });
      effects.shake(cue.speed / 160);
      return stage.sound(sounds.thud, { volume: Math.min(1, cue.speed / 500) });
    case 'splash':
      effects.burst(camera.toStage(cue.at), {
        colors: ['#6fb4ff'],
        count: 2,
        size: 2.5,
        reach: 14,
        angle: -PI / 2,
        spread: 2,
        durationMs: 220,
      });
      return state.ticks % 5 === 0 ? stage.sound(PATTER) : undefined;
    case 'harmed':
      effects.ring(camera.toStage(cue.at), { color: '#f0364f', radius: 54 });
      effects.shake(6);
      return stage.sound(MEW);
    case 'safe':
      for (const kitten of bodiesOf(state, 'kitten')) {
        const spot = camera.toStage(kitten);
        effects.play(900, (pen, share) =>
          placed(
            pen,
            {
              x: spot.x,
              y: spot.y - 30 - 50 * share,
              scale: 2 * easeBack(share),
              opacity: 1 - share ** 4,
            },
            () => drawHeart(pen),
          ),
        );
      }
  }
}
