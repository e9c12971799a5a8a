import { darken, lighten, type Sound, sounds, xy } from '@playloft/engine/stage';
import { WHISTLE } from '../../kits/football/view/stadium';
import { FIRE } from '../../kits/sports/view/trail';
import { ROUNDS, weatherOf } from '../cup';
import { t } from '../messages';
import { isTopCorner } from '../shot';
import type { Cue, Kick, Result } from '../state';
import { ballAt } from './ball';
import { lensFor, PALETTE, type PitchStage } from './layout';
import { VENUES } from './venues';

const CALLS: Record<Result, string> = {
  goal: t('GOAL!'),
  saved: t('SAVED!'),
  caught: t('CAUGHT!'),
  post: t('Off the woodwork!'),
  wide: t('Missed!'),
};
const IMPACTS: Record<Result, Sound> = {
  goal: sounds.whoosh,
  saved: sounds.thud,
  caught: sounds.thud,
  post: sounds.clack,
  wide: sounds.whoosh,
};

type Verdict = Extract<Cue, { kind: 'result' }>;

function callFor({ taker, shot }: Kick, { result, bullseye }: Verdict): string {
  if (bullseye) return t('BULLSEYE!');
  const isOwnGoalScored = taker === 'home' && result === 'goal';
  return isOwnGoalScored && shot && isTopCorner(shot) ? t('TOP CORNER!') : CALLS[result];
}

function announceResult(stage: PitchStage, verdict: Verdict): void {
  const { effects, size } = stage;
  const { kick } = stage.state;
  const ball = lensFor(size).project(ballAt(kick, kick.ticks));
  const welcome = (verdict.result === 'goal') === (kick.taker === 'home');
  const call = callFor(kick, verdict);
  stage.sound(IMPACTS[verdict.result]);
  stage.sound(welcome ? sounds.cheer : sounds.sigh);
  stage.announce(call);
  effects.shake(verdict.result === 'wide' ? 0 : kick.shot?.blazing ? 11 : 5);
  const color = welcome ? PALETTE.gold : '#c3cdf0';
  effects.shout(call, { color, size: welcome ? 50 : 34, y: size.height * 0.24 });
  if (!welcome) return;
  const colors = kick.shot?.blazing ? FIRE : [PALETTE.gold, '#ffffff'];
  effects.ring(ball, { radius: 60 });
  effects.burst(ball, { colors, form: 'spark', count: 22, reach: 90 });
  if (verdict.bullseye)
    effects.burst(ball, { colors: [PALETTE.bad, '#ffffff'], form: 'shard', size: 5, fall: 70 });
  if (verdict.points > 0)
    effects.float(xy(ball.x, ball.y + 50), `+${verdict.points}`, { color, size: 24 });
}

export function react(stage: PitchStage, cue: Cue): void {
  const { effects, state, size } = stage;
  switch (cue.kind) {
    case 'chosen':
      return stage.sound(sounds.coin);
    case 'whistle':
      return stage.sound(WHISTLE);
    case 'struck': {
      const { grass } = VENUES[weatherOf(state)];
      const spot = lensFor(size).project({ x: 0, y: 0, z: 0 });
      const colors = state.kick.shot?.blazing ? FIRE : [lighten(grass, 0.4), darken(grass, 0.4)];
      stage.sound(state.kick.shot?.blazing ? sounds.crash : sounds.thud);
      return effects.burst(spot, { colors, form: 'shard', size: 3, angle: -1.6, spread: 2.4 });
    }
    case 'result':
      return announceResult(stage, cue);
    case 'fired-up':
      stage.sound(sounds.coin);
      return effects.float(xy(size.width, size.height - 90), t('Fireball ready!'), {
        color: '#ff9a1f',
      });
    case 'through':
      stage.sound(sounds.cheer);
      effects.confetti();
      return effects.shout(state.round === ROUNDS.length - 1 ? t('Champions!') : t('You win!'));
  }
}
