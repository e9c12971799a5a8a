import type { Diorama } from '@playloft/engine/3d';
import { sounds, type Stage } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue, Move, State } from '../rules';
import { SOUNDS } from './noises';

export function react(stage: Stage<State, Move>, diorama: Diorama, cue: Cue): void {
  const { x, y, z, pad } = stage.state.hopper;
  const puff = (color: string, count: number, height = 0.1): void =>
    diorama.emit(
      { at: { x, y: y + height, z }, color, size: 0.16, lifeMs: 420, spread: 3.5 },
      count,
    );
  const shout = (words: string, color: string): void =>
    stage.effects.shout(words, { color, size: 28, y: 110 });

  switch (cue.kind) {
    case 'jump':
      return stage.sound(SOUNDS.skip);
    case 'open':
      return stage.sound(SOUNDS.fwump);
    case 'land':
      stage.sound(sounds.tap);
      return puff('#ffffff', 7);
    case 'boing':
      stage.sound(SOUNDS.drum);
      return puff('#ffd23f', 16);
    case 'swept':
      stage.sound(sounds.thud);
      stage.rumble(0.8, 150);
      return stage.effects.shake(7);
    case 'drop':
      stage.sound(SOUNDS.drip, { step: pad % 5 });
      return puff('#7fdcff', 8, 1.2);
    case 'star':
      stage.sound(sounds.coin, { step: 2 * cue.stars });
      shout(t('Star {stars} of 3', { stars: cue.stars }), '#ffd23f');
      return puff('#ffd23f', 26, 1.2);
    case 'skip':
      return shout(t('Short cut!'), '#8ae6ff');
    case 'flag':
      for (const step of [0, 2, 4]) stage.sound(sounds.note, { step, delayMs: 45 * step });
      return shout(t('Checkpoint'), '#8affc0');
    case 'fall':
      stage.sound(SOUNDS.plummet);
      return puff('#ffffff', 30, 0.8);
    case 'home':
      stage.sound(sounds.cheer);
      return stage.effects.confetti();
  }
}
