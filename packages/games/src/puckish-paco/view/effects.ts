import { sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import { TOP_PUCK_SPEED } from '../physics';
import type { Cue } from '../state';
import { PALETTE, TEAM_COLORS } from './art';
import { nameOf } from './faces';
import { type HockeyStage, layoutFor } from './layout';

const ICE_CHIPS = ['#ffffff', '#6fd0f5', PALETTE.rail];

export function react(stage: HockeyStage, cue: Cue): void {
  const { effects, state } = stage;
  const spot = layoutFor(stage.size).camera.toStage(cue.at);
  if (cue.kind === 'turnover') return stage.nudge(spot, t('Too slow!'));
  if (cue.kind === 'goal') {
    const cheered = cue.scorer === 0 || state.friendly;
    const color = TEAM_COLORS[cue.scorer];
    stage.sound(cheered ? sounds.cheer : sounds.sigh);
    stage.sound(cheered ? sounds.coin : sounds.thud);
    stage.announce(
      t('Paco {goals}, {rival} {against}', {
        goals: state.goals[0],
        rival: nameOf(stage, 1),
        against: state.goals[1],
      }),
    );
    effects.shake(7);
    effects.ring(spot, { color, radius: 130 });
    effects.burst(spot, {
      colors: [color, PALETTE.gold, '#ffffff'],
      form: 'spark',
      count: 30,
      reach: 170,
      durationMs: 900,
    });
    const words = cheered ? t('GOAL!') : t('{name} scores', { name: nameOf(stage, 1) });
    return effects.shout(words, {
      color: cheered ? PALETTE.gold : color,
      size: cheered ? 64 : 36,
      y: stage.size.height / 2,
    });
  }
  const force = Math.min(1, cue.speed / TOP_PUCK_SPEED);
  const sound = { strike: sounds.clack, rail: sounds.tap, bumper: sounds.bounce }[cue.kind];
  stage.sound(sound, { volume: 0.3 + 0.7 * force });
  if (cue.kind === 'bumper') effects.ring(spot, { color: '#ffb020', radius: 28 });
  if (force > 0.3)
    effects.burst(spot, {
      colors: ICE_CHIPS,
      form: 'shard',
      count: 8 * force,
      size: 2.4,
      reach: 45 * force,
      fall: 0,
    });
}
