import { flood, sum } from '@playloft/engine/rules';
import type { Track } from './state';

export function trackBetween(
  tracks: readonly Track[],
  from: number,
  to: number,
): Track | undefined {
  return tracks.find(({ ends }) => ends.includes(from) && ends.includes(to) && from !== to);
}

export function isOpen(track: Track | undefined, from: number): track is Track {
  return !!track && track.left > 0 && (!track.isOneWay || track.ends[0] === from);
}

export function waysOn(tracks: readonly Track[], from: number): number[] {
  return tracks.flatMap((track) =>
    track.ends.includes(from) && isOpen(track, from) ? sum(track.ends) - from : [],
  );
}

/** The lines still to be skated at a post, where a double one is two. */
export function linesAt(tracks: readonly Track[], post: number): number {
  return sum(tracks.map(({ ends, left }) => (ends.includes(post) ? left : 0)));
}

/** Whether, after this step, some line could no longer be reached. */
export function cutsOff(tracks: readonly Track[], from: number, to: number): boolean {
  const after = skated(tracks, from, to);
  const reached = flood(to, (post) => waysOn(after, post));
  return after.some(({ ends, left }) => left > 0 && !reached.includes(ends[0]));
}

export function skated(tracks: readonly Track[], from: number, to: number): Track[] {
  const taken = trackBetween(tracks, from, to);
  return tracks.map((track) => (track === taken ? { ...track, left: track.left - 1 } : track));
}
