import { at, vec } from '@playloft/engine/rules';
import { box, fade, type Sound, sounds, wholeOf, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import { centreOfCart, YIELDS } from '../missiles';
import type { Cue } from '../state';
import { CROP_ART } from './crops';
import { cameraFor, farmOf, type FarmStage, upright } from './farm';
import { farmerAt } from './header';

const BOOM: Sound = {
  frequency: 110,
  wave: 'saw',
  release: 0.25,
  slide: -1,
  noise: 2,
  muffle: 700,
};
const SPLAT: Sound = { frequency: 170, release: 0.2, slide: -2, noise: 4, muffle: 1400 };
const MEETINGS: Record<string, readonly [color: string, sound: Sound]> = {
  water: ['#bfeaff', sounds.whoosh],
  balloon: ['#ff5d6e', sounds.coin],
  thundercloud: ['#ffe03a', sounds.crash],
  crows: ['#2a2540', sounds.nudge],
};

export function react(stage: FarmStage, cue: Cue): void {
  const { effects, state } = stage;
  const camera = cameraFor(stage.size);
  if (cue.kind === 'burst') {
    const [spot, reach] = [
      camera.toStage(upright(cue.at)),
      Math.max(30, YIELDS[cue.crop].blast) * camera.zoom,
    ];
    effects.burst(spot, {
      colors: [CROP_ART[cue.crop].color, farmOf(state.level).soil, '#fff3c4'],
      count: 22,
      size: 6,
      reach: 1.4 * reach,
      fall: 50,
    });
    effects.ring(spot, { radius: reach, color: CROP_ART[cue.crop].color });
    effects.shake(reach / 12);
    stage.sound(SPLAT);
  } else if (cue.kind === 'met') {
    const [color, sound] = MEETINGS[cue.fixture] ?? ['#ffffff', sounds.bounce];
    effects.burst(camera.toStage(upright(cue.at)), { colors: [color], count: 14, reach: 40 });
    stage.sound(sound);
  } else if (cue.kind === 'hurt' || cue.kind === 'soaked') {
    effects.float(
      camera.toStage(upright(vec.add(centreOfCart(state, at(state.carts, cue.seat)), xy(0, 50)))),
      `−${cue.damage}`,
      { color: '#fff27a', size: 26 },
    );
    stage.announce(
      t('{name}: {health} left', {
        name: farmerAt(state, cue.seat).name,
        health: at(state.carts, cue.seat).health,
      }),
    );
    stage.rumble(0.6, 120);
  } else if (cue.kind === 'round') {
    effects.play(700, (pen, share) => box(pen, wholeOf(stage.size), 0, fade('#fff6e0', 1 - share)));
    effects.shout(t('{name} takes the field', { name: farmerAt(state, cue.seat).name }), {
      size: 26,
    });
    stage.sound(cue.seat === state.party.near ? sounds.cheer : sounds.sigh);
  } else if (cue.kind === 'turn') {
    stage.announce(
      t('{name} to throw. Wind {wind}', {
        name: farmerAt(state, state.seat).name,
        wind: state.wind,
      }),
    );
  } else {
    stage.sound(cue.kind === 'fired' ? BOOM : sounds.tap);
  }
}
