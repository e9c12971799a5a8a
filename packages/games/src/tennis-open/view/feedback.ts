import { at } from '@playloft/engine/rules';
import { formatScore, type Sound, sounds } from '@playloft/engine/stage';
import { namesOf } from '../../kits/cups/view/cast';
import type { Lens } from '../../kits/perspective/view/lens';
import { t } from '../messages';
import { isTieBreak } from '../scoring';
import type { Cue, Score, Verdict } from '../state';
import { type TennisStage, venueOf } from './venue';

const POCK: Sound = { frequency: 420, wave: 'triangle', release: 0.06, slide: -9, noise: 0.8 };
const CALLS: Record<Verdict, string> = {
  winner: t('Winner!'),
  ace: t('Ace!'),
  out: t('Out'),
  net: t('Net'),
  'double-fault': t('Double fault'),
};

export function pointsOf(score: Score, seat: number): string {
  const [own, other] = [at(score.points, seat), at(score.points, 1 - seat)];
  if (isTieBreak(score)) return formatScore(own);
  return own > 3 && own > other
    ? t('AD', { context: 'advantage' })
    : formatScore([0, 15, 30][own] ?? 40);
}

export function react(stage: TennisStage, lens: Lens, cue: Cue): void {
  const { effects, state } = stage;
  if (cue.kind === 'struck') {
    stage.sound(POCK, { volume: 0.5 + 0.5 * cue.power });
    effects.burst(lens.project(cue.at), {
      colors: ['#ffffff', '#e4ff3d'],
      form: 'spark',
      count: 4 + Math.round(8 * cue.power),
      reach: 16 + 22 * cue.power,
      fall: 0,
    });
    if (cue.seat === 0) stage.rumble(0.2 + 0.4 * cue.power, 50);
    if (cue.stroke === 'smash') effects.shake(4);
  } else if (cue.kind === 'bounced') {
    stage.sound(sounds.thud, { volume: 0.3 });
    effects.burst(lens.project(cue.at), {
      colors: [venueOf(state.level).dust],
      form: 'puff',
      count: 5,
      reach: 12,
      fall: 0,
    });
  } else if (cue.kind === 'fault') {
    effects.shout(t('Fault'), { size: 30 });
    stage.sound(sounds.nudge);
  } else {
    const isWelcome = cue.seat === 0 || state.company === 'friend';
    const game = t('Game: {name}', { name: at(namesOf(state), cue.seat) });
    effects.shout(cue.isGame ? game : CALLS[cue.verdict], {
      color: isWelcome ? '#ffd23f' : '#dfe4ff',
      size: 38,
    });
    stage.sound(isWelcome ? sounds.cheer : sounds.sigh, { volume: cue.isGame ? 1 : 0.6 });
  }
}
