/** The tally of a shoot-out: five kicks each, ended early once decided, then sudden death. */
export const KICKS_EACH = 5;

export type Side = 'home' | 'away';

/** For each kick so far, whether it was scored. The player is at home, and kicks first. */
export type Tally = Record<Side, boolean[]>;

export function goalsOf(kicks: readonly boolean[]): number {
  return kicks.filter(Boolean).length;
}

export function opponentOf(side: Side): Side {
  return side === 'home' ? 'away' : 'home';
}

export function nextTaker({ home, away }: Tally): Side {
  return home.length > away.length ? 'away' : 'home';
}

export function winnerOf({ home, away }: Tally): Side | undefined {
  const kicksEach = Math.max(KICKS_EACH, home.length);
  const bestFor = (kicks: boolean[]): number => goalsOf(kicks) + kicksEach - kicks.length;
  if (goalsOf(home) > bestFor(away)) return 'home';
  return goalsOf(away) > bestFor(home) ? 'away' : undefined;
}
