/** The draw of a cup, and the ground on which each of its rounds is played. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';
import { TEAMS } from './teams';

export const ROUNDS = [t('Quarter-final'), t('Semi-final'), t('Final')];
export const CUPS = ['bronze', 'silver', 'gold'];

export type Weather = 'fair' | 'wind' | 'snow' | 'rain';

const WEATHER: readonly (readonly Weather[])[] = [
  ['fair', 'wind', 'rain'],
  ['wind', 'snow', 'rain'],
  ['snow', 'wind', 'rain'],
];

export interface Entry {
  team: number;
  /** In this round's tie. */
  goals: number;
}

/** Each round's entries, in which neighbours meet. The player is the first of every round. */
export type Bracket = Entry[][];

export function weatherOf({ cup, round }: { cup: number; round: number }): Weather {
  return at(at(WEATHER, cup), round);
}

function playOff(pair: Entry[], rng: Rng): number {
  const [winner, goals] = [rng.int(0, 1), rng.int(3, 5)];
  at(pair, winner).goals = goals;
  at(pair, 1 - winner).goals = goals - rng.int(1, 2);
  return at(pair, winner).team;
}

/** The other ties are settled at once, and shown as their rounds come. */
export function drawCup(player: number, rng: Rng): Bracket {
  const others = range(TEAMS.length).filter((team) => team !== player);
  let teams = [player, ...rng.shuffled(others)];
  return ROUNDS.map(() => {
    const entries = teams.map((team) => ({ team, goals: 0 }));
    teams = range(entries.length / 2).map((tie) =>
      tie === 0 ? player : playOff(entries.slice(2 * tie, 2 * tie + 2), rng),
    );
    return entries;
  });
}
