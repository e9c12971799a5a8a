import { type Camera, formatScore, type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import type { MoonStage } from './scene';

const CLANG: Sound = {
  frequency: 180,
  volume: 0.5,
  wave: 'saw',
  release: 0.3,
  jump: 95,
  jumpAfter: 0.03,
  noise: 0.6,
  muffle: 1900,
};
const DOORBELL: Sound = {
  frequency: 988,
  volume: 0.4,
  sustain: 0.2,
  release: 0.5,
  jump: -204,
  jumpAfter: 0.2,
};
const LATCH: Sound = {
  frequency: 400,
  volume: 0.35,
  wave: 'triangle',
  release: 0.08,
  jump: 260,
  jumpAfter: 0.04,
};

export function react(stage: MoonStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const spot = camera.toStage(cue.at);
  switch (cue.kind) {
    case 'bumped':
    case 'touched':
      effects.burst(spot, { colors: ['#d9d6f7'], form: 'puff', count: 5, reach: 28 });
      if (cue.kind === 'touched' && cue.isFeather)
        effects.float(spot, t('Like a feather'), { color: '#c9ffdc', size: 15 });
      return stage.sound(sounds.thud, { volume: 0.4 });
    case 'dented':
      effects.burst(spot, {
        colors: ['#ffd23f', '#ff5d73', '#c9d2e8'],
        form: 'shard',
        count: stage.state.hull > 0 ? 12 : 40,
      });
      effects.shake(9);
      stage.rumble(0.9, 180);
      stage.announce(t('A dent'));
      return stage.sound(CLANG);
    case 'scrambled':
      effects.burst(spot, { colors: ['#ffd23f', '#fff3dc'], count: 24, fall: 50 });
      return stage.sound(sounds.crash);
    case 'crystal':
      effects.burst(spot, { colors: ['#5fe6ff', '#ffffff'], form: 'spark', count: 12 });
      return stage.sound(sounds.coin);
    case 'hooked':
      effects.ring(spot, { color: '#ffe9b8' });
      stage.announce(t('The parcel is hooked'));
      return stage.sound(LATCH);
    case 'delivered':
      effects.burst(spot, {
        colors: ['#5ff0a0', '#ffd23f', '#ff5fa8'],
        form: 'shard',
        count: 18,
        fall: 40,
      });
      effects.float(spot, t('Thank you!'), { size: 20 });
      return stage.sound(DOORBELL);
    case 'landed':
      return effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 26 });
  }
}
