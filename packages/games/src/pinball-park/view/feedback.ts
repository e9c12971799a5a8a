import { at } from '@playloft/engine/rules';
import { type Camera, formatScore, type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import { SWAY } from '../rules';
import type { Cue, Feat } from '../state';
import { type ParkStage, THEMES } from './theme';

const SOLENOID: Sound = {
  frequency: 120,
  volume: 0.35,
  wave: 'triangle',
  release: 0.05,
  noise: 1.5,
};
const SPRING: Sound = {
  frequency: 160,
  volume: 0.45,
  wave: 'saw',
  release: 0.22,
  slide: 5,
  muffle: 1600,
};
const HITS: Record<Feat | 'sling', Sound> = {
  bumper: { frequency: 660, volume: 0.35, release: 0.25 },
  sling: { frequency: 260, volume: 0.35, wave: 'triangle', release: 0.07, slide: 5 },
  target: {
    frequency: 520,
    volume: 0.3,
    wave: 'saw',
    sustain: 0.05,
    release: 0.06,
    slide: -3,
    muffle: 2200,
  },
  lane: sounds.coin,
  ramp: { frequency: 220, volume: 0.35, wave: 'triangle', sustain: 0.25, release: 0.3, slide: 2 },
  saucer: sounds.thud,
};

export function react(stage: ParkStage, camera: Camera, cue: Cue): void {
  const { effects, state, size } = stage;

  const { rail, rides } = THEMES[state.table];
  const call = (words: string, color = '#ffffff'): void =>
    effects.shout(words, { color, y: size.height * 0.2, size: 30 });
  switch (cue.kind) {
    case 'flipped':
      return stage.sound(SOLENOID);
    case 'plunged':
      return stage.sound(SPRING);
    case 'hit':
      effects.ring(camera.toStage(cue.at), { color: rail, radius: 32 * camera.zoom });
      effects.burst(camera.toStage(cue.at), {
        colors: [rail, '#ffffff'],
        form: 'spark',
        count: 6,
        reach: 32,
      });
      return stage.sound(HITS[cue.feat], cue.feat === 'bumper' ? { step: state.queue % 8 } : {});
    case 'ride':
      effects.float(camera.toStage(cue.at), formatScore(cue.points), {
        color: '#ffe14d',
        size: 18 + cue.visitors / 2,
      });
      if (cue.isJackpot) call(t('Jackpot!'), rail);
      return stage.sound(sounds.cheer, { volume: Math.min(1, cue.visitors / 12) });
    case 'multiplied':
      return call(t('×{times}', { times: cue.times }), '#7dffb0');
    case 'opened':
      call(t('{ride} is open!', { ride: at(rides, (cue.rides - 1) % rides.length) }), rail);
      return [0, 2, 4, 5].forEach((step, beat) =>
        stage.sound(sounds.note, { step, delayMs: 90 * beat }),
      );
    case 'multiball':
      return effects.after(900, () => call(t('Multiball!'), '#7dffb0'));
    case 'nudged':
      effects.shake(6);
      stage.rumble(0.6, 90);
      if (state.sway + SWAY.aNudge > SWAY.tilt) call(t('Careful!'));
      return stage.sound(sounds.thud);
    case 'tilted':
      call(t('Tilt'), '#ff6b81');
      return stage.sound(sounds.crash);
    case 'saved':
      return call(t('Ball saved'));
    case 'drained':
      stage.announce(
        t('{count, plural, one {# ball left} other {# balls left}}', { count: state.ballsLeft }),
      );
      return stage.sound(sounds.sigh);
  }
}
