import { PI } from '@playloft/engine/rules';
import { type Camera, type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue, Sort } from '../state';
import type { FarmStage } from './scene';

const MOO: Sound = {
  frequency: 150,
  volume: 0.5,
  wave: 'saw',
  attack: 0.08,
  sustain: 0.3,
  release: 0.25,
  slide: -0.15,
  muffle: 700,
};
const FIZZ: Sound = { frequency: 700, volume: 0.3, sustain: 0.3, release: 0.3, noise: 9, slide: 2 };
const SPROING: Sound = { frequency: 170, volume: 0.5, wave: 'triangle', release: 0.3, slide: 3.5 };
const MEETINGS: Record<Sort, readonly [Sound, color: string]> = {
  star: [sounds.coin, '#ffd93f'],
  haystack: [SPROING, '#f5c242'],
  sheep: [
    {
      frequency: 370,
      volume: 0.3,
      wave: 'saw',
      sustain: 0.2,
      release: 0.1,
      noise: 0.3,
      muffle: 1800,
    },
    '#ffffff',
  ],
  mud: [sounds.thud, '#6e4428'],
  balloon: [sounds.pop, '#ff5d8f'],
  goose: [
    {
      frequency: 460,
      volume: 0.3,
      wave: 'saw',
      sustain: 0.08,
      release: 0.05,
      jump: 90,
      jumpAfter: 0.04,
    },
    '#ffffff',
  ],
  storm: [sounds.crash, '#ffe14d'],
  camp: [SPROING, '#f0443c'],
};

export function react(stage: FarmStage, camera: Camera, cue: Cue): void {
  const { effects, state } = stage;
  const spot = camera.toStage(state.flight);
  const call = (words: string): void =>
    effects.shout(words, { color: '#ffe14d', y: 120, size: 32 });
  switch (cue.kind) {
    case 'flung':
      if (cue.isPerfect) call(t('Perfect!'));
      effects.shake(5);
      stage.sound(SPROING);
      return stage.sound(MOO, { delayMs: 120 });
    case 'met': {
      const [sound, color] = MEETINGS[cue.sort];
      const isStar = cue.sort === 'star';
      effects.burst(spot, {
        colors: [color],
        form: isStar ? 'spark' : 'shard',
        count: isStar ? 4 : 16,
        angle: PI,
        spread: 3,
      });
      if (!isStar) stage.rumble(0.5, 90);
      return stage.sound(sound, isStar ? { step: state.flight.stars % 4, volume: 0.5 } : {});
    }
    case 'bounced':
      effects.burst(spot, { colors: ['#e9f7d0'], form: 'puff', count: 6, angle: PI, spread: 1.5 });
      if (cue.kicks === 0) return stage.sound(sounds.thud);
      effects.float(spot, t('Kick ×{count}', { count: cue.kicks }), { color: '#c9ffb0', size: 20 });
      return stage.sound(sounds.bounce, { step: Math.min(cue.kicks, 8) });
    case 'fizzed':
      return stage.sound(FIZZ);
    case 'record':
      call(t('New record!'));
      return stage.sound(sounds.cheer);
    case 'rested':
      return stage.announce(t('{metres} m', { metres: cue.metres }));
    case 'bought':
      return stage.sound(sounds.note, { step: cue.level });
    case 'moon':
      return stage.sound(MOO);
  }
}
