import type { Fault, Move } from '../match';
import { t } from '../messages';
import type { Choice } from '../opponent';

/** By lesson: what to do, and what it showed. */
export const TEACHING = [
  [
    t('Empty points beside a stone are its liberties. Fill White’s last'),
    t('A stone with no liberty is captured'),
  ],
  [t('Stones that touch share liberties. Capture both'), t('A chain lives or dies as one')],
  [t('One liberty left is called atari. Save your stone'), t('Now your chain has three liberties')],
  [t('White could cut your stones apart. Join them'), t('One chain is stronger than two')],
  [t('Put both white stones in atari with one move'), t('A double atari: White can save only one')],
  [
    t('You may play with no liberty, if that captures'),
    t('The captured stones go first, and give you air'),
  ],
  [t('Capture the white stone that is in atari'), t('This is ko: White may not take back at once')],
  [
    t('Divide your space into two separate eyes'),
    t('With two eyes, a chain can never be captured'),
  ],
  [t('Stop White from making two eyes'), t('With one eye, it is dead, and counts for you')],
  [t('Close the gap in your wall'), t('Your stones and all behind them are yours: 28 to 21')],
] as const;

export const REASONS: Record<Choice['why'], string> = {
  captures: t('This fills their last liberty, and captures'),
  escapes: t('You are in atari: this gains liberties'),
  atari: t('Atari: this leaves them one liberty'),
  opening: t('Claim open ground, a little way in from the edge'),
  border: t('The border is unsettled here: strengthen it'),
  settled: t('Every point is settled, so no stone gains anything'),
};

export const FAULTS: Record<Fault, string> = {
  taken: t('That point is taken'),
  suicide: t('It would have no liberty'),
  repeat: t('Ko: play elsewhere first'),
};

export const SAYINGS: Record<Extract<Move, { say: string }>['say'], string> = {
  pass: t('Pass', { context: 'play no stone' }),
  accept: t('Accept'),
  resume: t('Play on'),
  next: t('Next'),
};
