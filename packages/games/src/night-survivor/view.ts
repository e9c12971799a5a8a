import { lerp, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  createCamera,
  fade,
  formatScore,
  inset,
  pressButton,
  sounds,
  type Stage,
  type Target,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../kits/arcade/view/scenery';
import { createStick } from '../kits/arcade/view/stick';
import { drawOffers, offerTargets } from '../kits/puppets/view/offers';
import { t } from './messages';
import { NIGHTS, OMEN_NEWS } from './nights';
import { dawnOf, type Move } from './rules';
import { type Cue, fullWax, HEADINGS, type State, STILL } from './state';
import { drawDusk } from './view/dusk';
import { drawField } from './view/field';
import { drawGround } from './view/ground';
import { drawGusts } from './view/gusts';
import { drawHud, offersOf } from './view/hud';
import { CASTS, HOOT, TINKLE, TUNE } from './view/noises';

/** A thumb that was walking must not pick an offer as it appears. */
const GUARD_MS = 350;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const stick = createStick(stage);
  const cameraOn = (focus: Vec, nearness = 0): Camera =>
    createCamera({ focus, at: centreOf(wholeOf(stage.size)), zoom: lerp(0.8, 1.25, nearness) });
  const targets = (): Target[] =>
    stage.state.offers.length > 0 ? offerTargets(stage.size, offersOf(stage)) : [];
  const shout = (words: string, color: string): void =>
    stage.effects.shout(words, { color, size: 28, y: 90 });
  let [offeredMs, tinkledMs] = [-GUARD_MS, 0];

  function react(cue: Cue): void {
    const camera = cameraOn(stage.state.candle);
    switch (cue.kind) {
      case 'cast': {
        const sound = CASTS[cue.weapon];
        return sound && stage.sound(sound);
      }
      case 'banished':
        return stage.effects.burst(camera.toStage(cue.at), {
          colors: ['#b5a5f0', '#ffe08a'],
          form: 'puff',
          count: cue.foe === 'owl' ? 30 : 3,
          reach: cue.foe === 'owl' ? 120 : 20,
          size: 7,
          durationMs: 280,
        });
      case 'ember':
        if (stage.timeMs - tinkledMs > 70) stage.sound(TINKLE, { step: stage.state.glow % 6 });
        return void (tinkledMs = stage.timeMs);
      case 'hurt':
        stage.sound(sounds.thud);
        stage.rumble(0.6, 100);
        return stage.effects.shake(5);
      case 'rank':
        offeredMs = stage.timeMs;
        stage.announce(t('Choose one'));
        return stage.sound(sounds.coin);
      case 'chosen':
        stage.effects.ring(centreOf(wholeOf(stage.size)), {
          color: '#ffd23f',
          radius: cue.isEvolved ? 260 : 90,
        });
        return stage.sound(cue.isEvolved ? sounds.cheer : sounds.pick);
      case 'lamp':
        stage.effects.ring(camera.toStage(cue.at), { color: '#ffe9a8', radius: 300 });
        return [0, 2, 4, 7].forEach((step) =>
          stage.sound(sounds.note, { step, delayMs: 40 * step }),
        );
      case 'swarm':
        return shout(t('They are all round you!'), '#c9b5ff');
      case 'boss':
        stage.sound(HOOT);
        return shout(t('The owl is hunting'), '#ff8a9a');
      case 'dawn':
        stage.sound(sounds.cheer);
        return shout(t('Good morning!'), '#ffd23f');
    }
  }

  return {
    endHoldMs: 1600,
    targets,
    cue: react,
    draw(pen, { previous, blend }) {
      const { state, size } = stage;
      const hero = vec.mix(previous.candle, state.candle, blend);
      const nearness = stage.tweens.value('nearness', Number(stage.fresh), { durationMs: 900 });
      const camera = cameraOn(hero, nearness);
      const whole = inset(wholeOf(size), -12);
      const toDawn = dawnOf(state) - state.ticks;
      camera.look(pen, () => {
        drawGround(stage, pen, state.level, sightOf(camera, whole), nearness > 0);
        drawField(stage, pen, hero, sightOf(camera, whole));
      });
      drawGusts(stage, pen);
      if (nearness > 0) drawDusk(stage, pen, nearness);
      if (toDawn < 1200) box(pen, whole, 0, fade('#ffb88a', 0.35 * (1 - toDawn / 1200)));
      stage.music(TUNE, state.ticks / dawnOf(state));
      drawHud(stage, pen);
      if (state.offers.length > 0) drawOffers(pen, size, t('Choose one'), offersOf(stage));
      else stick.draw(pen);
    },
    press(point) {
      if (stage.state.offers.length === 0) return stick.press(point);
      if (stage.timeMs - offeredMs >= GUARD_MS) pressButton(stage, targets(), point);
      return undefined;
    },
    key: ({ key }) => /^[1-4]$/.test(key) && stage.play({ pick: Number(key) - 1 }),
    steer() {
      const lean = stick.lean();
      const heading =
        vec.length(lean) === 0
          ? STILL
          : (Math.round((vec.angleOf(lean) / TAU) * HEADINGS) + HEADINGS) % HEADINGS;
      if (heading !== stage.state.candle.heading) stage.play({ heading });
    },
    coach() {
      const { width, height } = stage.size;
      const omen = NIGHTS[stage.state.level - 1]?.omen;
      if (omen && stage.state.ticks < 900) return { words: OMEN_NEWS[omen] };
      if (stage.fresh)
        return {
          words: t('Just walk. Your weapons fire by themselves.'),
          path: [xy(width / 2, height * 0.78), xy(width / 2 + 60, height * 0.7)],
        };
      return stage.newcomer && stage.state.ticks < 900
        ? { words: t('Gather embers, and stand by a lamp to light it') }
        : undefined;
    },
    summary() {
      const { candle, banished, rank } = stage.state;
      return {
        title: candle.wax > 0 ? t('Still burning!') : t('Snuffed out'),
        stars: Math.max(0, Math.ceil((3 * candle.wax) / fullWax(stage.state))),
        facts: [
          [t('Banished'), formatScore(banished)],
          [t('Glow'), formatScore(rank + 1)],
        ],
      };
    },
  };
}
