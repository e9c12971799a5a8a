/** Computer players, and the three strengths in which every game offers them. */
import { t } from '../messages';
import type { Option } from './meta';
import type { Rng } from './rng';

export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** It is given only what its seat sees, so it cannot peek. It must not change that. */
export type Opponent<Seen = unknown, Move = unknown> = {
  // Method syntax lets a typed opponent stand where any game's is expected.
  choose(seen: Seen, strength: Strength, rng: Rng): Move;
}['choose'];

/** What a score is multiplied by. */
export const STRENGTH_WORTH: Record<Strength, number> = { easy: 1, medium: 2, hard: 3 };

export function strengthOption(label: string): Option<Strength> {
  return {
    label,
    default: 'easy',
    ladder: 'rival',
    choices: [
      { value: 'easy', label: t('Easy') },
      { value: 'medium', label: t('Medium') },
      { value: 'hard', label: t('Hard') },
    ],
  };
}

/** The choice of who takes the other seat of a game for two. */
export function opponentOption(): Option<Strength | 'friend'> {
  const option = strengthOption(t('Opponent'));
  const friend = { value: 'friend', label: t('Two players'), local: true } as const;
  return { ...option, choices: [...option.choices, friend] };
}
