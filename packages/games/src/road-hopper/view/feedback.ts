import { at, range } from '@playloft/engine/rules';
import { type Camera, placed, type Sound, sounds, thereAndBack } from '@playloft/engine/stage';
import { DISTRICTS } from '../country';
import { t } from '../messages';
import type { Cue } from '../state';
import { drawBall } from './hedgehog';
import { type RoadStage, spotOf } from './layout';

const PATTER: Sound = { frequency: 420, volume: 0.35, release: 0.06, slide: 9 };
const SQUEAK: Sound = { frequency: 900, volume: 0.4, release: 0.12, slide: 12 };
const HORN: Sound = {
  frequency: 330,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.16,
  release: 0.06,
  muffle: 1200,
};
const SPLASH: Sound = { frequency: 240, volume: 0.6, release: 0.4, noise: 5, muffle: 1500 };

export function react(stage: RoadStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const spot = camera.toStage(spotOf(cue.at));
  switch (cue.kind) {
    case 'hopped':
      return stage.sound(cue.surface === 'river' ? sounds.place : PATTER);
    case 'brushed':
      effects.float(spot, t('Close shave!'), { size: 16, color: '#ffe14d' });
      return stage.sound(sounds.whoosh);
    case 'found':
      effects.burst(spot, { colors: ['#ff6fae', '#ffffff'], form: 'spark', count: 8, reach: 40 });
      return stage.sound(SQUEAK, { step: cue.brood });
    case 'scared':
      effects.play(600, (pen, share) =>
        placed(
          pen,
          {
            x: spot.x - 90 * share,
            y: spot.y - 60 * thereAndBack(share) + 80 * share,
            angle: -9 * share,
            scale: 0.55,
            opacity: 1 - share ** 3,
          },
          () => drawBall(pen, stage.state.mother),
        ),
      );
      effects.float(spot, t('Eek!'), { size: 15 });
      return stage.sound(HORN, { volume: 0.6 });
    case 'nested':
      effects.burst(spot, {
        colors: ['#ff6fae', '#ffe14d', '#ffffff'],
        count: 8 * cue.count,
        reach: 120,
      });
      effects.shout(t('{count} safe! +{points}', { count: cue.count, points: cue.points }), {
        size: 30,
      });
      return range(cue.count).forEach((step) =>
        stage.sound(sounds.note, { step, delayMs: 70 * step }),
      );
    case 'entered':
      effects.shout(at(DISTRICTS, cue.district % DISTRICTS.length).name, { size: 30, y: 90 });
      return stage.sound(sounds.coin);
    default:
      effects.burst(spot, {
        colors: cue.mishap === 'water' ? ['#ffffff', '#9be4ff'] : ['#ffe14d'],
        count: 16,
        reach: 60,
        fall: 40,
      });
      effects.shake(8);
      stage.rumble(0.7, 200);
      return stage.sound({ water: SPLASH, traffic: HORN, fox: sounds.crash }[cue.mishap]);
  }
}
