/** What each event sounds and feels like. */
import { at, vec } from '@playloft/engine/rules';
import { type Sound, sounds, xy } from '@playloft/engine/stage';
import { ordinal, sentences } from '@playloft/engine/words';
import { raised } from '../../kits/outdoors/view/points';
import { DRIVERS } from '../drivers';
import { t } from '../messages';
import { type Cue, type Item, PLAYER } from '../state';
import type { KartStage } from './hud';
import { TIER_COLORS } from './racers';
import type { Venue } from './venue';

const HEARD_METRES = 40;

const SOUNDS = {
  count: { frequency: 440, volume: 0.6, wave: 'triangle', sustain: 0.16, release: 0.08 },
  go: { frequency: 880, volume: 0.7, wave: 'triangle', sustain: 0.4, release: 0.25 },
  boost: {
    frequency: 160,
    volume: 0.6,
    wave: 'saw',
    attack: 0.02,
    sustain: 0.2,
    release: 0.35,
    slide: 2,
    noise: 2,
    muffle: 1800,
  },
  squeal: {
    frequency: 1150,
    volume: 0.16,
    wave: 'triangle',
    attack: 0.02,
    sustain: 0.1,
    release: 0.1,
    noise: 0.35,
  },
  crate: {
    frequency: 660,
    volume: 0.5,
    wave: 'triangle',
    sustain: 0.08,
    release: 0.2,
    jump: 330,
    jumpAfter: 0.05,
  },
  spin: { frequency: 700, volume: 0.6, wave: 'triangle', sustain: 0.25, release: 0.3, slide: -2 },
  jump: { frequency: 240, volume: 0.45, sustain: 0.1, release: 0.2, slide: 3 },
} satisfies Record<string, Sound>;

const ITEM_SOUNDS: Record<Item, Sound> = {
  chilli: sounds.pop,
  honey: { frequency: 260, volume: 0.7, release: 0.2, slide: -2, noise: 0.4 },
  rocket: {
    frequency: 300,
    volume: 0.6,
    wave: 'saw',
    sustain: 0.2,
    release: 0.4,
    slide: 3,
    noise: 4,
    muffle: 2400,
  },
  bubble: { frequency: 330, volume: 0.6, attack: 0.05, release: 0.25, slide: 5 },
  comet: {
    frequency: 523,
    volume: 0.6,
    wave: 'triangle',
    sustain: 0.3,
    release: 0.5,
    slide: 2,
    jump: 262,
    jumpAfter: 0.12,
  },
  storm: {
    frequency: 60,
    volume: 1,
    wave: 'saw',
    sustain: 0.2,
    release: 0.9,
    noise: 8,
    muffle: 700,
  },
};

export const TYRE_SQUEAL: Sound = SOUNDS.squeal;

function burst(
  { diorama, ground }: Venue,
  stage: KartStage,
  id: number,
  color: string,
  count: number,
): void {
  const kart = at(stage.state.race.karts, id);
  const height = ground.under(kart, kart.surface === 'cut' ? 'cut' : kart.along) + kart.air;
  const velocity = raised(vec.fromAngle(kart.travel, kart.speed * 0.9), 4);
  const spot = raised(vec.add(kart, vec.fromAngle(kart.travel)), height + 1);
  diorama.emit(
    { at: spot, color, size: 0.3, lifeMs: 500, velocity, spread: 6, gravity: 14 },
    count,
  );
}

/** Of a rival, only what happens nearby or because of the player is noticed. */
function noticeRival(stage: KartStage, venue: Venue, cue: Extract<Cue, { kart: number }>): void {
  const { karts } = stage.state.race;
  const rival = at(karts, cue.kart);
  const volume = 0.6 * (1 - vec.distance(rival, at(karts, PLAYER)) / HEARD_METRES);
  if (cue.kind === 'used' && cue.item === 'storm') {
    stage.sound(ITEM_SOUNDS.storm);
    stage.effects.shout(t('{name}’s storm!', { name: DRIVERS[rival.driver].name }), {
      size: 26,
      color: '#aab4e6',
      y: 135,
    });
  } else if (cue.kind === 'used' && volume > 0) {
    stage.sound(ITEM_SOUNDS[cue.item], { volume });
  } else if (cue.kind === 'hit') {
    burst(venue, stage, cue.kart, '#ffd23f', 14);
    if (cue.by !== PLAYER) return;
    stage.sound(sounds.note, { step: 5 });
    stage.effects.float(
      xy(stage.size.width / 2, 140),
      t('Got {name}!', { name: DRIVERS[rival.driver].name }),
      {
        color: '#ffd23f',
      },
    );
  } else if (cue.kind === 'smash') {
    burst(venue, stage, cue.kart, '#ff6a1f', 12);
  }
}

