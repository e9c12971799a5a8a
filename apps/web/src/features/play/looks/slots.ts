import type { LookSlot } from '@playloft/contracts';
import { t } from '../../../messages';

interface SlotWords {
  title: string;
  /** Where it shows. */
  about: string;
  /** A game in which to try it. */
  slug?: string;
}

export const SLOTS: Record<LookSlot, SlotWords> = {
  frame: {
    title: t('Frames'),
    about: t('Around your avatar: on the boards, in matches and on your profile.'),
  },
  cardBack: {
    title: t('Card backs'),
    about: t('In every card game. In a match, the others see it on your hand.'),
    slug: 'klondike-solitaire',
  },
  cloth: {
    title: t('Cloths'),
    about: t('On card tables and the pool table, and behind you on your profile.'),
    slug: '8ball-pool-pro',
  },
  cue: {
    title: t('Cues'),
    about: t('In pool. In a match, your opponent sees it too.'),
    slug: '8ball-pool-pro',
  },
  board: { title: t('Boards'), about: t('In chess and checkers.'), slug: 'chess' },
  pieces: { title: t('Pieces'), about: t('In checkers and Four in a Row.'), slug: 'checkers' },
  paint: {
    title: t('Paints'),
    about: t('On your car, wherever you drive it from above.'),
    slug: 'parking-pro-xtreme',
  },
  trail: {
    title: t('Trails'),
    about: t('Behind the ball, in football and basketball.'),
    slug: 'swipe-throw',
  },
  emote: { title: t('Emotes'), about: t('To show the others in a match.') },
};
