/** Forty more searches, written once the search was built, from the games' slugs alone. Model-labelled. */
import { CARS, FOOTBALL, FOR_TWO, labelled, PATIENCE, SHOOTERS, SUMS, WORDS } from './queries';

const NICKNAMES = {
  bejeweled: 'gem-cascade',
  galaga: 'star-defender',
  wordscapes: 'word-wheel',
  'traffic rider': 'moto-highway-rush',
  'flow free': 'connect-the-dots-deluxe',
  'puzzle bobble': 'bubble-burst-bash',
  mario: 'crystal-caves',
  'tin can alley': 'can-hitter-delight',
};

const BRITISH_AND_AMERICAN = {
  footy: FOOTBALL,
  'colouring in': 'color-by-number',
  'mental arithmetic': 'math-sprint',
  'parking lot': 'parking-pro-xtreme',
  'shoot some hoops': 'swipe-throw',
  'twenty one': 'blackjack-21',
  'cops and robbers': 'wheels-of-escape',
  'motorway bike': 'moto-highway-rush',
};

const SLIPS = {
  sollitair: PATIENCE,
  'mine sweaper': 'minesweeper',
  blakjak: 'blackjack-21',
  fotball: FOOTBALL,
  'memmory gmae': 'memory-match',
  'conect 4': 'four-in-a-row',
  moterbike: 'moto-highway-rush',
  wurdle: 'five-letters',
};

const PLURALS = {
  aliens: 'star-defender',
  anagrams: WORDS,
  trucks: CARS,
  dungeons: 'dungeon-delver',
  fractions: SUMS,
  bombs: 'minesweeper',
  'hidden objects': 'spot-the-difference',
  jewels: 'gem-cascade',
};

const KINDS_OF_GAME = {
  'multiplayer games': FOR_TWO,
  'unblocked car games for school': CARS,
  'logic games': 'sudoku minesweeper slide-the-ball connect-the-dots-deluxe aqua-color-sort-craze',
  'games for 5 year olds': 'pin-the-sticker color-by-number memory-match',
  'war games': `${SHOOTERS} chess`,
  'games like tetris': 'block-burst',
  '1v1 games': FOR_TWO,
  'police games': 'wheels-of-escape',
};

export const LATER_QUERIES = labelled([
  NICKNAMES,
  BRITISH_AND_AMERICAN,
  SLIPS,
  PLURALS,
  KINDS_OF_GAME,
]);
