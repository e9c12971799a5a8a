/** A small catalogue whose scores a test chooses, so that it does not depend on the real games. */
import {
  type Meta,
  moves,
  range,
  type Recording,
  type Rules,
  verify,
  witnessOf,
} from '@playloft/engine/rules';
import type { Arcade } from '../platform/arcade';

/** The clock runs until the player names her score. An unlucky 13 is illegal. */
const nameYourScore: Rules<{ score: number | null }, { score: number }> = {
  version: 1,
  move: moves.fields({ score: moves.int(0, 1_000_000) }),
  start: () => ({ score: null }),
  play(state, { score }) {
    if (score === 13) return false;
    state.score = score;
    return true;
  },
  status: ({ score }) =>
    score === null ? { phase: 'running', score: 0 } : { phase: score ? 'won' : 'lost', score },
};

export function runScoring(score: number, ticks = 0): Recording {
  return { ticks, log: [[ticks, { score }]] };
}

const OPPONENT = {
  label: 'Opponent',
  default: 'computer',
  choices: [
    { value: 'computer', label: 'Computer' },
    { value: 'friend', label: 'A friend', local: true },
  ],
} as const;

const GAMES: (Pick<Meta, 'slug' | 'name' | 'categories'> & Partial<Meta>)[] = [
  {
    slug: 'parking-pro-xtreme',
    name: 'Parking Pro Xtreme',
    categories: ['Racing'],
    levels: range(10).map(String),
  },
  { slug: '8ball-pool-pro', name: '8Ball Pool Pro', categories: ['Sports'] },
  { slug: 'block-burst', name: 'Block Burst', categories: ['Puzzle', 'Casual'] },
  { slug: 'chess', name: 'Chess', categories: ['Board'], options: { opponent: OPPONENT } },
  { slug: 'goal-clash', name: 'Goal Clash', categories: ['Sports'], aliases: ['goalclash'] },
  { slug: 'pin-the-sticker', name: 'Pin the Sticker', categories: ['Kids Games'], coins: false },
  { slug: 'lucky-wheel', name: 'Lucky Wheel', categories: ['Casino', 'Kids Games'] },
];

export const TEST_METAS: Meta[] = GAMES.map((game, shelf) => ({
  color: '#336699',
  shelf,
  coins: true,
  description: `All about ${game.name}.`,
  help: ['Name your score.'],
  controls: { touch: 'Tap', mouse: 'Click', keyboard: 'Type' },
  options: {},
  fairness: { retries: true },
  ...game,
}));

/** Raising `version` is a deploy that changes every game's rules. */
export function testArcade(metas = TEST_METAS): Arcade & { version: number } {
  return {
    metas,
    version: 1,
    async rulesVersion() {
      return this.version;
    },
    async replay({ slug, setup, recording }) {
      const witness = witnessOf(metas.find((meta) => meta.slug === slug)?.achievements ?? []);
      const verdict = verify(nameYourScore, setup, recording, { witness });
      return verdict.ok ? { ...verdict, feats: witness.featsOf(setup, verdict) } : verdict;
    },
    close: async () => {},
  };
}
