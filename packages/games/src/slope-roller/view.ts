import { at, lerp } from '@playloft/engine/rules';
import { glow, type Pen, rect, sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { drawHearts, drawMeter } from '../kits/gauges/view/gauges';
import { drawSpeedLines } from '../kits/outdoors/view/air';
import { createFollower } from '../kits/outdoors/view/follower';
import { createDriving } from '../kits/racing/view/driving';
import { drawPlate, drawRoute } from '../kits/racing/view/route';
import { t } from './messages';
import { FLARE_HEAT, FLARE_TICKS, isHome, radiusOf, speedOf } from './rules';
import { type Cue, type Move, ORBS, type Place, type State } from './state';
import { ORB_COLORS } from './view/orbs';
import { buildScene } from './view/scene';
import { CHIME, FLARE, RUBBLE, TUNE } from './view/sound';
import { pointAt } from './view/valley';

const FILMING = {
  wide: { behind: 8.8, above: 6.4, ahead: 7, degrees: 80 },
  upright: { behind: 8, above: 7, ahead: 8, degrees: 86 },
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const scene = buildScene(stage, stage.state);
  const { diorama } = scene;
  const camera = createFollower(stage, FILMING);
  const { halo, spots } = ORB_COLORS[stage.state.orbId];
  const { effects } = stage;

  function drawHud(pen: Pen): void {
    const { hearts, heat, flareTicks, orb, road, orbId } = stage.state;
    const { width, height } = stage.size;
    const total = ORBS[orbId].hearts;
    drawPlate(pen, rect(10, 10, 14 + 26 * total, 32));
    drawHearts(pen, xy(30, 27), hearts, total);
    const span = Math.min(280, width - 160);
    drawRoute(pen, rect(width - span - 10, 10, span, 32), [
      { share: orb.along / road.length, color: '#ffc21f' },
    ]);
    const share = flareTicks > 0 ? flareTicks / FLARE_TICKS : heat / FLARE_HEAT;
    const label = flareTicks > 0 ? t('Smash the stones!') : t('Flare');
    drawMeter(
      pen,
      rect(10, stage.size.portrait ? height - 36 : 50, stage.size.portrait ? width - 20 : 170, 24),
      share,
      flareTicks > 0 ? '#ff5a2b' : '#ffb01f',
      label,
    );
  }

  function shatter({ along, side }: Place): void {
    const velocity = { x: 0.8 * speedOf(stage.state), y: 6, z: 0 };
    for (const color of ['#e23b4e', '#ffd23f']) {
      diorama.emit(
        {
          at: pointAt(along, side, 1.4),
          color,
          size: 0.6,
          lifeMs: 800,
          velocity,
          spread: 8,
          gravity: 26,
        },
        10,
      );
    }
    stage.sound(RUBBLE);
    camera.jolt(0.25);
  }

  function float({ along, side }: Place, words: string): void {
    const spot = diorama.onStage(pointAt(along, side, 3));
    if (spot) effects.float(spot, words, { color: '#fff3b0' });
  }

  return {
    ...createDriving(stage, {
      held: () => stage.state.controls,
      controlsOf: ({ steer }) => ({ steer }),
    }),
    endHoldMs: 1200,
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const before = previous.orb.along > state.orb.along ? state.orb : previous.orb;
      const mixed = (name: 'along' | 'side' | 'height'): number =>
        lerp(before[name], state.orb[name], blend);
      const orb = {
        ...state.orb,
        along: mixed('along'),
        side: mixed('side'),
        height: mixed('height'),
      };
      const isFlaring = state.flareTicks > 0;
      const radius = stage.tweens.chase('radius', radiusOf(state), 60);
      const centre = scene.show(state, orb, radius, timeMs, ghost);
      const here = pointAt(orb.along, 0.75 * orb.side, Math.max(-2, 0.5 * orb.height));
      const [near, far] = [pointAt(orb.along), pointAt(orb.along + 12)];
      const way = {
        yaw: (far.z - near.z) / 12,
        slope: (far.y - near.y) / 12,
        roll: orb.sideSpeed / 160,
      };
      diorama.aim(
        camera.follow({ ...here, ...way, rush: isFlaring ? 1 : speedOf(state) / 70 }, elapsedMs),
      );
      if (state.controls && Math.random() < elapsedMs / (isFlaring ? 12 : 40)) {
        const velocity = { x: 0.6 * speedOf(state), y: -1, z: 0 };
        diorama.emit({
          at: centre,
          color: at([halo, spots], Math.round(Math.random())),
          size: isFlaring ? 0.5 : 0.25,
          lifeMs: 420,
          velocity,
          spread: 3.5,
        });
      }
      stage.music(TUNE, state.controls ? (isFlaring ? 1 : 0.6) : 0);
      if (!diorama.draw(pen, elapsedMs)) return;
      const spot = diorama.onStage(centre);
      if (spot) glow(pen, spot, radius * (isFlaring ? 130 : 75), halo, isFlaring ? 0.6 : 0.35);
      if (isFlaring && !stage.calm) drawSpeedLines(pen, size, 0.8, timeMs);
      drawHud(pen);
    },
    cue(cue) {
      if (cue.kind === 'spark') stage.sound(CHIME, { step: Math.floor(cue.heat / 2) });
      if (cue.kind === 'leap') stage.sound(sounds.whoosh);
      if (cue.kind === 'smash' || cue.kind === 'hit') shatter(cue.place);
      if (cue.kind === 'smash' && stage.state.flareTicks > 0) float(cue.place, t('Smash!'));
      if (cue.kind === 'graze') {
        float(cue.place, t('Close!'));
        stage.sound(sounds.pick);
      } else if (cue.kind === 'land') {
        stage.sound(sounds.thud);
        camera.jolt(0.15);
      } else if (cue.kind === 'flare') {
        stage.sound(FLARE);
        effects.shout(t('Solar flare!'), { color: '#ffd23f', y: 110 });
      } else if (cue.kind === 'hit' || cue.kind === 'fall') {
        stage.sound(sounds.sigh);
        stage.rumble(1, 250);
        effects.shake(8);
        if (cue.kind === 'fall') camera.cut();
      } else if (cue.kind === 'home') {
        stage.sound(sounds.cheer);
        effects.confetti();
      }
    },
    coach() {
      if (!stage.fresh) return undefined;
      const { width, height, touch } = stage.size;
      const words = touch
        ? t('Hold either side to steer the sun')
        : t('Steer the sun round the red stones');
      return { words, path: [xy(width * 0.3, height * 0.8), xy(width * 0.7, height * 0.8)] };
    },
    summary() {
      const { gathered, laid, hearts, orbId } = stage.state;
      const facts = [[t('Sparks'), t('{gathered} of {laid}', { gathered, laid })]] as const;
      if (!isHome(stage.state)) return { title: t('The sun went out'), facts };
      const stars = 1 + Number(3 * gathered >= 2 * laid) + Number(hearts === ORBS[orbId].hearts);
      return { title: t('The hour is done!'), stars, facts };
    },
  };
}
