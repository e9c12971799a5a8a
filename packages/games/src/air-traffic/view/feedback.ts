import { easeOut, placed, type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import { FARE } from '../rules';
import type { Cue } from '../state';
import { drawParachute, type SkyStage } from './crafts';
import { cameraFor } from './scene';

const CHIME: Sound = {
  frequency: 880,
  volume: 0.35,
  sustain: 0.1,
  release: 0.4,
  jump: -180,
  jumpAfter: 0.16,
};
const ALERT: Sound = {
  frequency: 990,
  volume: 0.25,
  wave: 'triangle',
  sustain: 0.07,
  release: 0.04,
};
const THUNDER: Sound = {
  frequency: 70,
  volume: 0.6,
  sustain: 0.1,
  release: 0.6,
  noise: 4,
  muffle: 400,
};

export function react(stage: SkyStage, cue: Cue): void {
  const { effects } = stage;
  const spot = cameraFor(stage.size).toStage(cue.at);
  switch (cue.kind) {
    case 'landed': {
      const isRich = cue.points > FARE;
      effects.float(spot, `+${cue.points}`, {
        color: isRich ? '#ffe14d' : '#ffffff',
        size: isRich ? 26 : 18,
      });
      if (cue.count % 10 === 0)
        effects.shout(t('{count} landed!', { count: cue.count }), { size: 26, y: 60 });
      return stage.sound(isRich ? sounds.coin : CHIME);
    }
    case 'admired':
      effects.burst(spot, { colors: ['#ffffff', '#ffe14d'], form: 'spark', count: 14, reach: 55 });
      effects.float(spot, t('Ooh!'));
      return stage.sound(sounds.cheer, { volume: 0.5 });
    case 'bumped':
      effects.burst(spot, { colors: ['#ffffff', '#c8c8dc'], form: 'puff', size: 14, reach: 50 });
      effects.play(1800, (pen, share) => {
        for (const side of [-1, 1])
          placed(
            pen,
            {
              x: spot.x + 34 * side * easeOut(share),
              y: spot.y + 40 * share,
              angle: 0.25 * Math.sin(9 * share + side),
              opacity: 1 - share ** 4,
            },
            () => drawParachute(pen, side > 0 ? '#ff4a55' : '#ffc21f'),
          );
      });
      effects.shake(8);
      stage.rumble(0.8, 250);
      return stage.sound(sounds.crash);
    default:
      if (cue.kind !== 'near') effects.ring(spot, { radius: 36 });
      return stage.sound(
        { cleared: sounds.pick, announced: sounds.tap, near: ALERT, tossed: THUNDER }[cue.kind],
      );
  }
}
