import {
  at,
  clamp,
  range,
  type Rules,
  type Seated,
  type Strength,
  STRENGTHS,
  tableRules,
} from '@playloft/engine/rules';
import { match } from './match';
import { opponent } from './opponent';
import type { Cue, Options, Order, War } from './state';

export type State = Seated<War>;

/** Each chain of six islands goes from two crews to more, and the crews sharpen from chain to chain. */
function rivalsOn(level: number): Strength[] {
  const count = Math.min(5, 1 + Math.floor(((level - 1) % 6) / 2) + Math.floor((level - 1) / 10));
  return range(count).map((rival) =>
    at(STRENGTHS, clamp(Math.floor((level - 1 + 2 * (count - 1 - rival)) / 11), 0, 2)),
  );
}

const table = tableRules(match, {
  sitters: ({ level }) => ['person', ...rivalsOn(level)],
  opponent,
  thinkingTicks: () => 10,
  score(war) {
    const win =
      match.places(war)?.[0] === 1
        ? 500 + 40 * Math.max(0, 20 - Math.floor(war.turns / war.seats))
        : 0;
    return Math.round((20 * war.widest + win) * (1 + war.level / 15));
  },
});

/** She need not watch the others fight on without her. */
export const rules: Rules<State, Order, Cue, Options> = {
  ...table,
  status: (war) =>
    war.fallen.includes(0) ? { ...table.status(war), phase: 'lost' } : table.status(war),
};
