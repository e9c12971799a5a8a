/** Input, the camera, and the noise and sparks of the fight. */
import { clamp, PI, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  contains,
  createCamera,
  type Size,
  type Sound,
  sounds,
  type Stage,
  type View,
} from '@playloft/engine/stage';
import { createStick } from '../kits/arcade/view/stick';
import { BEARINGS, NONE } from './combat';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, planOf, type State } from './state';
import { HALF_FLOOR, isBoss, type Kind, ROBOTS, UPGRADES, WAVES } from './tuning';
import { drawFight, drawGauges } from './view/fight';
import { PALETTE, ROBOT_COLORS } from './view/figures';
import { drawFloor, HALL } from './view/floor';
import { cardOf, drawOffers } from './view/offers';
import { TUNE } from './view/tune';

const PAD: View['pad'] = {
  left: [],
  right: [{ action: 'confirm', label: t('Dash', { context: 'a quick run' }) }],
};
const ZAP: Sound = { frequency: 880, volume: 0.16, wave: 'triangle', release: 0.07, slide: -14 };
/** The cards ignore input for this long, since fingers are still busy when a wave ends. */
const OFFER_GUARD_MS = 450;

function bearingOf(direction: Vec, steps: number): number {
  if (direction.x === 0 && direction.y === 0) return NONE;
  return (Math.round((vec.angleOf(direction) / TAU) * steps) + steps) % steps;
}

