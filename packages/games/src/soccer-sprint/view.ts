/** Swipes and keys, and the roar of the crowd. */
import { vec, type Vec } from '@playloft/engine/rules';
import { type Action, sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { cheerGoal, WHISTLE } from '../kits/football/view/stadium';
import { NEWS } from './attack';
import type { Cue, Move, State } from './rules';
import { STRIPS } from './view/figures';
import { drawScene, lensFor } from './view/scene';

const SWIPE_LENGTH = 22;
const STEPS: Partial<Record<Action, Move['step']>> = {
  left: 'left',
  right: 'right',
  up: 'up',
  confirm: 'up',
};
const NOISES = {
  sidestep: sounds.tap,
  leap: sounds.whoosh,
  strike: sounds.thud,
  tackled: sounds.crash,
  barged: sounds.bounce,
  attack: WHISTLE,
  prize: sounds.coin,
  hurdled: sounds.pop,
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  function runnerOnStage(): Vec {
    const { x, z } = stage.state;
    return lensFor(stage.size, x, z).project({ x, y: 1.4, z });
  }

  function take(step: Move['step']): void {
    if (!stage.play({ step }) && step !== 'up' && stage.state.chance === null) stage.nudge();
  }

  return {
    draw: (pen, frame) => drawScene(stage, pen, frame),
    press(point) {
      // A shot is a matter of timing, so it cannot wait for the finger to lift.
      if (stage.state.chance !== null) return void stage.play({ step: 'up' });
      let isSpent = false;
      return {
        move(next) {
          const { x, y } = vec.subtract(next, point);
          if (isSpent || Math.max(Math.abs(x), -y) < SWIPE_LENGTH) return;
          isSpent = true;
          take(-y > Math.abs(x) ? 'up' : x < 0 ? 'left' : 'right');
        },
        release() {
          if (!isSpent) take('up');
        },
      };
    },
    key({ action, repeat }) {
      const step = action && STEPS[action];
      if (step && !repeat) take(step);
      return step !== undefined;
    },
    cue(cue) {
      const { effects, size, state } = stage;
      const spot = runnerOnStage();
      if (cue.kind === 'result') {
        const goal = xy(size.width / 2, size.height * 0.5);
        if (cue.points === 0) {
          effects.shout(cue.outcome === 'wide' ? 'Wide!' : 'Saved!', { color: '#cfd6ff' });
          return stage.sound(sounds.sigh);
        }
        effects.float(
          xy(goal.x, goal.y + 40),
          `${cue.outcome === 'corner' ? 'In the corner! ' : ''}+${cue.points}`,
          { size: 24 },
        );
        return cheerGoal(stage, goal, STRIPS.runner.shirt, true);
      }
      const news = NEWS[state.attack];
      stage.sound(NOISES[cue.kind], { volume: 0.7 });
      if (cue.points) effects.float(spot, `+${cue.points}`, { color: '#ffe45e' });
      if (cue.kind === 'attack' && news) effects.shout(news, { size: 30, y: 90 });
      if (cue.kind !== 'tackled' && cue.kind !== 'barged') return;
      effects.burst(spot, { colors: ['#ffffff', '#ffd23f'], form: 'spark', count: 14, reach: 80 });
      effects.shake(cue.kind === 'tackled' ? 9 : 4);
    },
    coach() {
      const { size, state } = stage;
      const spot = xy(size.width / 2, 66);
      if (state.attack === 0 && state.chance !== null && !state.shot)
        return { words: 'Shoot when the target is clear of the keeper', at: spot };
      const path = [0.62, 0.85].map((share) => xy(size.width * share, size.height * 0.72));
      return stage.fresh
        ? {
            words: size.touch
              ? 'Swipe to sidestep. Tap to hurdle'
              : 'Left and Right sidestep. Up hurdles',
            at: spot,
            path,
          }
        : undefined;
    },
    summary: () => ({
      title: 'Tackled!',
      facts: [
        ['Goals', `${stage.state.goals}`],
        ['Attacks', `${stage.state.attack + 1}`],
      ],
    }),
    endHoldMs: 700,
  };
}
