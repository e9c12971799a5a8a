import { type Sound, sounds, xy } from '@playloft/engine/stage';
import { EDGE } from '../batting';
import { t } from '../messages';
import { runsNeeded } from '../rules';
import type { Cue } from '../state';
import type { CricketStage } from './ground';

const WILLOW: Sound = { frequency: 760, wave: 'triangle', release: 0.07, slide: -14, noise: 1.4 };

function callOf({ runs, dismissal }: Extract<Cue, { kind: 'ball' }>): string {
  if (dismissal !== 'none') return dismissal === 'bowled' ? t('Bowled!') : t('Caught!');
  if (runs > 3) return runs === 6 ? t('SIX!') : t('FOUR!');
  return t('{runs, plural, =0 {No run} one {# run} other {# runs}}', { runs });
}

export function react(stage: CricketStage, cue: Cue): void {
  const { effects, state, size } = stage;
  if (cue.kind === 'ball') {
    const isWicket = cue.dismissal !== 'none';
    const isWelcome = cue.isOwn ? cue.runs > 3 : isWicket;
    effects.shout(callOf(cue), {
      color: isWelcome ? '#ffd23f' : isWicket ? '#ff8fa3' : '#ffffff',
      size: isWicket || cue.runs > 3 ? 58 : 30,
    });
    if (isWicket || cue.runs > 3) stage.sound(isWelcome ? sounds.cheer : sounds.sigh);
    if (cue.dismissal === 'bowled') stage.sound(sounds.crash, { volume: 0.5 });
    if (isWelcome && cue.runs === 6) effects.confetti();
  } else if (cue.kind === 'struck') {
    const timing =
      cue.quality > 0.95
        ? t('Perfect')
        : cue.quality < EDGE
          ? t('Edged')
          : Math.abs(cue.lateTicks) < 3
            ? t('Across the line')
            : cue.lateTicks < 0
              ? t('Early')
              : t('Late');
    if (state.isBatting)
      effects.float(xy(size.width / 2, size.height * 0.78), timing, {
        color: cue.quality > 0.95 ? '#6dffb0' : '#ffffff',
        size: 24,
      });
    stage.sound(WILLOW, { volume: 0.3 + cue.quality });
    stage.rumble(cue.quality, 70);
    effects.shake(5 * cue.quality);
  } else if (cue.kind === 'wide') {
    effects.shout(t('Wide'), { size: 30 });
  } else if (cue.kind === 'innings') {
    effects.shout(t('{runs} to win', { runs: runsNeeded(state) }), { size: 40 });
  } else {
    stage.sound(cue.kind === 'swung' ? sounds.whoosh : sounds.thud, { volume: 0.5 });
  }
}
