import { vec } from '@playloft/engine/rules';
import {
  type Camera,
  easeBack,
  formatScore,
  placed,
  type Sound,
  sounds,
  xy,
} from '@playloft/engine/stage';
import { levelAt } from '../levels';
import { t } from '../messages';
import type { Cue } from '../state';
import { FOE_COLORS } from './foe-art';
import { drawPopcorn } from './pod';
import type { SpaceStage } from './scene';

const PEW: Sound = { frequency: 760, volume: 0.12, wave: 'triangle', release: 0.07, slide: -9 };
const POP: Sound = { frequency: 380, volume: 0.55, release: 0.05, slide: 16, noise: 0.4 };
const CRUNCH: Sound = {
  frequency: 130,
  volume: 0.4,
  wave: 'saw',
  release: 0.18,
  noise: 4,
  muffle: 1300,
};
const CHINK: Sound = { frequency: 2100, volume: 0.15, release: 0.09 };
const POPCORN_MS = 650;

export function react(stage: SpaceStage, camera: Camera, cue: Cue): void {
  const { effects, state } = stage;
  const spot = camera.toStage('at' in cue ? cue.at : state.ship);
  switch (cue.kind) {
    case 'shot':
      return stage.sound(PEW);
    case 'zapped':
      return stage.sound(CHINK, { step: 0 });
    case 'chipped':
      effects.burst(spot, { colors: ['#ffffff'], form: 'spark', count: 4, reach: 20 });
      return stage.sound(CHINK);
    case 'broke':
      effects.burst(spot, {
        colors: [FOE_COLORS[cue.sort], '#ffe9b8'],
        form: 'shard',
        count: 8 + 4 * cue.size,
        reach: 30 + 18 * cue.size,
      });
      effects.shake(cue.sort === 'mother' ? 14 : cue.size * 1.5);
      if (cue.isTorched)
        effects.float(spot, t('Roasted! {points}', { points: cue.points }), {
          color: '#ffb04a',
          size: 16,
        });
      return stage.sound(CRUNCH);
    case 'popped': {
      const bowl = xy(stage.size.width - 81, 22);
      effects.play(POPCORN_MS, (pen, share) =>
        placed(
          pen,
          {
            ...vec.mix(spot, bowl, share ** 4),
            angle: 3 * share,
            scale: easeBack(Math.min(1, 5 * share)) * (1.1 - 0.4 * share),
          },
          () => drawPopcorn(pen),
        ),
      );
      effects.float(spot, formatScore(cue.points), {
        color: '#ffe14d',
        size: 14 + Math.min(cue.chain, 8),
      });
      return stage.sound(POP, { step: Math.min(cue.chain, 10) });
    }
    case 'buttered':
      effects.shout(t('Buttered!'), { color: '#ffe14d', y: 80, size: 28 });
      return stage.sound(sounds.coin);
    case 'wave':
      return effects.shout(
        t('Wave {wave} of {waves}', { wave: cue.wave, waves: levelAt(state.level).waves.length }),
        { y: 80, size: 26 },
      );
    case 'hurt':
      effects.burst(spot, { colors: ['#ff6a2b', '#ffd23f', '#ffffff'], form: 'puff', count: 18 });
      effects.shake(10);
      stage.rumble(1, 220);
      stage.announce(t('You are hit'));
      return stage.sound(sounds.crash);
  }
}
