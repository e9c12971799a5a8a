import { placed, type Sound, sounds, thereAndBack, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { drawBunny, LOOKS } from './bunny';
import { venueOf } from './club';
import { cameraFor, type ClubStage, placeOf } from './scene';

const CLAP: Sound = { frequency: 700, volume: 0.3, release: 0.06, noise: 5, muffle: 5000 };
const CYMBAL: Sound = { frequency: 1900, volume: 0.3, release: 0.4, noise: 9 };
const TOM: Sound = { frequency: 170, volume: 0.48, release: 0.22, slide: -1 };
/** Its scale is that of the tune's key. */
const STAB: Sound = {
  frequency: 523.25,
  volume: 0.3,
  wave: 'triangle',
  sustain: 0.03,
  release: 0.14,
};
const SCRATCH: Sound = {
  frequency: 900,
  volume: 0.6,
  wave: 'saw',
  sustain: 0.12,
  release: 0.16,
  slide: -7,
  noise: 0.8,
  muffle: 2600,
};

export function react(stage: ClubStage, cue: Cue): void {
  const { effects, state } = stage;
  const body = cue.kind === 'crashed' ? cue.body : state.body;
  const spot = cameraFor(stage.size, body.x).toStage(placeOf(body));
  const above = xy(spot.x + 50, spot.y - 60);
  const { neon } = venueOf(state.level);
  const colors = [neon, LOOKS[state.dancer].gear, '#ffffff'];

  switch (cue.kind) {
    case 'jumped':
      return stage.sound(CLAP);
    case 'landed':
      return effects.burst(xy(spot.x, spot.y + (body.isFlipped ? -18 : 18)), {
        colors,
        count: 5,
        reach: 30,
        angle: Math.PI,
        spread: 1.2,
      });
    case 'hit':
      effects.burst(spot, { colors: ['#ffe14d', '#ffffff'], form: 'spark', count: 12, reach: 60 });
      if (cue.groove > 1) effects.float(above, `×${cue.groove}`, { color: '#ffe14d', size: 18 });
      return stage.sound(STAB, { step: (cue.groove - 1) % 8 });
    case 'rang':
    case 'bounced':
      effects.ring(spot, { color: cue.kind === 'rang' ? '#ffe14d' : '#5fffb0', radius: 70 });
      return stage.sound(cue.kind === 'rang' ? CYMBAL : TOM);
    case 'flipped':
      return stage.sound(sounds.whoosh);
    case 'checkpoint':
      return effects.burst(spot, { colors: ['#5fffb0'], count: 8, reach: 50 });
    case 'shielded':
      effects.ring(spot, { color: '#c9f8ff', radius: 90 });
      return effects.float(xy(above.x + 40, above.y - 26), t('In the groove!'), {
        color: '#c9f8ff',
        size: 20,
      });
    case 'saved':
      effects.burst(spot, { colors: ['#c9f8ff'], count: 22, reach: 90 });
      effects.float(above, t('Saved!'), { color: '#c9f8ff', size: 22 });
      return stage.sound(sounds.pop);
    case 'crashed':
      effects.burst(spot, { colors, form: 'shard', count: 26, reach: 110 });
      effects.play(450, (pen, share) =>
        placed(
          pen,
          {
            x: spot.x - 30 * share,
            y: spot.y - 60 * thereAndBack(share),
            angle: -share * 7,
            opacity: 1 - share * share,
          },
          () => drawBunny(pen, state.dancer, { stride: 0, sweep: -0.8 }),
        ),
      );
      effects.shake(9);
      stage.rumble(1, 200);
      return stage.sound(SCRATCH);
  }
}