export function react(stage: KartStage, venue: Venue, cue: Cue): void {
  const { effects, size, state } = stage;
  if (cue.kind === 'cup') return stage.sound(sounds.cheer);
  if (cue.kind === 'count') {
    stage.sound(cue.left > 0 ? SOUNDS.count : SOUNDS.go, { step: 0 });
    return effects.shout(cue.left > 0 ? String(cue.left) : t('Go!'), {
      size: 60,
      y: 196,
      color: cue.left > 0 ? '#ffffff' : '#3dff8a',
    });
  }
  if (cue.kart !== PLAYER) return noticeRival(stage, venue, cue);

  const say = (words: string, color: string): void =>
    effects.float(xy(size.width / 2, size.height * 0.46), words, { color });
  const knock = (sound: Sound, strength: number): void => {
    stage.sound(sound, { volume: 0.4 + 0.6 * strength });
    stage.rumble(strength, 60 + 200 * strength);
    venue.camera.jolt(0.3 * strength);
  };
  const spray = (color: string, count: number): void => burst(venue, stage, PLAYER, color, count);

  switch (cue.kind) {
    case 'boost': {
      stage.sound(SOUNDS.boost, { step: cue.tier });
      stage.rumble(0.3, 140);
      const praise = {
        start: t('Flying start!'),
        trick: t('Trick!', { context: 'a stunt' }),
        drift: [undefined, undefined, t('Super boost!'), t('Ultra boost!')][cue.tier],
        pad: undefined,
        chilli: undefined,
      }[cue.from];
      if (praise) say(praise, at(TIER_COLORS, cue.tier));
      return;
    }
    case 'charged':
      return stage.sound(sounds.note, { step: 1 + 2 * cue.tier, volume: 0.7 });
    case 'hop':
      return stage.sound(sounds.bounce, { volume: 0.5 });
    case 'jump':
      return stage.sound(SOUNDS.jump);
    case 'land':
      return knock(sounds.thud, 0.35);
    case 'bump':
      return knock(sounds.place, 0.2);
    case 'wall':
      spray('#ffe9a0', 8);
      return knock(sounds.thud, 0.55);
    case 'smash':
      spray('#ff6a1f', 18);
      return knock(sounds.crash, 0.6);
    case 'hit':
      spray('#ffd23f', 22);
      stage.sound(SOUNDS.spin);
      return knock(sounds.crash, 1);
    case 'saved':
      spray('#8fe8ff', 18);
      return stage.sound(sounds.pop);
    case 'gem':
      spray('#2ff0c0', 4);
      return stage.sound(sounds.coin, { step: at(state.race.karts, PLAYER).gems % 5, volume: 0.6 });
    case 'crate':
      spray('#b58aff', 12);
      return stage.sound(SOUNDS.crate);
    case 'used':
      return stage.sound(ITEM_SOUNDS[cue.item]);
    case 'cut':
      return say(t('Short cut!'), '#ffd23f');
    case 'lap': {
      const words =
        cue.lap === state.race.laps ? t('Final lap!') : t('Lap {lap}', { lap: cue.lap });
      [0, 2, 4].forEach((step, beat) => stage.sound(sounds.note, { step, delayMs: 90 * beat }));
      stage.announce(
        sentences(
          words,
          t('You are {place}.', { place: ordinal(at(state.race.karts, PLAYER).place) }),
        ),
      );
      return effects.shout(words, { y: 140, size: 38 });
    }
    case 'finish':
      stage.sound(sounds.cheer);
      stage.announce(t('You finished {place}', { place: ordinal(cue.place) }));
      return effects.shout(`${ordinal(cue.place)}!`, { y: size.height * 0.22, size: 76 });
  }
}
