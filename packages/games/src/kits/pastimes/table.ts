/** A friendly match of turns between a person and one rival, or two people. */
import { at, type Setup, type Sitter, type Strength, STRENGTH_WORTH } from '@playloft/engine/rules';

export interface RivalOptions {
  opponent: Strength | 'friend';
}

export function sittersOf({ options }: Setup<RivalOptions>): Sitter[] {
  return ['person', options.opponent === 'friend' ? 'person' : options.opponent];
}

/** What a score is multiplied by. */
export function worthOf(sitters: readonly Sitter[]): number {
  const rival = at(sitters, 1);
  return rival === 'person' ? 1 : STRENGTH_WORTH[rival];
}
