import { setPose } from '@playloft/engine/3d';
import { lerp } from '@playloft/engine/rules';
import { sounds, type Stage, type View } from '@playloft/engine/stage';
import { t } from './messages';
import type { Cue, Move, State } from './rules';
import { LANE_METRES, plantGarden } from './view/garden';

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { diorama, bee } = plantGarden(stage, stage.state.gaps);
  const swerve = (step: number): void => stage.attempt({ lane: stage.state.lane + step });

  return {
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, tweens, timeMs } = stage;
      const x = lerp(previous.metres, state.metres, blend);
      const z = LANE_METRES * tweens.value('lane', state.lane);
      const roll = 0.3 * (state.lane * LANE_METRES - z);
      setPose(bee, { x, y: 1.3 + 0.12 * Math.sin(timeMs / 160), z, roll });
      diorama.aim({
        from: { x: x - 8, y: 5, z: z / 2 },
        to: { x: x + 6, y: 1, z: z / 2 },
        degrees: 85,
      });
      diorama.draw(pen, elapsedMs);
    },
    press({ x }) {
      swerve(x < stage.size.width / 2 ? -1 : 1);
      return undefined;
    },
    key({ action, repeat }) {
      if (action !== 'left' && action !== 'right') return false;
      if (!repeat) swerve(action === 'left' ? -1 : 1);
      return true;
    },
    cue({ kind }) {
      if (kind === 'passed') return stage.sound(sounds.note, { step: stage.state.passed % 10 });
      stage.sound(sounds.thud);
      stage.rumble(0.8, 200);
      diorama.emit({ at: bee.position, color: '#2f9e44', size: 0.4, lifeMs: 700, spread: 5 }, 24);
    },
    coach: () => (stage.fresh ? { words: t('Go left or right, through the gaps') } : undefined),
  };
}
