import { vec } from '@playloft/engine/rules';
import { easeOut, line, placed, type Sound, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { COLORS, drawParachute } from './aircraft';
import { BANDS } from './clouds';
import { cameraFor, type SkyStage } from './scene';

const PING: Sound = { frequency: 1175, volume: 0.16, release: 0.35 };
const ROGER: Sound = {
  frequency: 880,
  volume: 0.3,
  wave: 'triangle',
  sustain: 0.06,
  release: 0.06,
  jump: 440,
  jumpAfter: 0.05,
};
const CABIN_CHIME: Sound = {
  frequency: 659,
  volume: 0.4,
  sustain: 0.14,
  release: 0.5,
  jump: -136,
  jumpAfter: 0.16,
};
const GLITTER: Sound = { frequency: 784, volume: 0.25, release: 0.18 };
const THUNDER: Sound = {
  frequency: 55,
  volume: 0.8,
  wave: 'saw',
  sustain: 0.15,
  release: 0.7,
  noise: 4,
  muffle: 800,
};

const CAUSES = {
  collision: t('Bump!'),
  lightning: t('Lightning!'),
  fuel: t('Out of fuel!'),
  peak: t('Mind the mountain!'),
};
const BOLT = [xy(24, -110), xy(-8, -66), xy(14, -56), xy(-10, -22), xy(0, 0)];

export function react(stage: SkyStage, cue: Cue): void {
  const { effects } = stage;
  const spot = cameraFor(stage.size).toStage(cue.at);
  switch (cue.kind) {
    case 'called':
      return stage.sound(PING);
    case 'cleared':
      effects.ring(spot, { radius: 44 });
      return stage.sound(ROGER);
    case 'rainbow':
      effects.burst(spot, { colors: BANDS, count: 22, form: 'spark', reach: 60 });
      effects.float(spot, t('Fare ×{times}', { times: cue.count + 1 }), {
        color: '#ffe94d',
        size: 18,
      });
      return [0, 2, 4].forEach((step) =>
        stage.sound(GLITTER, { step: step + cue.count, delayMs: step * 35 }),
      );
    case 'landed':
      effects.burst(spot, {
        colors: cue.rainbows > 0 ? BANDS : ['#ffffff'],
        count: 8 + 8 * cue.rainbows,
        form: 'puff',
        reach: 34,
      });
      effects.float(spot, `+${cue.points}`, { size: 18 + 3 * cue.rainbows });
      if (cue.streak > 1)
        effects.float(vec.add(spot, xy(0, 24)), t('{count} in a row', { count: cue.streak }), {
          color: '#ffe94d',
          size: 15,
        });
      return stage.sound(CABIN_CHIME, { step: cue.streak - 1 });
    case 'lost':
      if (cue.cause === 'lightning')
        effects.play(260, (pen) => placed(pen, spot, () => line(pen, BOLT, '#fff6a8', 6)));
      effects.burst(spot, {
        colors: ['#ffb82e', '#ff5a3a', '#6b6680'],
        count: 24,
        form: 'puff',
        reach: 56,
      });
      cue.crafts.forEach((kind, index) =>
        effects.play(2200, (pen, share) => {
          const place = vec.add(spot, xy((index ? 30 : -30) * easeOut(share), 60 * share - 34));
          placed(
            pen,
            { ...place, angle: 0.25 * Math.sin(share * 11), opacity: Math.min(1, 4 * (1 - share)) },
            () => drawParachute(pen, COLORS[kind]),
          );
        }),
      );
      effects.float(spot, CAUSES[cue.cause], { color: '#ffb3a8', size: 20 });
      effects.shake(7);
      stage.rumble(0.9, 250);
      return stage.sound(THUNDER);
  }
}
