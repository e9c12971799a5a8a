import { at } from '@playloft/engine/rules';
import { placed, type Sound, sounds } from '@playloft/engine/stage';
import { type Character, heraldSeries } from '../../kits/couch/view/scoreboard';
import { KNACKS } from '../flight';
import { t } from '../messages';
import type { Cue, Gift } from '../state';
import { drawFirefly } from './fireflies';
import { GIFT_COLORS } from './pond-art';
import { cameraFor, type PondStage } from './scene';

const TWINKLE: Sound = { frequency: 880, volume: 0.16, release: 0.07 };
const KINDLE: Sound = {
  frequency: 660,
  volume: 0.45,
  sustain: 0.08,
  release: 0.3,
  jump: 330,
  jumpAfter: 0.07,
};
const SIZZLE: Sound = {
  frequency: 300,
  volume: 0.55,
  wave: 'saw',
  release: 0.3,
  slide: 3,
  noise: 4,
  muffle: 3200,
};
const PLOP: Sound = { frequency: 520, volume: 0.6, release: 0.22, slide: -4 };

const GIFT_WORDS: Record<Gift, string> = {
  nectar: t('Nectar!'),
  rain: t('Rain!'),
  gust: t('Gust!'),
  moon: t('Moonlit!'),
};

export function react(stage: PondStage, cue: Cue, cast: readonly Character[]): void {
  if (cue.kind === 'go' || cue.kind === 'tally') return heraldSeries(stage, cue, cast);
  const { effects, state } = stage;
  const camera = cameraFor(stage.size);
  const spot = camera.toStage(cue.at);
  const { color } = at(cast, cue.seat);
  const { firefly, lantern } = at(state.fliers, cue.seat);
  const isPerson = cue.seat < state.series.people;
  const colors = [color, '#ffffff'];

  switch (cue.kind) {
    case 'skim':
      effects.burst(spot, { colors, count: 4, form: 'spark', reach: 22, size: 4 });
      if (isPerson) stage.sound(TWINKLE, { step: lantern * 7 });
      break;
    case 'charged':
      effects.ring(spot, { color, radius: 46 });
      if (!isPerson) break;
      effects.float(spot, t('Lantern full!'), { color, size: 16 });
      stage.sound(KINDLE);
      break;
    case 'burned':
      effects.ring(spot, {
        color: '#ffffff',
        radius: KNACKS[firefly].burnRadius * camera.zoom * 1.4,
      });
      effects.burst(spot, { colors, count: 26, form: 'spark', reach: 70 });
      effects.shake(4);
      stage.sound(SIZZLE);
      if (isPerson) effects.float(spot, t('Burned through!'), { color, size: 18 });
      break;
    case 'gift':
      effects.burst(spot, { colors: [GIFT_COLORS[cue.gift]], count: 14, reach: 50 });
      effects.ring(spot, { color: GIFT_COLORS[cue.gift], radius: cue.gift === 'rain' ? 400 : 40 });
      if (cue.gift !== 'nectar') effects.float(spot, GIFT_WORDS[cue.gift], { size: 18 });
      stage.sound(cue.gift === 'nectar' ? sounds.coin : sounds.whoosh);
      break;
    case 'fell':
      effects.play(900, (pen, share) =>
        placed(pen, { ...spot, angle: share * 11, scale: 1 - share }, () =>
          drawFirefly(pen, firefly, 1),
        ),
      );
      for (const delayMs of [0, 250, 500])
        effects.ring(spot, { color: '#bfe3ff', radius: 50, delayMs });
      effects.burst(spot, { colors, count: 20, reach: 60 });
      effects.shake(isPerson ? 7 : 3);
      stage.sound(PLOP);
      if (isPerson) stage.rumble(0.8, 180);
  }
}
