import { type Achievements, at, type Option } from '@playloft/engine/rules';
import { t } from '../messages';

/** How a puzzle was solved. What a slip is depends on the game. */
export interface Solved {
  kind: 'solved';
  slips: number;
}

/** For a first win, a faultless win on a middle level, and a win on one of the last. */
export function featsNamed([first, faultless, last]: readonly [
  string,
  string,
  string,
]): Achievements<Solved> {
  return [
    { id: 'first', name: first, description: t('Solve a puzzle.'), won: true },
    {
      id: 'faultless',
      name: faultless,
      description: t('Earn three stars on level 8 or a later one.'),
      cue: { kind: 'solved', slips: 0 },
      leastLevel: 8,
    },
    {
      id: 'master',
      name: last,
      description: t('Solve level 16 or a later one.'),
      won: true,
      leastLevel: 16,
    },
  ];
}

/** Three looks, by value and label. Those feats open the second and the third. */
export function looksNamed(label: string, looks: Record<string, string>): Option {
  const choices = Object.entries(looks).map(([value, name], place) => ({
    value,
    label: name,
    earnedBy: [undefined, 'faultless', 'master'][place],
  }));
  return { label, choices, default: at(choices, 0).value };
}
