/** A figure is made by skating it, so it can always be skated. */
import {
  at,
  clone,
  flood,
  maxBy,
  range,
  type Rng,
  sum,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { hexagonOf } from '../kits/puzzles/hexagon';
import type { State, Track } from './state';

export const LEVEL_COUNT = 24;
export const ONE_WAY_FROM = 6;
export const DOUBLES_FROM = 11;

const WALKS_TRIED = 30;
const SEARCH_STEPS = 20_000;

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

function walk(posts: readonly Vec[], level: number, rng: Rng): Pick<State, 'tracks' | 'answer'> {
  const tracks: Track[] = [];
  const answer = [rng.int(0, posts.length - 1)];
  while (answer.length < 7 + 1.5 * level) {
    const from = at(answer, answer.length - 1);
    const mayDouble = level >= DOUBLES_FROM && rng.chance(0.2);
    const isFree = (to: number): boolean => {
      const track = trackBetween(tracks, from, to);
      return !track || (mayDouble && track.times === 1 && !track.isOneWay && to !== answer.at(-2));
    };
    const onward = range(posts.length).filter(
      (to) => to !== from && vec.distance(at(posts, from), at(posts, to)) < 1.1 && isFree(to),
    );
    if (onward.length === 0) break;
    // Crossing its own path is what makes a figure a puzzle.
    const to = rng.weighted(onward, (post) => (answer.includes(post) ? 2 : 1));
    const track = trackBetween(tracks, from, to);
    if (track) Object.assign(track, { times: 2, left: 2 });
    else
      tracks.push({
        ends: [from, to],
        isOneWay: level >= ONE_WAY_FROM && rng.chance(0.08 + level / 120),
        times: 1,
        left: 1,
      });
    answer.push(to);
  }
  return { tracks, answer };
}

export function figureFor(level: number, rng: Rng): Pick<State, 'posts' | 'tracks' | 'answer'> {
  const posts = hexagonOf(level < 3 ? 1 : 2);
  const walks = range(WALKS_TRIED).map(() => walk(posts, level, rng));
  return { posts, ...(maxBy(walks, ({ answer }) => answer.length) ?? at(walks, 0)) };
}

export function waysOn(tracks: readonly Track[], from: number): number[] {
  return tracks.flatMap((track) =>
    track.ends.includes(from) && isOpen(track, from) ? sum(track.ends) - from : [],
  );
}

/** A post from which the figure can still be finished. Nothing if there is none, or none is found in time. */
export function nextPost({ tracks: drawn, stroke, answer }: State): number | undefined {
  if (stroke.every((post, step) => post === answer[step])) return answer[stroke.length];
  const tracks = clone(drawn);
  let steps = 0;
  function finishesBy(from: number, to: number): boolean {
    const track = trackBetween(tracks, from, to);
    if (!track || (steps += 1) > SEARCH_STEPS) return false;
    track.left -= 1;
    const reached = flood(to, (post) => waysOn(tracks, post));
    const unskated = tracks.filter(({ left }) => left > 0);
    const isDone =
      unskated.length === 0 ||
      (unskated.every(({ ends }) => reached.includes(ends[0])) &&
        waysOn(tracks, to).some((next) => finishesBy(to, next)));
    track.left += 1;
    return isDone;
  }
  const here = at(stroke, stroke.length - 1);
  const odd = [...new Set(answer)].filter(
    (post) =>
      post !== here &&
      sum(tracks.map(({ ends, left }) => (ends.includes(post) ? left : 0))) % 2 === 1,
  );
  return odd.length > 1 ? undefined : waysOn(tracks, here).find((to) => finishesBy(here, to));
}
