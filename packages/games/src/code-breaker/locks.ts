import { at, minBy, range } from '@playloft/engine/rules';
import type { Code, Marks, State, Try } from './state';

export interface Lock {
  slots: number;
  gems: number;
  hasRepeats: boolean;
  tries: number;
}

function lock(slots: number, gems: number, hasRepeats: boolean, tries = 10): Lock {
  return { slots, gems, hasRepeats, tries };
}

/** In order of the tries that the hints need, on average over every code. */
export const LOCKS: readonly Lock[] = [
  lock(3, 4, false),
  lock(3, 5, false),
  lock(3, 4, true),
  lock(4, 4, true),
  lock(4, 5, false),
  lock(5, 4, true),
  lock(4, 5, true),
  lock(3, 6, true),
  lock(4, 6, false),
  lock(4, 7, false),
  lock(5, 5, true),
  lock(4, 6, true),
  lock(4, 6, true, 8),
  lock(5, 6, false),
  lock(4, 7, true),
  lock(4, 7, true, 8),
  lock(5, 6, true),
  lock(5, 7, false),
  lock(5, 7, true),
  lock(5, 7, true, 8),
];
export const SAFES = 2;

export function lockOf({ level }: Pick<State, 'level'>): Lock {
  return at(LOCKS, level - 1);
}

export function codesOf({ slots, gems, hasRepeats }: Lock): Code[] {
  return range(slots).reduce<Code[]>(
    (starts) =>
      starts.flatMap((start) =>
        range(gems).flatMap((gem) => (hasRepeats || !start.includes(gem) ? [[...start, gem]] : [])),
      ),
    [[]],
  );
}

export function marksFor(code: Code, secret: Code): Marks {
  let [right, misplaced, taken] = [0, 0, 0];
  for (let slot = 0; slot < code.length; slot += 1) {
    if (code[slot] === secret[slot]) {
      right += 1;
      continue;
    }
    const other = secret.findIndex(
      (gem, place) => gem === code[slot] && gem !== code[place] && !(taken & (1 << place)),
    );
    if (other < 0) continue;
    misplaced += 1;
    taken |= 1 << other;
  }
  return { right, misplaced };
}

export function fits(secret: Code, tried: Try): boolean {
  const { right, misplaced } = marksFor(tried.code, secret);
  return right === tried.right && misplaced === tried.misplaced;
}

/** The try whose worst answer leaves the fewest suspects, and among equals one that could be right. */
export function sharpestOf(choices: readonly Code[], suspects: readonly Code[]): Code | undefined {
  return minBy(choices, (code) => {
    const left = new Uint16Array(36);
    for (const secret of suspects) {
      const { right, misplaced } = marksFor(code, secret);
      left[6 * right + misplaced] = at(left, 6 * right + misplaced) + 1;
    }
    return 2 * Math.max(...left) - at(left, 6 * code.length);
  });
}

const CHOICES_WEIGHED = 24;

/** The sharpest of a few of the suspects themselves. */
export function tryAmong(suspects: readonly Code[]): Code {
  const stride = Math.ceil(suspects.length / CHOICES_WEIGHED);
  const choices = suspects.filter((_, index) => index % stride === 0);
  return sharpestOf(choices, suspects) ?? [];
}

/** One that agrees with every answer so far, and how many do. */
export function adviceFor(state: State): { code: Code; suspects: number } {
  const suspects = codesOf(lockOf(state)).filter((code) =>
    state.tries.every((tried) => fits(code, tried)),
  );
  return { code: tryAmong(suspects), suspects: suspects.length };
}
