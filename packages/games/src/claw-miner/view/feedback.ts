import { range, vec } from '@playloft/engine/rules';
import { type Sound, sounds, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { cameraFor, type DigStage } from './layout';

const RATTLE: Sound = {
  frequency: 160,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.1,
  release: 0.2,
  slide: -1,
  noise: 1.5,
  muffle: 900,
};
const TWANG: Sound = { frequency: 520, volume: 0.5, wave: 'triangle', release: 0.3, slide: -3 };

export function react(stage: DigStage, cue: Cue): void {
  const { effects } = stage;
  const camera = cameraFor(stage.size);
  const winch = camera.toStage(xy(0, 40));
  switch (cue.kind) {
    case 'banked':
      effects.float(camera.toStage(vec.mix(cue.at, xy(0, cue.at.y), 0.12)), t('×2'), {
        color: '#ffe14d',
        size: 22,
      });
      return stage.sound(TWANG);
    case 'grabbed':
      effects.burst(camera.toStage(cue.at), {
        colors: ['#e0b878', '#8a5a35'],
        count: 10,
        reach: 36,
        fall: 24,
      });
      return stage.sound(sounds.clack);
    case 'blast':
      effects.burst(camera.toStage(cue.at), {
        colors: ['#ff8a1f', '#ffe14d', '#6b5a5a'],
        form: 'puff',
        size: 18,
        reach: 80,
      });
      effects.shake(9);
      stage.rumble(0.8, 200);
      return stage.sound(sounds.crash);
    case 'landed':
      effects.float(winch, `+${cue.worth}`, {
        color: cue.worth > 50 ? '#ffe14d' : '#ffffff',
        size: 16 + Math.min(14, cue.worth / 50),
      });
      effects.burst(winch, {
        colors: ['#ffe14d'],
        form: 'spark',
        count: Math.min(24, cue.worth / 20),
        reach: 70,
      });
      return stage.sound(cue.worth > 50 ? sounds.coin : sounds.thud);
    case 'skeleton':
      effects.shout(t('A whole skeleton! +{worth}', { worth: cue.worth }), { size: 26 });
      return stage.sound(sounds.cheer);
    case 'paid':
      stage.announce(t('The rent is paid'));
      return range(3).forEach((step) =>
        stage.sound(sounds.note, { step: 2 * step, delayMs: 90 * step }),
      );
    default:
      return stage.sound({ cast: RATTLE, bought: sounds.coin, tick: sounds.tap }[cue.kind]);
  }
}
