import { PI } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  easeOut,
  fade,
  formatScore,
  type Sound,
  sounds,
} from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { colorOf } from './chameleon';
import type { JungleStage } from './scene';

const THWIP: Sound = { frequency: 300, volume: 0.35, release: 0.08, slide: 14 };
const BOING: Sound = { frequency: 140, volume: 0.5, wave: 'triangle', release: 0.25, slide: 2.5 };
const SPLOSH: Sound = { frequency: 240, volume: 0.5, release: 0.4, noise: 6, muffle: 1400 };
const STING: Sound = {
  frequency: 190,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.12,
  release: 0.1,
  slide: -1,
};
const RIPPLE_MS = 380;

export function react(stage: JungleStage, camera: () => Camera, cue: Cue): void {
  const { effects, state } = stage;
  const spot = camera().toStage(cue.at);
  /** It stays with its place in the jungle while the camera moves on. */
  const ripple = (color: string): void =>
    effects.play(RIPPLE_MS, (pen, share) =>
      disc(pen, camera().toStage(cue.at), 12 + 34 * easeOut(share), {
        stroke: fade(color, 1 - share),
        width: 4,
      }),
    );
  switch (cue.kind) {
    case 'hooked':
      ripple(colorOf(state.hue));
      return stage.sound(THWIP);
    case 'released':
      return stage.sound(sounds.whoosh, { volume: 0.5 });
    case 'snapped':
      effects.burst(spot, { colors: [colorOf(state.hue)], count: 12, fall: 90 });
      return stage.sound(sounds.pop);
    case 'bounced':
      ripple('#ffffff');
      return stage.sound(BOING);
    case 'fly':
      effects.burst(spot, { colors: ['#fff59a'], form: 'spark', count: 5, reach: 22 });
      return stage.sound(sounds.coin, { volume: 0.5 });
    case 'treat':
      ripple('#ffe14d');
      effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 20 });
      return stage.sound(cue.treat === 'hoop' ? sounds.whoosh : sounds.note);
    case 'ambush':
      effects.burst(spot, { colors: [colorOf(state.hue), '#ffffff'], count: 14 });
      effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 22 });
      return stage.sound(sounds.note, { step: Math.min(cue.streak, 9) });
    case 'leap':
      effects.float(spot, t('Big air! {points}', { points: cue.points }), { size: 18 });
      return stage.sound(sounds.note, { step: 3 + cue.fruits });
    case 'perch':
      return effects.float(spot, t('Checkpoint'), { color: '#c9ffb0', size: 16 });
    case 'stung':
      effects.shout(t('Spotted!'), { color: '#ff6b81', y: 90 });
      effects.shake(8);
      stage.rumble(0.7, 150);
      return stage.sound(STING);
    case 'splashed':
      effects.burst(spot, {
        colors: ['#ffffff', '#8fe8ff'],
        count: 24,
        angle: -PI / 2,
        spread: 1.2,
        reach: 130,
        fall: 120,
      });
      stage.announce(t('Splash!'));
      return stage.sound(SPLOSH);
    case 'home':
      return effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 28 });
  }
}
