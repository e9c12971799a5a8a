/** A hundred searches as people type them, each with the games that would satisfy it. Model-labelled. */
export const CARS = 'parking-pro-xtreme wheels-of-escape hill-top-heroes';
export const FOOTBALL = 'goal-clash kick-heads finger-soccer-frenzy soccer-sprint';
export const PATIENCE = 'klondike-solitaire spider-solitaire freecell';
export const WORDS = 'five-letters word-wheel word-hunter-challenge';
export const SHOOTERS = 'top-down-trigger star-defender';
export const SUMS = 'math-sprint sudoku merge-2048';
export const FOR_TWO =
  'chess checkers four-in-a-row ludo carrom 8ball-pool-pro kick-heads puckish-paco finger-soccer-frenzy memory-match';

const NICKNAMES = {
  wordle: 'five-letters',
  'connect 4': 'four-in-a-row',
  'connect four': 'four-in-a-row',
  uno: 'crazy-eights',
  'candy crush': 'gem-cascade',
  'match 3': 'gem-cascade',
  'flappy bird': 'rings-of-flames',
  'space invaders': 'star-defender',
  boggle: 'word-hunter-challenge',
  'water sort': 'aqua-color-sort-craze',
  'block blast': 'block-burst',
  'hill climb': 'hill-top-heroes',
  'air hockey': 'puckish-paco',
  'pull the pin': 'ball-collector-challenge',
  'bubble shooter': 'bubble-burst-bash',
  'head soccer': 'kick-heads',
  'knife hit': 'knife-rush',
  "rubik's cube": 'rubik-cube',
  pacman: 'diamond-haunters',
  'police chase': 'wheels-of-escape',
  'penalty shootout': 'goal-clash',
  '8ball': '8ball-pool-pro',
  'black jack': 'blackjack-21',
  'free cell': 'freecell',
  '2048': 'merge-2048',
};

const BRITISH_AND_AMERICAN = {
  football: FOOTBALL,
  soccer: FOOTBALL,
  draughts: 'checkers',
  patience: PATIENCE,
  billiards: '8ball-pool-pro',
  snooker: '8ball-pool-pro',
  colouring: 'color-by-number',
  'coloring book': 'color-by-number',
  'paint by numbers': 'color-by-number',
  maths: SUMS,
  math: SUMS,
  motorbike: 'moto-highway-rush',
  motorcycle: 'moto-highway-rush',
  pontoon: 'blackjack-21',
  parcheesi: 'ludo',
  pairs: 'memory-match',
  concentration: 'memory-match',
  'car park': 'parking-pro-xtreme',
  'colour sort': 'aqua-color-sort-craze',
  jewellery: 'gem-cascade diamond-haunters crystal-caves',
};

const SLIPS = {
  solitare: PATIENCE,
  soduku: 'sudoku',
  suduko: 'sudoku',
  chekers: 'checkers',
  chses: 'chess',
  mahjon: 'mahjong-solitaire',
  majong: 'mahjong-solitaire',
  minesweper: 'minesweeper',
  footbal: FOOTBALL,
  socer: FOOTBALL,
  baskteball: 'swipe-throw',
  parkign: 'parking-pro-xtreme',
  'spidr solitair': 'spider-solitaire',
  dungen: 'dungeon-delver',
  'rubix cube': 'rubik-cube',
  'buble shoter': 'bubble-burst-bash',
  carom: 'carrom',
  'spot the diffrence': 'spot-the-difference',
  '2 plyer': FOR_TWO,
  biliards: '8ball-pool-pro',
};

const PLURALS = {
  cars: CARS,
  bikes: 'moto-highway-rush',
  knives: 'knife-rush',
  words: WORDS,
  mazes: 'diamond-haunters dungeon-delver',
  robots: 'top-down-trigger',
  ghosts: 'diamond-haunters',
  stickers: 'pin-the-sticker',
  crosswords: 'word-wheel',
  'two players': FOR_TWO,
  penalties: 'goal-clash',
  'crazy 8s': 'crazy-eights',
  spaceships: 'star-defender',
  'times tables': 'math-sprint',
  marbles: 'slide-the-ball ball-collector-challenge',
};

const KINDS_OF_GAME = {
  'car games': CARS,
  'driving games': `${CARS} moto-highway-rush`,
  'shooting games': SHOOTERS,
  '2 player games': FOR_TWO,
  'games to play with a friend': FOR_TWO,
  'word games': WORDS,
  'card games': `${PATIENCE} crazy-eights hearts poker-squares blackjack-21`,
  'basketball games': 'swipe-throw',
  'gun games': SHOOTERS,
  'platform games': 'crystal-caves',
  'games for toddlers': 'pin-the-sticker color-by-number memory-match',
  'drawing games': 'color-by-number',
  'spelling games': WORDS,
  'running games': 'soccer-sprint crystal-caves',
  'dice games': 'ludo',
  'scary games': 'diamond-haunters dungeon-delver',
  'free online bike racing games': 'moto-highway-rush',
  '2 player football games': 'kick-heads finger-soccer-frenzy',
  'rpg games': 'dungeon-delver',
  '4 player games': 'ludo',
};

export function labelled(groups: Record<string, string>[]): [query: string, slugs: string[]][] {
  return groups.flatMap((group) =>
    Object.entries(group).map(([query, slugs]): [string, string[]] => [query, slugs.split(' ')]),
  );
}

export const QUERIES = labelled([NICKNAMES, BRITISH_AND_AMERICAN, SLIPS, PLURALS, KINDS_OF_GAME]);
