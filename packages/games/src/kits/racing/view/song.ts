/** The form and the drums of a racing tune. */
import type { Voice } from '@playloft/engine/stage';

/** Verse, verse, chorus, bridge and chorus, of eight bars each. */
export function song([verse, chorus, bridge]: readonly [string, string, string]): string {
  return [verse, verse, chorus, bridge, chorus].join(' ');
}

export const drums = (kick: string): Voice[] => [
  { instrument: 'kick', notes: kick, from: 0.3 },
  {
    instrument: 'snare',
    notes: '. . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . o x x',
    from: 0.3,
  },
  { instrument: 'hat', notes: 'o x' },
];
