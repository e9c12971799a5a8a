import { formatScore, type Sound, sounds } from '@playloft/engine/stage';
import { seatName } from '../../kits/cups/view/versus';
import { t } from '../messages';
import type { Cue } from '../state';
import type { RangeStage } from './scope';

const TWANG: Sound = {
  frequency: 190,
  wave: 'saw',
  release: 0.18,
  slide: -1,
  muffle: 1200,
  volume: 0.5,
};
const THWACK: Sound = { frequency: 140, wave: 'triangle', release: 0.09, slide: -3, noise: 2 };
export function react(stage: RangeStage, cue: Cue): void {
  const { effects, state, size } = stage;
  if (cue.kind === 'loosed') return stage.sound(TWANG);
  if (cue.kind === 'set') {
    const words =
      cue.winner === null
        ? t('Set tied')
        : t('Set: {name}', { name: seatName(state.party, cue.winner, state.level) });
    return effects.shout(words, { size: 34, y: size.height * 0.72 });
  }
  stage.sound(THWACK);
  stage.rumble(0.5, 60);
  effects.shake(3);
  effects.shout(cue.points > 0 ? formatScore(cue.points) : t('Miss'), {
    color: cue.points > 8 ? '#ffd23f' : '#ffffff',
    size: 40 + 3 * cue.points,
    y: size.height * 0.24,
  });
  if (cue.points === 10 && cue.seat === state.party.near) stage.sound(sounds.cheer);
}
