import { at } from '@playloft/engine/rules';
import { type Camera, type Sound, sounds } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { t } from '../messages';
import { SPECIES } from '../species';
import type { Cue } from '../state';
import type { SeaStage } from './otter';

const PLOP: Sound = { frequency: 200, volume: 0.6, release: 0.2, slide: 9, muffle: 900 };
const GULP: Sound = { frequency: 340, volume: 0.55, release: 0.12, slide: 10 };
const STING: Sound = {
  frequency: 150,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.12,
  release: 0.1,
  noise: 1.2,
};
const BUBBLES = { colors: ['#ffffff', '#bff0ff'], count: 10, reach: 44, fall: -40 };

export function react(stage: SeaStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  if (cue.kind === 'landed') {
    const names = cue.prizes.map((kind) => at(SPECIES, kind).name);
    effects.shout(names.length > 0 ? listed(...names) : `+${cue.worth}`, { size: 32, y: 70 });
    return stage.sound(names.length > 0 ? sounds.cheer : sounds.coin);
  }
  if (!('at' in cue)) return stage.sound(cue.kind === 'cast' ? PLOP : sounds.coin);
  const spot = camera.toStage(cue.at);
  effects.burst(spot, { ...BUBBLES, count: cue.kind === 'grazed' ? 3 : BUBBLES.count });
  switch (cue.kind) {
    case 'hooked':
      effects.float(spot, `+${cue.worth}`, { color: '#ffe14d', size: cue.isPrize ? 30 : 17 });
      if (cue.isPrize) effects.shake(8);
      return stage.sound(GULP, { step: cue.isPrize ? 12 : cue.count });
    case 'turned':
      effects.shout(t('Reel in!'), { size: 30, y: 90 });
      return stage.sound(sounds.whoosh);
    case 'grazed':
      return stage.sound(sounds.pick, { volume: 0.5 });
    default:
      effects.shake(5);
      stage.rumble(0.5, 150);
      return stage.sound(cue.kind === 'stung' ? STING : sounds.pop);
  }
}
