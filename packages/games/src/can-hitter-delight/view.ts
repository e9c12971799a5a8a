/** Aiming and throwing, and the clatter that follows. */
import { clamp, vec, type Vec } from '@playloft/engine/rules';
import { type Camera, type Sound, sounds, type Stage, type View } from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { bestTarget } from './bot';
import { t } from './messages';
import { cansLeft, type Cue, type Move, type State } from './rules';
import { BURST_REACH, REACH } from './stall';
import { PALETTE } from './view/art';
import { cameraFor, drawScene } from './view/scene';
import { TUNE } from './view/tune';

const CLANG: Sound = {
  frequency: 760,
  volume: 0.5,
  wave: 'triangle',
  release: 0.16,
  noise: 1.2,
  jump: 310,
  jumpAfter: 0.02,
};
/** A held finger would hide the sights, so they ride this far above it. */
const ABOVE_FINGER = 64;
/** A shorter press than this is a tap, which throws at the very spot. */
const TAP_MS = 180;
const KEY_UNITS_A_MS = 0.16;
const KNOCK_GAP_MS = 70;
const BIG_HIT = 6;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let aim: Vec | undefined;
  let knockedMs = -Infinity;
  const camera = (): Camera => cameraFor(stage.size, stage.state);
  const opening = bestTarget(stage.state);

  function aimAt({ x, y }: Vec): void {
    aim = { x: clamp(x, -REACH.side, REACH.side), y: clamp(y, REACH.top, REACH.bottom) };
  }

  function throwBall(): boolean {
    return aim !== undefined && stage.play({ x: Math.round(aim.x), y: Math.round(aim.y) });
  }

  function showImpact(kind: 'hit' | 'miss' | 'guard' | 'burst', spot: Vec): void {
    const { effects } = stage;
    if (kind === 'burst') {
      effects.ring(spot, { radius: BURST_REACH * camera().zoom, color: '#ff9ae0' });
      effects.burst(spot, {
        colors: ['#ff9ae0', '#ffffff'],
        count: 30,
        size: 6,
        reach: 150,
        fall: 90,
      });
    }
    if (kind === 'hit')
      effects.burst(spot, { colors: [PALETTE.bulb, '#ffffff'], form: 'spark', reach: 60 });
    if (kind === 'guard' || kind === 'miss')
      effects.float(
        spot,
        kind === 'guard' ? t('Blocked') : t('Miss', { context: 'a failed throw' }),
      );
    if (kind !== 'miss') stage.rumble(kind === 'burst' ? 0.9 : 0.4, 110);
    if (kind !== 'miss') effects.shake(kind === 'burst' ? 9 : 4);
    stage.sound({ hit: CLANG, miss: sounds.place, guard: sounds.thud, burst: sounds.crash }[kind]);
  }

  return {
    draw(pen, frame) {
      const lean = { x: heldAxis(stage), y: heldAxis(stage, 'up', 'down') };
      if (vec.length(lean) > 0)
        aimAt(vec.add(aim ?? { x: 0, y: -60 }, vec.scale(lean, KEY_UNITS_A_MS * frame.elapsedMs)));
      drawScene(stage, pen, frame, aim);
      stage.music(TUNE, 0.7);
    },
    press(point) {
      const pressedMs = stage.timeMs;
      const { touch } = stage.size;
      const follow = ({ x, y }: Vec): void =>
        aimAt(camera().toWorld({ x, y: y - (touch ? ABOVE_FINGER : 0) }));
      follow(point);
      return {
        move: follow,
        release(end) {
          const isTap = stage.timeMs - pressedMs < TAP_MS && vec.distance(point, end) < 12;
          if (isTap) aimAt(camera().toWorld(end));
          if (isTap && camera().toWorld(end).y > 2 * REACH.bottom)
            stage.nudge(end, t('Aim at the cans'));
          else throwBall();
          if (touch) aim = undefined;
        },
      };
    },
    hover(point) {
      aimAt(camera().toWorld(point));
      return false;
    },
    key({ action, repeat }) {
      if (action !== 'confirm' || repeat) return false;
      if (aim) return throwBall();
      aimAt({ x: 0, y: -60 });
      return true;
    },
    cue(cue) {
      if (cue.kind === 'throw') return stage.sound(sounds.whoosh);
      if (cue.kind === 'knock') {
        if (stage.timeMs < knockedMs + KNOCK_GAP_MS) return;
        knockedMs = stage.timeMs;
        return stage.sound(CLANG, { volume: 0.4 });
      }
      if (cue.kind !== 'felled') return showImpact(cue.kind, camera().toStage(cue.spot));
      const isGold = cue.can.kind === 'gold';
      stage.effects.float(camera().toStage(cue.can), isGold ? t('Extra ball!') : `+${cue.points}`, {
        size: 16,
        color: isGold ? PALETTE.bulb : '#ffffff',
      });
      stage.sound(isGold ? sounds.coin : sounds.pop, { step: Math.min(cue.run, 10), volume: 0.6 });
      if (cue.run === BIG_HIT) stage.effects.shout(t('Smash!'), { y: 110 });
    },
    coach() {
      return stage.fresh
        ? { words: t('Knock every can off the shelf'), path: [camera().toStage(opening)] }
        : undefined;
    },
    summary() {
      const { state } = stage;
      const left = cansLeft(state).length;
      if (left > 0) return { title: t('Out of balls'), facts: [[t('Cans left'), `${left}`]] };
      return {
        title: t('Clean sweep!'),
        stars: Math.min(3, 1 + state.balls),
        facts: [[t('Spare balls'), `${state.balls}`]],
      };
    },
  };
}
