import type { LookSlot } from '@playloft/contracts';

interface SlotWords {
  title: string;
  /** Where it shows. */
  about: string;
  /** A game in which to try it. */
  slug?: string;
}

export const SLOTS: Record<LookSlot, SlotWords> = {
  frame: {
    title: 'Frames',
    about: 'Around your avatar: on the boards, in matches and on your profile.',
  },
  cardBack: {
    title: 'Card backs',
    about: 'In every card game. In a match, the others see it on your hand.',
    slug: 'klondike-solitaire',
  },
  cloth: {
    title: 'Cloths',
    about: 'On card tables and the pool table, and behind you on your profile.',
    slug: '8ball-pool-pro',
  },
  cue: {
    title: 'Cues',
    about: 'In pool. In a match, your opponent sees it too.',
    slug: '8ball-pool-pro',
  },
  board: { title: 'Boards', about: 'In chess and checkers.', slug: 'chess' },
  pieces: { title: 'Pieces', about: 'In checkers and Four in a Row.', slug: 'checkers' },
  paint: {
    title: 'Paints',
    about: 'On your car, wherever you drive it from above.',
    slug: 'parking-pro-xtreme',
  },
  trail: {
    title: 'Trails',
    about: 'Behind the ball, in football and basketball.',
    slug: 'swipe-throw',
  },
  emote: { title: 'Emotes', about: 'To show the others in a match.' },
};
