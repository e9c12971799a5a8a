import { clamp, lerp, vec } from '@playloft/engine/rules';
import { sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { createStick } from '../kits/arcade/view/stick';
import { drawSpeedLines } from '../kits/outdoors/view/air';
import { createFollower } from '../kits/outdoors/view/follower';
import { flat, raised } from '../kits/outdoors/view/points';
import { medalTitle } from '../kits/racing/view/medals';
import { createPacer } from '../kits/racing/view/pacer';
import { changeOf, notchOf } from '../kits/racing/wheel';
import { drawRain } from '../kits/sports/view/weather';
import { bot } from './bot';
import { landAt, spotOf } from './chart';
import { isOnApproach, isSkimming, stopAhead } from './flight';
import { t } from './messages';
import { aimOf, isHome, isInSquall, medalOf, ordersOf, rules } from './rules';
import type { Cue, Grade, Move, Plane, State } from './state';
import { drawHud, drawPointer } from './view/hud';
import { buildScene } from './view/scene';
import { CLINK, SPLASH, TUNE, WHISTLE } from './view/sound';

const FILMING = {
  wide: { behind: 15, above: 6.4, ahead: 16, degrees: 82 },
  upright: { behind: 18, above: 7.6, ahead: 22, degrees: 88 },
  turnLagMs: 130,
};
const PRAISE: Record<Grade, string> = {
  perfect: t('Perfect!'),
  good: t('Lovely!'),
  fair: t('That will do'),
  lost: t('Spilt!'),
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pacer = createPacer(stage, rules, bot);
  const scene = buildScene(stage, stage.state);
  const { diorama } = scene;
  const { effects } = stage;
  const camera = createFollower(stage, {
    ...FILMING,
    floorAt: (point) => Math.max(0, landAt(stage.state.chart, flat(point))),
  });
  const stick = createStick(stage);

  function send(isDropping = stage.held('confirm')): void {
    const { x, y } = stick.lean();
    // Two keys at once are each worth as much as one.
    const wanted = {
      steer: notchOf(1.4 * x * Math.abs(x) + 0.3 * x),
      climb: notchOf(-1.4 * y * Math.abs(y) - 0.3 * y),
      drop: isDropping,
    };
    if (changeOf(wanted, stage.state.controls)) stage.play(wanted);
  }

  function puff(plane: Plane, behind: number, height: number, size: number, count = 1): void {
    const at = raised(vec.subtract(plane, vec.fromAngle(plane.yaw, behind)), height);
    const velocity = raised(vec.fromAngle(plane.yaw, 0.72 * plane.speed), 1.5);
    diorama.emit(
      { at, color: '#ffffff', size, lifeMs: 520, velocity, spread: count > 1 ? 5 : 1 },
      count,
    );
  }

  const say = (words: string, color: string): void =>
    effects.shout(words, { color, y: 130, size: 30 });

  return {
    pad: { left: [], right: [{ action: 'confirm', label: t('Drop', { context: 'a parcel' }) }] },
    endHoldMs: 1000,
    press(point) {
      send();
      return stick.press(point);
    },
    alternate: () => send(true),
    key({ action, repeat }) {
      if (action && !repeat) send(action === 'confirm' || stage.held('confirm'));
      return action !== undefined;
    },
    steer() {
      if (stage.state.controls) send();
    },
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const before = vec.distance(previous.plane, state.plane) > 5 ? state.plane : previous.plane;
      const mixed = (name: 'x' | 'y' | 'height' | 'yaw' | 'bank' | 'pitch'): number =>
        lerp(before[name], state.plane[name], blend);
      const plane = {
        ...state.plane,
        x: mixed('x'),
        y: mixed('y'),
        height: mixed('height'),
        yaw: mixed('yaw'),
        bank: mixed('bank'),
        pitch: mixed('pitch'),
      };
      const isFlying = rules.status(state).phase === 'running';
      const rush = clamp((plane.speed - 34) / 12, 0, 1);
      // The camera rises to look down on a drop or a landing.
      const peer = stage.tweens.chase(
        'peer',
        Number(aimOf(state) !== undefined || isOnApproach(state)),
        300,
      );
      scene.show(state, plane, state.clock - 1 + blend, timeMs, (ghost ?? pacer())?.plane);
      const way = {
        yaw: plane.yaw + 0.12 * plane.bank,
        slope: 0.45 * plane.pitch - 0.1 * peer,
        roll: 0.2 * plane.bank,
        rush,
      };
      diorama.aim(camera.follow({ ...raised(plane, plane.height), ...way }, elapsedMs));
      stage.music(TUNE, state.controls ? 0.6 + 0.4 * rush : 0);
      if (isFlying) {
        stage.hum(50 + 1.4 * plane.speed + 6 * Math.sin(timeMs / 35), 0.13);
        if (Math.random() < elapsedMs / (plane.steam > 0 ? 22 : 110))
          puff(plane, 3.8, plane.height + 0.9, plane.steam > 0 ? 0.9 : 0.5);
        if (isSkimming(state) && Math.random() < elapsedMs / 25) puff(plane, -1, 0.3, 0.7, 3);
      }
      if (!diorama.draw(pen, elapsedMs)) return;
      if (!stage.calm && isFlying) drawSpeedLines(pen, size, 0.7 * rush, timeMs);
      if (isInSquall(state)) drawRain(pen, size, timeMs);
      const stop = stopAhead(state);
      const top =
        stop &&
        raised(
          spotOf(stop, state.clock),
          stop.height + (stop.kind === 'ring' ? state.chart.ringRadius + 1 : 7),
        );
      drawPointer(pen, size, state, top && diorama.onStage(top), timeMs);
      drawHud(pen, size, state, timeMs);
      stick.draw(pen);
    },
    cue(cue) {
      if (cue.kind === 'dropped') stage.sound(sounds.pop);
      if (cue.kind === 'splash') stage.sound(SPLASH);
      if (cue.kind === 'ring') {
        stage.sound(sounds.note, { step: cue.count });
        effects.ring(xy(stage.size.width / 2, stage.size.height * 0.55), {
          color: '#ffd23f',
          radius: 190,
        });
      } else if (cue.kind === 'parcel' || cue.kind === 'landing') {
        stage.sound(cue.grade === 'lost' ? sounds.sigh : CLINK);
        say(PRAISE[cue.grade], cue.grade === 'lost' ? '#ff9a8a' : '#9dffb8');
      } else if (cue.kind === 'missed') {
        stage.sound(sounds.nudge);
        say(t('Missed!'), '#ff9a8a');
      } else if (cue.kind === 'boiling') {
        stage.sound(WHISTLE);
        say(t('Full steam!'), '#9fe8ff');
      } else if (cue.kind === 'crash' || cue.kind === 'overshot') {
        camera.cut();
        stage.sound(cue.kind === 'crash' ? sounds.crash : sounds.whoosh);
        stage.rumble(0.8, 200);
        say(cue.kind === 'crash' ? t('Bump! Try again') : t('Too high! Go round'), '#ff9a8a');
      } else if (cue.kind === 'finish' && cue.medal > 0) {
        stage.sound(sounds.cheer);
        effects.confetti();
      }
    },
    coach() {
      const { state, size } = stage;
      const path = [
        xy(size.width * 0.3, size.height * 0.8),
        xy(size.width * 0.45, size.height * 0.72),
      ];
      if (!state.controls)
        return {
          words: size.touch
            ? t('Drag to fly through the gold ring')
            : t('Fly through the gold ring'),
          path,
        };
      if (state.level > 2 || state.plane.rollTicks > 0) return undefined;
      if (aimOf(state)) return { words: t('Drop when the blue ring is on the target') };
      if (stopAhead(state)?.kind === 'strip')
        return { words: t('Dive gently onto the gold circle') };
      return (stopAhead(state)?.height ?? Infinity) < 6 && state.level === 2
        ? { words: t('Skim the sea to fill the kettle') }
        : undefined;
    },
    summary() {
      const { state } = stage;
      const facts = [
        [t('Orders'), t('{got} of {all}', { got: state.delivered, all: ordersOf(state) })],
        [t('Rings'), String(state.rings)],
      ] as const;
      if (medalOf(state) > 0)
        return { title: medalTitle(medalOf(state)), stars: medalOf(state), facts };
      return { title: isHome(state) ? t('Too few orders arrived') : t('The tea went cold'), facts };
    },
  };
}
