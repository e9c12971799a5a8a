import type { Diorama } from '@playloft/engine/3d';
import { sounds, type Stage } from '@playloft/engine/stage';
import type { Gift } from '../line';
import { t } from '../messages';
import type { Cue, Move, State } from '../rules';
import { DISTRICTS } from './districts';
import { SOUNDS } from './noises';

const GIFT_CALLS: Record<Gift, string> = {
  magnet: t('Coin magnet!'),
  boots: t('Spring boots!'),
  doubler: t('Double points!'),
};

export function react(stage: Stage<State, Move>, diorama: Diorama, cue: Cue): void {
  const { runner, district } = stage.state;
  const shout = (words: string, color: string): void =>
    stage.effects.shout(words, { color, size: 30, y: 130 });
  const puff = (color: string, count: number, height: number): void =>
    diorama.emit(
      {
        at: { x: runner.x, y: runner.y + height, z: runner.z },
        color,
        size: 0.12,
        lifeMs: 380,
        spread: 4,
        velocity: { x: runner.speed * 55, y: 2, z: 0 },
      },
      count,
    );

  switch (cue.kind) {
    case 'jump':
      return stage.sound(SOUNDS.hop);
    case 'slide':
      return stage.sound(SOUNDS.scrape);
    case 'swerve':
      return stage.sound(SOUNDS.swish);
    case 'sprung':
      return stage.sound(SOUNDS.twang);
    case 'landed':
      stage.sound(sounds.thud, { volume: 0.3 });
      return puff('#ffffff', 6, 0.1);
    case 'cleared':
      stage.sound(sounds.pop, { step: 4 });
      return puff('#8affc0', 10, 0.6);
    case 'bump':
      stage.sound(sounds.thud);
      return stage.effects.shake(5);
    case 'crash':
      stage.sound(sounds.crash);
      stage.effects.shake(12);
      stage.rumble(1, 250);
      return puff('#ff6b8a', 30, 1);
    case 'coin':
      stage.sound(SOUNDS.chink, { step: cue.coins % 6 });
      return puff('#ffd23f', 3, 1.2);
    case 'gift':
      stage.sound(sounds.coin, { step: 3 });
      return shout(GIFT_CALLS[cue.gift], '#8ae6ff');
    case 'errand':
      for (const step of [2, 4, 7]) stage.sound(sounds.note, { step, delayMs: 40 * step });
      return shout(t('Errand done!'), '#8affc0');
    case 'district':
      stage.sound(SOUNDS.whistle);
      return shout(DISTRICTS[district].name, '#ffd23f');
    case 'terminus':
      stage.sound(sounds.cheer);
      return stage.effects.confetti();
  }
}
