import { range } from '@playloft/engine/rules';
import { type Camera, type Sound, sounds } from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { TIERS } from '../stalk';
import type { Cue } from '../state';
import type { ClimbStage } from './frog';
import { PETALS } from './plants';

const BOING: Sound = { frequency: 260, volume: 0.5, release: 0.16, slide: 8 };
const SPRING: Sound = {
  frequency: 180,
  volume: 0.6,
  wave: 'triangle',
  sustain: 0.12,
  release: 0.25,
  slide: 6,
};
const CROAK: Sound = {
  frequency: 110,
  volume: 0.6,
  wave: 'saw',
  sustain: 0.1,
  release: 0.12,
  slide: -1,
  muffle: 700,
};

export function react(stage: ClimbStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const spot = camera.toStage(cue.at);
  switch (cue.kind) {
    case 'bounced':
      effects.burst(spot, {
        colors: ['#ffffff', '#fff3a8'],
        count: cue.plant === 'clock' ? 22 : 5,
        reach: cue.plant === 'clock' ? 80 : 30,
        size: 2.5,
      });
      return stage.sound(cue.plant === 'toadstool' ? SPRING : BOING, { step: 2 * cue.posy });
    case 'bouquet':
      effects.burst(spot, { colors: Object.values(PETALS), count: 30, reach: 130, size: 5 });
      effects.shout(t('Bouquet! +{points}', { points: cue.points }), { size: 30, y: 90 });
      return range(4).forEach((step) =>
        stage.sound(sounds.note, { step: 2 * step + cue.inARow, delayMs: 55 * step }),
      );
    case 'stomped':
      effects.burst(spot, { colors: ['#ffc21f', INK], form: 'shard' });
      return stage.sound(sounds.pop);
    case 'befriended':
      effects.float(spot, t('Any flower will do!'), { color: '#ffffff', size: 18 });
      return stage.sound(sounds.coin);
    case 'pollinated':
      effects.burst(spot, { colors: ['#ff9a2e', '#ff7ac8'], form: 'spark', count: 16, reach: 70 });
      return stage.sound(sounds.note, { step: 7 });
    case 'reached':
      effects.shout(TIERS[cue.tier]?.name ?? t('Higher still!'), { size: 28, y: 90 });
      return stage.sound(sounds.coin);
    default:
      effects.burst(spot, { colors: ['#cfc2f5', '#ffffff'], form: 'puff', size: 14, reach: 60 });
      effects.shake(8);
      stage.rumble(0.7, 200);
      return stage.sound(CROAK);
  }
}
