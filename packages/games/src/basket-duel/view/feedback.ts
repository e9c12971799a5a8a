import { type Sound, sounds, xy } from '@playloft/engine/stage';
import { peopleIn } from '../../kits/cups/entrants';
import { WHISTLE } from '../../kits/football/view/stadium';
import { t } from '../messages';
import { HOT_STREAK } from '../players';
import type { Cue } from '../state';
import { cameraFor, type HoopStage, upright } from './roof';

const CLANK: Sound = {
  frequency: 310,
  wave: 'saw',
  release: 0.22,
  noise: 0.3,
  muffle: 1800,
  volume: 0.4,
};
const SWISH: Sound = {
  frequency: 900,
  attack: 0.02,
  release: 0.22,
  noise: 9,
  muffle: 5000,
  volume: 0.3,
};
const SQUEAK: Sound = { frequency: 1700, release: 0.06, slide: 12, volume: 0.12 };
const CALLS = {
  blocked: t('Blocked!'),
  stolen: t('Stolen!'),
  dunk: t('Slam!'),
  swish: t('Swish!'),
};

export function react(stage: HoopStage, cue: Cue): void {
  const { effects, state } = stage;
  const spot = cameraFor(stage.size).toStage(upright(state.ball));
  const colorFor = (seat: number): string => (seat < peopleIn(state) ? '#ffd23f' : '#dfe4ff');
  switch (cue.kind) {
    case 'dribbled':
      return stage.sound(sounds.thud, { volume: 0.35 });
    case 'jumped':
    case 'spun':
      return stage.sound(SQUEAK);
    case 'rim':
    case 'floor':
      return cue.speed < 0.02
        ? undefined
        : stage.sound(cue.kind === 'rim' ? CLANK : sounds.thud, { volume: 5 * cue.speed });
    case 'cleared':
      return stage.sound(sounds.pick);
    case 'shot-clock':
      stage.sound(WHISTLE);
      return effects.shout(t('Too slow'), { size: 32 });
    case 'shot':
      if (cue.timing === 1 && cue.seat < peopleIn(state))
        effects.float(spot, t('Perfect'), { color: '#6dffb0' });
      return stage.sound(sounds.whoosh, { volume: 0.4 });
    case 'blocked':
    case 'stolen':
      effects.burst(spot, {
        colors: ['#ffffff', '#ffd23f'],
        form: 'spark',
        count: 14,
        reach: 50,
        fall: 0,
      });
      effects.shout(CALLS[cue.kind], { color: colorFor(cue.seat), size: 36, y: 130 });
      return stage.sound(sounds.clack);
    case 'basket':
      effects.burst(spot, {
        colors: ['#ffd23f', '#ff7f24', '#ffffff'],
        form: 'shard',
        count: 22,
        reach: 90,
      });
      effects.float(xy(spot.x - 40, spot.y), `+${cue.worth}`, {
        color: colorFor(cue.seat),
        size: 30,
      });
      if (cue.streak === HOT_STREAK) effects.shout(t('On fire!'), { color: '#ff8a1f', y: 130 });
      else if (cue.how !== 'rim')
        effects.shout(CALLS[cue.how], { color: colorFor(cue.seat), y: 130 });
      if (cue.how === 'dunk') effects.shake(8);
      stage.rumble(cue.how === 'dunk' ? 1 : 0.3, 120);
      stage.sound(cue.how === 'dunk' ? CLANK : SWISH);
      if (cue.seat < peopleIn(state)) stage.sound(sounds.cheer, { volume: 0.6 });
  }
}