function cameraOn({ width, height }: Size, hero: Vec): Camera {
  const zoom = Math.max(width / (HALL.width - 20), height / 620, Math.min(width, height) / 360);
  const follow = (position: number, span: number): number => {
    const slack = Math.max(0, HALF_FLOOR + 50 - span / zoom / 2);
    return clamp(position, -slack, slack);
  };
  return createCamera({
    focus: { x: follow(hero.x, width), y: follow(hero.y, height) },
    at: { x: width / 2, y: height / 2 },
    zoom,
  });
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const stick = createStick(stage);
  const aimStick = createStick(stage, 'right');
  let usesKeys = false;
  let aimPoint: Vec | undefined;
  let clearedMs = -Infinity;
  const camera = (): Camera => cameraOn(stage.size, stage.state.hero);
  const isChoosing = (): boolean => stage.state.offers.length > 0;
  const offerAt = (point: Vec): number =>
    stage.state.offers.findIndex((_upgrade, offer) => contains(cardOf(stage.size, offer), point));

  function choose(offer: number): void {
    if (offer >= 0 && stage.timeMs > clearedMs + OFFER_GUARD_MS) stage.play({ offer });
  }

  function explode(spot: Vec, kind: Kind): void {
    const { effects } = stage;
    const { radius } = ROBOTS[kind];
    effects.burst(spot, {
      colors: ['#ffd23f', '#ff8a2b', '#ffffff'],
      form: 'puff',
      count: 7,
      size: radius * 0.5,
      reach: radius * 1.6,
      durationMs: 380,
    });
    effects.burst(spot, {
      colors: [ROBOT_COLORS[kind], PALETTE.steel],
      form: 'shard',
      count: radius * 0.6,
      reach: radius * 4,
    });
    effects.ring(spot, { radius: radius * 2.6 });
    if (isBoss(kind)) effects.shake(10);
    stage.sound(sounds.crash, { volume: radius / 45 });
  }

  return {
    get pad() {
      return isChoosing() ? undefined : PAD;
    },
    draw(pen, frame) {
      const { state, size } = stage;
      const eye = cameraOn(size, vec.mix(frame.previous.hero, state.hero, frame.blend));
      const plan = planOf(state.wave);
      eye.look(pen, () => {
        stage.cached(pen, `floor ${plan}`, HALL, (picture) => drawFloor(picture, state));
        drawFight(stage, pen, frame);
      });
      if (isChoosing()) drawOffers(stage, pen);
      else for (const thumb of [stick, aimStick]) thumb.draw(pen);
      stage.music(
        TUNE,
        !state.begun || isChoosing()
          ? 0.1
          : state.robots.some(({ kind }) => isBoss(kind))
            ? 1
            : 0.65,
      );
      drawGauges(stage, pen, eye);
    },
    steer() {
      const { state } = stage;
      const walk = bearingOf(stick.lean(), BEARINGS.walk);
      const aim = aimPoint
        ? bearingOf(vec.subtract(camera().toWorld(aimPoint), state.hero), BEARINGS.aim)
        : bearingOf(aimStick.lean(), BEARINGS.aim);
      if (walk !== state.walk) stage.play({ walk });
      // Aim is read when the blaster is about to fire, which keeps the log short.
      if (aim !== state.aim && state.hero.reload <= 1) stage.play({ aim });
    },
    press(point) {
      if (isChoosing()) {
        choose(offerAt(point));
        return undefined;
      }
      if (stage.size.touch || !usesKeys) return stick.press(point) ?? aimStick.press(point);
      const lift = (): void => void (aimPoint = undefined);
      aimPoint = point;
      return { move: (next) => void (aimPoint = next), release: lift, cancel: lift };
    },
    hover: (point) => offerAt(point) >= 0,
    key({ action, repeat }) {
      if (isChoosing()) return repeat;
      if (action === 'confirm') return !repeat && stage.play({ dash: true });
      usesKeys ||= action !== undefined;
      return false;
    },
    targets: () =>
      stage.state.offers.map((upgrade, offer) => ({
        id: upgrade,
        label: t('{name}: {effect}', {
          name: UPGRADES[upgrade].name,
          effect: UPGRADES[upgrade].effect,
        }),
        area: cardOf(stage.size, offer),
        choose: () => choose(offer),
      })),
    cue(cue) {
      const { effects, state } = stage;
      const hero = camera().toStage(state.hero);
      if (cue.kind === 'fire') stage.sound(ZAP);
      if (cue.kind === 'volley') stage.sound(sounds.thud, { volume: 0.5 });
      if (cue.kind === 'scrapped') explode(camera().toStage(cue.robot), cue.robot.kind);
      if (cue.kind === 'spark') {
        effects.burst(camera().toStage(cue.spot), {
          colors: [PALETTE.plasma, '#ffffff'],
          form: 'spark',
          count: 3,
          size: 3,
          reach: 22,
          durationMs: 220,
        });
        if (cue.blocked) stage.sound(sounds.clack, { volume: 0.25 });
      }
      if (cue.kind === 'dash') {
        effects.burst(hero, {
          colors: [PALETTE.plasma],
          form: 'puff',
          angle: vec.angleOf(state.hero.heading) + PI,
          spread: 0.8,
        });
        stage.sound(sounds.whoosh);
      }
      if (cue.kind === 'hurt') {
        effects.ring(hero, { color: PALETTE.danger, radius: 70 });
        effects.shake(8);
        stage.rumble(0.8, 200);
        stage.sound(sounds.thud);
      }
      if (cue.kind === 'cleared') {
        clearedMs = stage.timeMs;
        effects.float(
          { x: stage.size.width / 2, y: 70 },
          state.scratched
            ? t('Cleared +{bonus}', { bonus: cue.bonus })
            : t('Not a scratch +{bonus}', { bonus: cue.bonus }),
          { color: PALETTE.hazard },
        );
        stage.sound(sounds.coin);
      }
      if (cue.kind !== 'wave') return;
      effects.shout(
        state.queue.some(isBoss) ? t('Boss!') : t('Wave {wave}', { wave: state.wave + 1 }),
        { y: 100 },
      );
      stage.sound(sounds.note, { step: 3 });
    },
    coach() {
      const { width, height, touch } = stage.size;
      const path = [
        { x: width * 0.3, y: height * 0.8 },
        { x: width * 0.3 + 50, y: height * 0.8 - 40 },
      ];
      const words = touch
        ? t('Drag to move. Firing is automatic')
        : t('Drag or use the arrows to move. Firing is automatic');
      return stage.fresh ? { words, path } : undefined;
    },
    summary() {
      const { wave, scrapped } = stage.state;
      return {
        title: wave === WAVES.length ? t('All clear!') : t('Overrun'),
        facts: [
          [t('Waves'), `${wave}`],
          [t('Robots'), `${scrapped}`],
        ],
      };
    },
    endHoldMs: 900,
  };
}
