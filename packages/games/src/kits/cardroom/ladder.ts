/** A ladder of tables, five to a venue. Each venue has its house rule, which a player may overrule. */
import {
  at,
  type MatchRules,
  type Option,
  type Rules,
  type Sitter,
  type Strength,
  STRENGTH_WORTH,
  sum,
} from '@playloft/engine/rules';
import { t } from '../messages';

const TABLES_A_VENUE = 5;

export interface Rung<Rival extends string> {
  name: string;
  /** In the order of play, from the seat after the player's. */
  rivals: readonly Rival[];
}

/** `table` leaves it to the venue in which the game is played. */
export type Ruling = 'table' | 'yes' | 'no';
export type Company = 'table' | 'hard';

export const venueOf = (level: number): number => Math.floor((level - 1) / TABLES_A_VENUE);

/** Whether a rule holds, which is the custom of one venue. */
export function holds(ruling: Ruling, level: number, venue: number): boolean {
  return ruling === 'table' ? venueOf(level) === venue : ruling === 'yes';
}

export function houseRule(label: string): Option<Ruling> {
  return {
    label,
    default: 'table',
    choices: [
      { value: 'table', label: t('House rule') },
      { value: 'yes', label: t('On', { context: 'a rule' }) },
      { value: 'no', label: t('Off', { context: 'a rule' }) },
    ],
  };
}

export function companyOption(): Option<Company> {
  return {
    label: t('Rivals'),
    default: 'table',
    choices: [
      { value: 'table', label: t('As they come') },
      { value: 'hard', label: t('All experts') },
    ],
  };
}

export function sittersAt<Rival extends string>(
  ladder: readonly Rung<Rival>[],
  strengths: Record<Rival, Strength>,
  { level, options }: { level: number; options: { rivals: Company } },
): Sitter[] {
  const { rivals } = at(ladder, level - 1);
  return [
    'person',
    ...rivals.map((rival) => (options.rivals === 'hard' ? 'hard' : strengths[rival])),
  ];
}

/** What a score against these sitters is multiplied by. */
export function worthOf(sitters: readonly Sitter[]): number {
  const worths = sitters.flatMap((sitter) => (sitter === 'person' ? [] : STRENGTH_WORTH[sitter]));
  return sum(worths) / worths.length;
}

/** For a game with a partner, or with one loser: sharing first place with a computer is a win. */
export function sharingWins<State, Seated extends State, Move, Cue, Options>(
  match: Pick<MatchRules<State>, 'places'>,
  rules: Rules<Seated, Move, Cue, Options>,
): Rules<Seated, Move, Cue, Options> {
  return {
    ...rules,
    status(state) {
      const status = rules.status(state);
      const isAhead = status.phase === 'drawn' && match.places(state)?.some((place) => place > 1);
      return isAhead ? { ...status, phase: 'won' } : status;
    },
  };
}
