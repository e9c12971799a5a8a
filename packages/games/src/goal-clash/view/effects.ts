import { at } from '@playloft/engine/rules';
import { type Sound, sounds } from '@playloft/engine/stage';
import { ROUNDS, TEAMS } from '../rivals';
import { type Cue, type Result, teamOf } from '../rules';
import { isTopCorner } from '../shot';
import { ballAt } from './action';
import { lensFor, type PitchStage } from './layout';
import { PALETTE } from './stadium';

const WHISTLE: Sound = { frequency: 2300, volume: 0.2, sustain: 0.18, release: 0.05, noise: 0.2 };
const CALLS: Record<Result, string> = {
  goal: 'GOAL!',
  saved: 'SAVED!',
  post: 'Off the woodwork!',
  wide: 'Missed!',
};
const IMPACTS: Record<Result, Sound> = {
  goal: sounds.whoosh,
  saved: sounds.thud,
  post: sounds.clack,
  wide: sounds.whoosh,
};

export function react(stage: PitchStage, cue: Cue): void {
  const { effects, state } = stage;
  const { kick } = state;
  const ball = lensFor(stage.size).project(ballAt(kick, kick.ticks));
  const y = stage.size.height * 0.68;
  switch (cue.kind) {
    case 'whistle':
      return stage.sound(WHISTLE);
    case 'struck':
      stage.sound(sounds.thud);
      return effects.burst(ball, {
        colors: ['#7be08a', '#14702f'],
        form: 'shard',
        size: 2.5,
        angle: -1.6,
        spread: 2.4,
      });
    case 'result': {
      const welcome = (cue.result === 'goal') === (kick.taker === 'home');
      const special = welcome && cue.result === 'goal' && kick.shot && isTopCorner(kick.shot);
      const call = special ? 'TOP CORNER!' : CALLS[cue.result];
      stage.sound(IMPACTS[cue.result]);
      stage.sound(welcome ? sounds.cheer : sounds.sigh);
      stage.announce(call);
      effects.shake(cue.result === 'wide' ? 0 : 5);
      effects.shout(call, {
        color: welcome ? PALETTE.gold : '#c3cdf0',
        size: welcome ? 54 : 36,
        y,
      });
      if (welcome)
        effects.burst(ball, {
          colors: [PALETTE.gold, '#ffffff'],
          form: 'spark',
          count: 22,
          reach: 90,
        });
      if (cue.points > 0) effects.float(ball, `+${cue.points}`, { color: PALETTE.gold, size: 24 });
      return;
    }
    case 'through':
      stage.sound(sounds.cheer);
      effects.confetti();
      return effects.shout(state.round === ROUNDS.length - 1 ? 'Champions!' : 'You win!', { y });
    case 'match':
      stage.sound(WHISTLE);
      return effects.shout(`${at(ROUNDS, state.round)}: ${at(TEAMS, teamOf(state))}`, {
        color: '#8fe9ff',
        size: 34,
        y,
      });
  }
}
