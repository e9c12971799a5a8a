import type { Sitter } from '@playloft/engine/rules';

/** In a run, seat 0 is the player's, and seat 1 a friend's or the computer's. */
export function sittersAtTable({ opponent }: { opponent: string }): Sitter[] {
  return ['person', opponent === 'friend' ? 'person' : 'hard'];
}
