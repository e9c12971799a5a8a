import { range } from '@playloft/engine/rules';
import { type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import type { GardenStage, Layout } from './layout';

const MUNCH: Sound = { frequency: 330, volume: 0.6, release: 0.12, slide: 7, noise: 0.4 };
const BLOOM: Sound = { frequency: 520, volume: 0.5, attack: 0.03, sustain: 0.08, release: 0.4 };
const EARTH = ['#a06a3c', '#6b4222'];

export function react(stage: GardenStage, { camera, spot }: Layout, cue: Cue): void {
  const { effects } = stage;
  const place = camera.toStage(spot(cue.cell));
  if (cue.kind === 'ate') {
    effects.burst(place, { colors: ['#ff2e4d', '#ffb3c0'], count: 8, reach: 34 });
    effects.float(place, `+${cue.points}`, {
      size: 14 + 2 * cue.streak,
      color: cue.streak > 1 ? '#ffe14d' : '#ffffff',
    });
    stage.sound(MUNCH, { step: cue.streak });
  } else if (cue.kind === 'bloomed') {
    effects.burst(place, {
      colors: ['#ff8fc4', '#ffffff', '#ffe14d'],
      form: 'shard',
      count: 26,
      reach: 90,
    });
    effects.ring(place, { radius: 60 });
    effects.float(place, t('Hug! +{points}', { points: cue.points }), { size: 22 });
    for (const step of range(3)) stage.sound(BLOOM, { step: 2 * step, delayMs: 80 * step });
  } else if (cue.kind === 'bumped') {
    effects.burst(place, { colors: ['#ffe14d'], form: 'spark' });
    effects.shake(7);
    stage.rumble(0.6, 150);
    stage.sound(sounds.thud);
  } else if (cue.kind === 'unlocked') {
    effects.shout(t('The gates are open!'), { size: 30 });
    stage.sound(sounds.coin);
  } else if (cue.kind === 'swerved') {
    effects.float(place, t('Phew!'), { size: 15 });
  } else {
    effects.burst(place, { colors: EARTH, form: 'puff', count: 6, reach: 26 });
    stage.sound(cue.kind === 'burrowed' ? sounds.whoosh : sounds.pop);
  }
}
