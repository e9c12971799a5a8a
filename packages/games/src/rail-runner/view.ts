import { clamp, lerp, PI } from '@playloft/engine/rules';
import {
  box,
  fade,
  formatScore,
  inset,
  type Stage,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { followFlicks, isWay } from '../kits/arcade/view/flicks';
import {
  cheering,
  createPoise,
  leaping,
  running,
  type Stance,
  standing,
} from '../kits/figures/view/stances';
import { drawSpeedLines } from '../kits/outdoors/view/air';
import { LANE_METRES } from './line';
import { t } from './messages';
import { type Cue, LEGS, type Move, type State } from './rules';
import type { Deed } from './runner';
import { react } from './view/feedback';
import { drawHud } from './view/hud';
import { TUNE } from './view/noises';
import { createScene } from './view/scene';

const TUNNEL_METRES = 5;
const SLIDING: Stance = {
  lift: -0.4,
  lean: -1.15,
  twist: 0,
  nod: 0.6,
  arms: [
    [-0.4, 0.3, 1.1],
    [-0.4, 0.3, 1.1],
  ],
  legs: [
    [1.45, 0.1, 0.2],
    [1.7, 0.9, 0.2],
  ],
};

function stanceOf({ runner, hearts, leg, hasBegun, ticks }: State, timeMs: number): Stance {
  if (leg === LEGS) return cheering(timeMs);
  if (!hasBegun) return standing(timeMs);
  if (hearts === 0 || runner.slideTicks > 0) return SLIDING;
  return runner.airTicks > 3 ? leaping(clamp(runner.rise * 8, -1, 1)) : running(ticks * 0.27, 1.15);
}

function lessonOf({ runner, line, leg }: State): string | undefined {
  if (leg > 0) return undefined;
  if (line.metres - runner.x < 45) return t('Your lane picks the next district');
  const next = line.things.find(({ x }) => x > runner.x);
  if (!next || runner.x > 250) return undefined;
  if (next.kind === 'hurdle') return t('Up to jump a hurdle');
  if (next.kind === 'beam') return t('Down to slide under a beam');
  return runner.x < 60
    ? t('Left or right to swerve round a train')
    : t('A ramp leads to the roofs');
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let scene = createScene(stage, stage.state);
  const poise = createPoise(30);
  const perform = (deed: Deed): void => {
    if (!stage.play({ deed })) stage.effects.shake(2);
  };

  return {
    endHoldMs: 1300,
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, size, tweens, timeMs } = stage;
      const { runner, hasBegun, leg, hearts } = state;
      if (scene.leg !== leg && leg < LEGS) scene = createScene(stage, state);
      const before = previous.leg === leg ? previous.runner : runner;
      const recoil = tweens.value('recoil', hearts === 0 || leg === LEGS ? 1.3 : 0, {
        durationMs: 350,
      });
      const [x, y, z] = [
        lerp(before.x, runner.x, blend) - recoil,
        lerp(before.y, runner.y, blend),
        lerp(before.z, runner.z, blend),
      ];
      const swerve = tweens.chase('swerve', (runner.lane * LANE_METRES - z) / LANE_METRES, 30);
      const facing = tweens.value('facing', hasBegun && leg < LEGS ? 0 : PI - 0.4);
      const isBlinking = hearts > 0 && state.safeTicks % 24 > 17;
      scene.hero.show(
        isBlinking
          ? []
          : [
              {
                x,
                y: y + 0.05,
                z,
                yaw: facing + 0.6 * swerve,
                roll: 0.4 * swerve,
                scale: 1.12,
                stance: poise(stanceOf(state, timeMs), elapsedMs),
              },
            ],
      );
      scene.show(state, x, timeMs);

      const [height, side] = [
        tweens.chase('height', y * 0.85, 110),
        tweens.chase('side', z * (size.portrait ? 0.8 : 0.55), 70),
      ];
      scene.diorama.aim({
        from: { x: x - 9.5, y: height + 5.4, z: side },
        to: { x: x + 8, y: height + 0.7, z: side },
        degrees: (size.portrait ? 53 : 66) + 14 * runner.speed,
      });
      stage.music(TUNE, hasBegun ? 0.35 + leg / 10 : 0);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      const toMouth = Math.min(
        leg > 0 ? x : Infinity,
        leg < LEGS - 1 ? state.line.metres - x : Infinity,
      );
      if (toMouth < TUNNEL_METRES)
        box(
          pen,
          inset(wholeOf(size), -20),
          0,
          fade('#120a24', clamp(1 - toMouth / TUNNEL_METRES, 0, 1)),
        );
      if (!stage.calm && state.perk === 'express' && recoil === 0)
        drawSpeedLines(pen, size, 0.5, timeMs);
      drawHud(stage, pen);
    },
    cue: (cue) => react(stage, scene.diorama, cue),
    press: (start) => followFlicks(start, perform, () => perform('up')),
    key({ action, repeat }) {
      const deed = action === 'confirm' ? 'up' : action;
      if (!isWay(deed)) return false;
      if (!repeat) perform(deed);
      return true;
    },
    coach() {
      const { width, height } = stage.size;
      const words = stage.fresh || stage.newcomer ? lessonOf(stage.state) : undefined;
      if (words === undefined) return undefined;
      return stage.fresh
        ? { words, path: [xy(width / 2 + 20, height * 0.85), xy(width / 2 + 130, height * 0.85)] }
        : { words };
    },
    summary() {
      const { leg, metres, coins, errandsDone } = stage.state;
      return {
        title: leg === LEGS ? t('Home at last!') : t('End of the line'),
        facts: [
          [t('Metres'), formatScore(Math.floor(metres))],
          [t('Coins'), formatScore(coins)],
          [t('Errands'), formatScore(errandsDone)],
        ],
      };
    },
  };
}
