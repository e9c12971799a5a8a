import { lerp, PI } from '@playloft/engine/rules';
import { easeInOut, progress, sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { drawSpeedLines, driftFlakes } from '../kits/outdoors/view/air';
import { createFollower } from '../kits/outdoors/view/follower';
import { createDriving, padWith } from '../kits/racing/view/driving';
import { medalTitle } from '../kits/racing/view/medals';
import { createPacer } from '../kits/racing/view/pacer';
import { bot } from './bot';
import { t } from './messages';
import { countOf, isHome, medalOf, rules, windOn } from './rules';
import type { Cue, Move, State } from './state';
import { drawGale } from './view/gale';
import { drawBillows, drawHud, perilOf } from './view/hud';
import { buildScene } from './view/scene';
import { pointAt, slopeAt } from './view/slope';
import { COWBELL, HISS, PEEP, TUNE } from './view/sound';

const FILMING = {
  wide: { behind: 8, above: 4.8, ahead: 5, degrees: 82 },
  upright: { behind: 7.4, above: 5.2, ahead: 8, degrees: 88 },
  turnLagMs: 40,
  floorAt: ({ x }: { x: number }): number => pointAt(x).y,
};
/** The camera begins in front of her, with the avalanche in sight, and swings round. */
const SWING_TICKS = 45;
const HISS_EVERY_MS = 200;

function trickName({ spins, flips }: { spins: number; flips: number }): string {
  if (spins > 0 && flips > 0) return t('Corkscrew {degrees}!', { degrees: 360 * spins });
  return flips > 0
    ? t('{flips, plural, one {Backflip!} other {# backflips!}}', { flips })
    : t('Spin {degrees}!', { degrees: 360 * spins });
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pacer = createPacer(stage, rules, bot);
  const scene = buildScene(stage, stage.state);
  const { diorama } = scene;
  const { effects } = stage;
  const camera = createFollower(stage, FILMING);
  let hissMs = 0;

  function spray(count: number, outwards = 0): void {
    const { along, side, speed } = stage.state.skier;
    const velocity = { x: 0.6 * speed, y: -0.5, z: outwards };
    diorama.emit(
      {
        at: pointAt(along, side + outwards / 14, 0.2),
        color: '#ffffff',
        size: 0.34,
        lifeMs: 480,
        velocity,
        spread: count > 3 ? 6 : 1.8,
        gravity: 12,
      },
      count,
    );
  }

  function say(words: string, color: string): void {
    effects.float(xy(stage.size.width / 2, stage.size.height * 0.33), words, { color, size: 24 });
  }

  return {
    ...createDriving(stage, {
      held: () => stage.state.controls,
      controlsOf: ({ steer, isPushing, isBraking }) => ({ steer, tuck: isPushing || isBraking }),
    }),
    pad: padWith({ action: 'confirm', label: t('Tuck', { context: 'crouch on skis' }) }),
    endHoldMs: 1400,
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const { phase } = rules.status(state);
      const mixed = (name: 'along' | 'side' | 'height' | 'heading'): number =>
        lerp(previous.skier[name], state.skier[name], blend);
      const skier = {
        ...state.skier,
        along: mixed('along'),
        side: mixed('side'),
        height: mixed('height'),
        heading: mixed('heading'),
      };
      scene.show(
        { ...state, front: Math.min(state.front, skier.along - 9) },
        skier,
        { timeMs, elapsedMs },
        (ghost ?? pacer())?.skier,
      );
      const facing = 1 - easeInOut(progress(state.clock - 1 + blend, 0, SWING_TICKS));
      const rush = Math.max(0, skier.speed - 20) / 20;
      const way = {
        yaw: 0.11 * Math.cos(skier.along / 110) + 0.15 * skier.heading + 0.9 * PI * facing,
        roll: 0.1 * skier.heading,
      };
      const slope = slopeAt(skier.along) * (1 - 2.5 * facing);
      diorama.aim(
        camera.follow(
          { ...pointAt(skier.along, 0.92 * skier.side, 0.8 * skier.height), ...way, slope, rush },
          elapsedMs,
        ),
      );
      driftFlakes(
        diorama,
        pointAt(skier.along + 20, skier.side, 3),
        { color: '#ffffff', fall: 3 },
        elapsedMs,
      );
      const peril = stage.tweens.chase(
        'peril',
        phase === 'lost' ? 2.6 : phase === 'won' || facing > 0.3 ? -0.4 : perilOf(state),
        200,
      );
      stage.music(TUNE, phase === 'waiting' ? 0 : 0.6 + 0.6 * Math.max(0, peril));
      if (phase === 'running') {
        stage.hum(34, 0.06 + 0.3 * perilOf(state));
        const isCarving = skier.height === 0 && Math.abs(skier.heading) > 0.2;
        if (isCarving && Math.random() < elapsedMs / 18) spray(2, -14 * skier.heading);
        if (isCarving && timeMs > hissMs) {
          hissMs = timeMs + HISS_EVERY_MS;
          stage.sound(HISS);
        }
      }
      if (!diorama.draw(pen, elapsedMs)) return;
      if (!stage.calm && phase === 'running') drawSpeedLines(pen, size, rush - 0.3, timeMs);
      drawGale(pen, size, windOn(state), timeMs);
      drawBillows(pen, size, peril, timeMs);
      drawHud(pen, size, state);
    },
    cue(cue) {
      if (cue.kind === 'jump') stage.sound(sounds.whoosh);
      if (cue.kind === 'land' || cue.kind === 'trick' || cue.kind === 'tumble') {
        spray(22);
        stage.sound(sounds.thud);
        camera.jolt(cue.kind === 'tumble' ? 0.4 : 0.15);
        stage.rumble(cue.kind === 'tumble' ? 1 : 0.4, 160);
      }
      if (cue.kind === 'gate') {
        stage.sound(COWBELL, { step: stage.state.gates % 8 });
        say(`+${cue.points}`, '#7dff9a');
      } else if (cue.kind === 'miss') {
        stage.sound(sounds.nudge);
        say(t('Missed!'), '#ff8a8a');
      } else if (cue.kind === 'chick') {
        stage.sound(PEEP);
        say(t('Gates score ×{times}', { times: cue.chicks + 1 }), '#ffd23f');
      } else if (cue.kind === 'trick') {
        stage.sound(sounds.coin);
        effects.shout(trickName(cue), { color: '#ffd23f', y: 100, size: 36 });
      } else if (cue.kind === 'buried') {
        stage.sound(sounds.crash);
        effects.shake(14);
      } else if (cue.kind === 'finish') {
        stage.sound(sounds.cheer);
        effects.confetti();
      }
    },
    coach() {
      const { controls, level, skier } = stage.state;
      if (!controls) return { words: t('Avalanche! Steer to set off.') };
      if (level <= 2 && skier.height > 0)
        return { words: t('Tap an arrow to spin, or Tuck to flip') };
      if (level === 1 && skier.along < 90) return { words: t('Ski between the flags') };
      if (windOn(stage.state) !== 0) return { words: t('Steer into the wind') };
      return perilOf(stage.state) > 0.6 && stage.state.front < skier.along
        ? { words: t('Tuck to pull away!') }
        : undefined;
    },
    summary() {
      const { state } = stage;
      const of = (got: number, all: number): string => t('{got} of {all}', { got, all });
      const facts = [
        [t('Gates'), of(state.gates, countOf(state, 'gate'))],
        [t('Chicks'), of(state.chicks, countOf(state, 'chick'))],
      ] as const;
      return isHome(state)
        ? { title: medalTitle(medalOf(state)), stars: medalOf(state), facts }
        : { title: t('Snowed under!'), facts };
    },
  };
}
