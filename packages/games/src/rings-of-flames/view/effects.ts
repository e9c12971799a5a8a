/** The sounds and flourishes for each cue. */
import { easeOut, placed, type Sound, sounds, xy } from '@playloft/engine/stage';
import { poseOf } from '../course';
import { HOOPS_A_LAND, landOf, legAt } from '../lands';
import { t } from '../messages';
import { type Cue, FORMS, multiplierOf } from '../state';
import { cameraOf, type FlightStage } from './camera';
import { drawHoopHalf } from './hoops';
import { PALETTE } from './palette';

const FLAP: Sound = {
  frequency: 240,
  volume: 0.4,
  attack: 0.02,
  release: 0.07,
  slide: 7,
  noise: 3,
  muffle: 1200,
};
const RIM: Sound = { frequency: 620, volume: 0.5, wave: 'triangle', release: 0.14 };
const FIRE = [PALETTE.flame, PALETTE.ember, '#ffffff'];

function celebrate(stage: FlightStage, { hoop, points }: Extract<Cue, { kind: 'through' }>): void {
  const { effects, state } = stage;
  const { streak, passed } = state;
  const { centre, angle } = poseOf(hoop, state.ticks);
  const spot = cameraOf(stage).toStage(state.ball);
  effects.play(420, (pen, share) =>
    cameraOf(stage).look(pen, () =>
      placed(pen, { ...centre, angle, opacity: 1 - share, scale: 1 + 0.5 * easeOut(share) }, () => {
        for (const near of [false, true]) drawHoopHalf(pen, hoop, near, stage.timeMs);
      }),
    ),
  );
  effects.burst(spot, {
    colors: FIRE,
    form: 'spark',
    count: 8 + 3 * multiplierOf(state),
    reach: 90,
  });
  const words = streak > 0 ? t('Clean! +{points}', { points }) : `+${points}`;
  effects.float(xy(spot.x + 50, spot.y - 30), words, { color: PALETTE.flame });
  stage.sound(sounds.note, { step: Math.min(streak, 12) });
  const form = FORMS.find(({ from }) => from === streak && from > 0);
  if (form) {
    effects.ring(spot, { color: PALETTE.flame, radius: 90 });
    effects.float(xy(spot.x, spot.y + 70), form.news, { size: 18, delayMs: 200 });
  }
  if (passed % HOOPS_A_LAND > 0) return;
  const { name, lesson } = landOf(legAt(passed));
  effects.shout(name, { size: 34, y: 140 });
  stage.announce(t('{land}. {lesson}', { land: name, lesson }));
}

export function react(stage: FlightStage, cue: Cue): void {
  const { effects, state } = stage;
  const spot = cameraOf(stage).toStage(state.ball);
  switch (cue.kind) {
    case 'flap':
      return stage.sound(FLAP);
    case 'rim':
      return stage.sound(RIM);
    case 'through':
      return celebrate(stage, cue);
    case 'thawed':
      effects.burst(spot, {
        colors: [PALETTE.ice, '#ffffff'],
        form: 'shard',
        count: 20,
        reach: 90,
      });
      return stage.sound(sounds.clack);
    case 'taken': {
      const colors = cue.thing.kind === 'gem' ? [PALETTE.gem, '#ffffff'] : FIRE;
      const words = cue.points > 0 ? `+${cue.points}` : t('Rebirth feather');
      effects.burst(spot, { colors, form: 'spark', count: 6, reach: 40 });
      effects.float(xy(spot.x, spot.y - 20), words, { color: colors[0], size: 15 });
      return stage.sound(sounds.coin, { step: state.gems % 3, volume: 0.5 });
    }
    case 'reborn':
      effects.ring(spot, { color: PALETTE.flame, radius: 80 });
      effects.burst(spot, { colors: FIRE, form: 'spark', count: 24, reach: 90 });
      return stage.sound(sounds.whoosh);
    case 'mishap':
      effects.burst(spot, { colors: ['#6b5a7a', '#40324f'], form: 'puff', size: 12, fall: -50 });
      effects.shake(7);
      return stage.sound(cue.mishap === 'struck' ? sounds.crash : sounds.thud);
  }
}
