import { at, lerp, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  contains,
  disc,
  type Pen,
  placed,
  type Rect,
  rect,
  centreOf,
  shape,
  sounds,
  type Stage,
  type View,
} from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { drawMeter } from '../kits/gauges/view/gauges';
import { drawSpeedLines } from '../kits/outdoors/view/air';
import { markAt, poseOn } from '../kits/racing/ribbon';
import { createDriving, padWith } from '../kits/racing/view/driving';
import { drawStopwatch, timeSummary } from '../kits/racing/view/medals';
import { drawRoute, PLATE } from '../kits/racing/view/route';
import { courseOf } from './course';
import { t } from './messages';
import { paceOf } from './pilot';
import { isHome, rules } from './rules';
import type { Controls, Cue, Move, Place, State } from './state';
import { buildShow, rideWith } from './view/show';
import { LAUNCH, SCRAPE, SLIDE_WHISTLE, TUNE } from './view/sound';

function between(from: Place, to: Place, share: number): Place {
  const mixed = (name: keyof Place): number => lerp(from[name], to[name], share);
  return {
    along: mixed('along'),
    side: mixed('side'),
    height: mixed('height'),
    angle: mixed('angle'),
  };
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { level } = stage.state;
  const { ribbon, finish } = courseOf(level);
  const { trace, standards } = paceOf(level);
  const show = buildShow(stage, level, stage.state.car.id);
  const { diorama } = show;
  const { effects } = stage;
  /** The ringmaster's ghost is slowed to the gold time. */
  const ghostPace = trace.length / standards[2];
  const driving = createDriving<Controls>(stage, {
    held: () => stage.state.controls,
    controlsOf: ({ steer, isPushing, isBraking }) => ({
      steer,
      rocket: isPushing || (stage.held('up') && stage.stick().y === 0),
      brake: isBraking,
    }),
  });
  const restartButton = (): Rect => rect(stage.size.width - 56, 50, 46, 46);
  let hasBurnt = false;

  function ringmasterAt(clock: number): Place {
    const tick = Math.max(0, Math.min(trace.length - 1.01, clock * ghostPace));
    return between(at(trace, Math.floor(tick)), at(trace, Math.floor(tick) + 1), tick % 1);
  }

  function drawHud(pen: Pen, ghosts: readonly Place[]): void {
    const { car, clock } = stage.state;
    const { width } = stage.size;
    const span = Math.min(300, width - 154);
    const rivals = ghosts.map(({ along }) => ({ share: along / finish, color: '#ffc61f' }));
    drawStopwatch(pen, clock, standards);
    drawRoute(pen, rect(width - span - 10, 10, span, 32), [
      ...rivals,
      { share: car.along / finish, color: '#ff4d5e' },
    ]);
    drawMeter(pen, rect(width - span - 10, 50, span - 54, 24), car.fuel, '#ff7a1a', t('Rocket'));
    placed(pen, centreOf(restartButton()), () => {
      disc(pen, { x: 0, y: 0 }, 22, PLATE);
      shape(pen, 'M-9-4A10 10 0 1 1-9 5M-10-11v8h8', { stroke: '#ffffff', width: 3 });
    });
  }

  function sparkle(color: string, count: number, outwards = 0): void {
    const { along, side, height, speed } = stage.state.car;
    const { x, y, z } = markAt(ribbon, along).forward;
    const velocity = { x: 0.8 * speed * x, y: 0.8 * speed * y + 2, z: 0.8 * speed * z };
    diorama.emit(
      {
        at: poseOn(ribbon, along + 1, side + outwards, height + 0.6),
        color,
        size: 0.3,
        lifeMs: 500,
        velocity,
        spread: 7,
      },
      count,
    );
  }

  function showSplit(along: number): void {
    const lead =
      (trace.findIndex((place) => place.along >= along) / ghostPace - stage.state.clock) /
      TICKS_PER_SECOND;
    const words = `${lead >= 0 ? '−' : '+'}${formatNumber(Math.abs(lead), 2)}`;
    effects.float({ x: 72, y: 125 }, words, { color: lead >= 0 ? '#7dff9a' : '#ffb0b0', size: 24 });
    stage.sound(sounds.note, { step: lead >= 0 ? 7 : 2 });
  }

  return {
    pad: padWith({ action: 'down', label: t('Brake') }, { action: 'confirm', label: t('Rocket') }),
    steer: driving.steer,
    endHoldMs: 1200,
    press(point) {
      if (!contains(restartButton(), point)) return driving.press(point);
      stage.play({ restart: true });
      return undefined;
    },
    key(input) {
      if (input.code !== 'KeyR' && input.action !== 'back') return driving.key(input);
      stage.play({ restart: true });
      return true;
    },
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, size, timeMs, calm } = stage;
      const before = previous.car.along > state.car.along ? state.car : previous.car;
      const car = { ...state.car, ...between(before, state.car, blend) };
      const clock = state.clock - 1 + blend;
      const ghosts = [ringmasterAt(clock), ...(ghost ? [ghost.car] : [])];
      const isRunning = rules.status(state).phase === 'running';
      const rush = stage.tweens.chase(
        'rush',
        Number(isRunning && (car.isBurning || car.padTicks > 0)),
        160,
      );
      hasBurnt ||= car.isBurning;
      show.move(car, ghosts, clock, timeMs);
      diorama.aim(rideWith(ribbon, car, size.portrait, calm ? 0 : rush));
      stage.music(TUNE, state.controls ? 0.6 + 0.4 * rush : 0);
      if (isRunning) stage.hum(70 + 2.1 * car.speed + (car.airTicks > 3 ? 40 : 0), 0.18);
      if (!diorama.draw(pen, elapsedMs)) return;
      if (!calm) drawSpeedLines(pen, size, rush, timeMs);
      drawHud(pen, ghosts);
    },
    cue(cue) {
      if (cue.kind === 'checkpoint') showSplit(cue.along);
      if (cue.kind === 'pad') stage.sound(LAUNCH);
      if (cue.kind === 'restart') stage.sound(sounds.whoosh);
      if (cue.kind === 'fall') stage.sound(SLIDE_WHISTLE);
      if (cue.kind === 'rail') {
        sparkle('#ffe27a', 2, Math.sign(stage.state.car.side));
        if (cue.force > 0.06 || stage.state.clock % 6 === 0) stage.sound(SCRAPE);
        if (cue.force > 0.06) stage.rumble(0.5, 100);
      } else if (cue.kind === 'hoop') {
        sparkle('#ff8a1f', 24);
        stage.sound(sounds.cheer);
        effects.shout(t('Ooooh!'), { color: '#ffd23f', y: 140, size: 34 });
      } else if (cue.kind === 'land' || cue.kind === 'knock') {
        sparkle(cue.kind === 'land' ? '#ffffff' : '#ff7a1a', 16);
        stage.sound(cue.kind === 'land' ? sounds.thud : sounds.crash);
        stage.rumble(0.8, 150);
        effects.shake(cue.kind === 'land' ? 3 : 9);
      } else if (cue.kind === 'finish') {
        stage.sound(cue.medal > 0 ? sounds.cheer : sounds.sigh);
        if (cue.medal > 0) effects.confetti();
      }
    },
    coach() {
      const { controls, car } = stage.state;
      if (!controls) return { words: t('Steer to start. The car speeds up by itself.') };
      if (level > 2 || hasBurnt || car.checkpoints === 0 || isHome(stage.state)) return undefined;
      return {
        words: stage.size.touch
          ? t('Stunts fill the rocket. Hold Rocket!')
          : t('Stunts fill the rocket. Hold Space!'),
      };
    },
    summary: () => timeSummary(isHome(stage.state) ? stage.state.clock : null, standards),
  };
}
