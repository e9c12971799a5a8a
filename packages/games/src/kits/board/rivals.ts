/** The three rivals of a board game, and a run against one of them. */
import {
  type MatchRules,
  type Opponent,
  type Option,
  range,
  type Rules,
  type Seated,
  type Sitter,
  type Strength,
  STRENGTH_WORTH,
  STRENGTHS,
  tableRules,
} from '@playloft/engine/rules';
import { t } from '../messages';
import { type Open, type Position, sideAt } from './open-match';

export type Rivals = Record<Strength, { name: string; animal: string }>;
export type RivalOptions = { opponent: Strength | 'friend'; starter: 'you' | 'rival' };

const TRAITS: Record<Strength, string> = {
  easy: t('Still learning'),
  medium: t('Knows the tricks'),
  hard: t('Club champion'),
};
const THINKING_TICKS = 42;
const POINTS = { win: 500, draw: 200 };

export function rivalOptions(rivals: Rivals): {
  [Name in keyof RivalOptions]: Option<RivalOptions[Name]>;
} {
  const choices = STRENGTHS.map((value) => ({
    value,
    label: rivals[value].name,
    trait: TRAITS[value],
  }));
  const friend = { label: t('A friend'), trait: t('On this device'), local: true } as const;
  return {
    opponent: {
      label: t('Rival'),
      default: 'easy',
      ladder: 'rival',
      choices: [...choices, { value: 'friend', ...friend }],
    },
    starter: {
      label: t('Who starts'),
      default: 'you',
      choices: [
        { value: 'you', label: t('You') },
        { value: 'rival', label: t('Your rival') },
      ],
    },
  };
}

/** For a game with secrets, which two people at one device would see. */
export function computerOption(rivals: Rivals): Option<RivalOptions['opponent']> {
  const { opponent } = rivalOptions(rivals);
  return { ...opponent, choices: opponent.choices.filter(({ local }) => !local) };
}

export const SEATS = { two: 2, three: 3, four: 4, six: 6 };

export type Players = 'two' | 'three' | 'four';

export const PLAYERS_OPTION: Option<Players> = {
  label: t('Players'),
  default: 'two',
  choices: [
    { value: 'two', label: t('Two') },
    { value: 'three', label: t('Three') },
    { value: 'four', label: t('Four') },
  ],
};

interface Contest<Kind extends Position, Move, Options> {
  opponent: Opponent<Open<Kind>, Move>;
  /** What a side has to show, besides the result. */
  points(position: Kind, side: number): number;
  seats?(options: Options): number;
  /** Where that is not simply the one chosen. */
  rivalIn?(options: Options): RivalOptions['opponent'];
  /** A move cannot be taken back. */
  hasSecrets?: boolean;
  /** Where the last move takes long to show. */
  thinkingTicks?(position: Kind): number;
}

export function rivalRules<
  Kind extends Position,
  Move,
  Cue,
  Options extends Pick<RivalOptions, 'opponent'>,
>(
  match: MatchRules<Open<Kind>, Move, Open<Kind>, Cue, Options>,
  contest: Contest<Kind, Move, Options>,
): Rules<Seated<Open<Kind>>, Move, Cue, Options> {
  return tableRules(match, {
    opponent: contest.opponent,
    sitters({ options }) {
      const rival = contest.rivalIn?.(options) ?? options.opponent;
      const seats = range(contest.seats?.(options) ?? 2);
      return seats.map((seat): Sitter => (seat === 0 || rival === 'friend' ? 'person' : rival));
    },
    thinkingTicks: ({ position }) => contest.thinkingTicks?.(position) ?? THINKING_TICKS,
    undoable: contest.hasSecrets ? undefined : () => true,
    score(state) {
      const [, rival = 'person'] = state.sitters;
      const [own, ...others] = match.places(state) ?? [];
      const prize = own === 1 ? POINTS[others.includes(1) ? 'draw' : 'win'] : 0;
      const points = contest.points(state.position, sideAt(state, 0)) + prize;
      return points * (rival === 'person' ? 1 : STRENGTH_WORTH[rival]);
    },
  });
}
