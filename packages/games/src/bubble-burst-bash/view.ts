/** Aiming, shooting and swapping. */
import { clamp, DEGREE, lerp, vec, type Vec } from '@playloft/engine/rules';
import { progress, sounds, type Stage, type View } from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { bestShot } from './bot';
import { t } from './messages';
import type { Cue, Move, State } from './rules';
import { aimAngle, MUZZLE, WIDEST_AIM } from './shot';
import { showLanding } from './view/bursts';
import { cameraFor, DRAGON, drawField } from './view/field';

/** A held key turns slowly at first, for fine aim. In aim steps a millisecond. */
const TURN = { slowest: 0.12, fastest: 0.9, rampMs: 450 };
const SWAP_REACH = 1.9;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let aim = 0;
  let turningMs = 0;
  let loadedMs = -Infinity;
  const opening = stage.fresh ? bestShot(stage.state, [stage.state.loaded]) : undefined;
  const toField = (point: Vec): Vec => cameraFor(stage.size).toWorld(point);
  const isOnDragon = (point: Vec): boolean => vec.distance(toField(point), DRAGON) < SWAP_REACH;
  const shoot = (): boolean => stage.play({ aim: Math.round(aim) });

  function aimAt(point: Vec): void {
    const { x, y } = vec.subtract(toField(point), MUZZLE);
    aim = clamp((10 * Math.atan2(x, -y)) / DEGREE, -WIDEST_AIM, WIDEST_AIM);
  }

  function turnByKeys(elapsedMs: number): void {
    const way = heldAxis(stage);
    turningMs = way === 0 ? 0 : turningMs + elapsedMs;
    const speed = lerp(TURN.slowest, TURN.fastest, progress(turningMs, 0, TURN.rampMs));
    aim = clamp(aim + way * speed * elapsedMs, -WIDEST_AIM, WIDEST_AIM);
  }

  return {
    draw(pen, frame) {
      turnByKeys(frame.elapsedMs);
      drawField(stage, pen, frame, aim, loadedMs);
    },
    cue(cue) {
      if (cue.kind === 'landed') showLanding(stage, cue);
      if (cue.kind === 'shot' || cue.kind === 'swap') {
        loadedMs = stage.timeMs;
        stage.sound(cue.kind === 'shot' ? sounds.whoosh : sounds.pick);
      }
      if (cue.kind === 'rainbow') {
        stage.effects.float(cameraFor(stage.size).toStage(DRAGON), t('Rainbow!'));
        stage.sound(sounds.coin, { delayMs: 250 });
      }
      if (cue.kind !== 'roof') return;
      stage.effects.shake(6);
      stage.sound(sounds.thud);
    },
    press(point) {
      if (isOnDragon(point)) return void stage.play({ swap: true });
      aimAt(point);
      return {
        move: aimAt,
        release(end) {
          aimAt(end);
          if (toField(end).y < MUZZLE.y) shoot();
          else stage.nudge(end, t('Aim above the cannon'));
        },
      };
    },
    hover(point) {
      if (!isOnDragon(point)) aimAt(point);
      return isOnDragon(point);
    },
    key({ action, repeat }) {
      if (repeat) return false;
      return action === 'down'
        ? stage.play({ swap: true })
        : (action === 'confirm' || action === 'up') && shoot();
    },
    coach() {
      if (!stage.fresh || !opening) return undefined;
      const camera = cameraFor(stage.size);
      const path = [0, opening.aim].map((way) =>
        camera.toStage(vec.add(MUZZLE, vec.fromAngle(aimAngle(way), 4.5))),
      );
      return {
        words: t('Aim and let go. Three alike burst'),
        path,
      };
    },
    summary() {
      const { shots, par, board } = stage.state;
      if (board.some((bubble) => bubble && bubble.color !== null))
        return { title: t('Over the line') };
      const stars = 1 + Number(shots <= 1.5 * par) + Number(shots <= par);
      return {
        title: t('Clear skies!'),
        stars,
        facts: [
          [t('Shots'), `${shots}`],
          [t('Par', { context: 'the target, as in golf' }), `${par}`],
        ],
      };
    },
    endHoldMs: 1000,
  };
}
