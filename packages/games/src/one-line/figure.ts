/** A figure is made by skating it, so it can always be skated. Odd levels are pictures, and even ones patterns. */
import { at, flood, maxBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { graded } from '../kits/puzzles/grading';
import { hexagonOf } from '../kits/puzzles/hexagon';
import { edgesOf, patchesOf, PICTURES, postsOf } from './pictures';
import { trapsIn } from './solver';
import type { Figure, Track } from './state';
import { cutsOff, linesAt, skated, trackBetween, waysOn } from './tracks';

export const LEVEL_COUNT = 2 * PICTURES.length;
export const ONE_WAY_FROM = 7;
export const DOUBLES_FROM = 14;
const WALKS_TRIED = 8;
const FIGURES_WEIGHED = 5;

export function pictureAt(level: number): number | undefined {
  return level % 2 === 1 ? (level - 1) / 2 : undefined;
}

function drawsArrow(level: number, rng: Rng): boolean {
  return level >= ONE_WAY_FROM && rng.chance(0.08 + level / 150);
}

function walk(posts: Vec[], level: number, rng: Rng): Figure {
  const tracks: Track[] = [];
  const answer = [rng.int(0, posts.length - 1)];
  while (answer.length < 7 + level) {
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
    else tracks.push({ ends: [from, to], isOneWay: drawsArrow(level, rng), times: 1, left: 1 });
    answer.push(to);
  }
  return { posts, tracks, answer };
}

function patternFor(level: number, rng: Rng): Figure {
  const posts = hexagonOf(level < 4 ? 1 : 2);
  const walks = range(WALKS_TRIED).map(() => walk(posts, level, rng));
  return maxBy(walks, ({ answer }) => answer.length) ?? at(walks, 0);
}

/** Doubles the lines between pairs of odd posts until a stroke's two ends, at most, are left. It returns those. */
function evenOut(tracks: Track[], posts: readonly number[], rng: Rng): number[] {
  for (;;) {
    const odd = posts.filter((post) => linesAt(tracks, post) % 2 === 1);
    if (odd.length <= 2) return odd;
    const nearestFirst = flood(rng.pick(odd), (post) => waysOn(tracks, post));
    let post = nearestFirst.slice(1).find((one) => odd.includes(one)) ?? 0;
    while (post !== nearestFirst[0]) {
      const ways = waysOn(tracks, post);
      const back = nearestFirst.find((one) => ways.includes(one)) ?? 0;
      const track = trackBetween(tracks, post, back);
      if (track) track.left = track.times = 3 - track.times;
      post = back;
    }
  }
}

function pictureFor(picture: number, level: number, rng: Rng): Figure {
  const patches = patchesOf(picture);
  // The posts are numbered afresh, so that one run's moves fit no other.
  const posts = rng.shuffled(postsOf(patches));
  const tracks = edgesOf(patches, posts).map((ends): Track => ({
    ends,
    isOneWay: false,
    times: 1,
    left: 1,
  }));
  const ends = evenOut(tracks, range(posts.length), rng);
  const answer = [rng.pick(ends.length > 0 ? ends : range(posts.length))];
  for (let left = tracks; left.some((track) => track.left > 0);) {
    const from = at(answer, answer.length - 1);
    const to = rng.shuffled(waysOn(left, from)).find((post) => !cutsOff(left, from, post)) ?? 0;
    left = skated(left, from, to);
    answer.push(to);
  }
  for (const [step, to] of answer.slice(1).entries()) {
    const track = trackBetween(tracks, at(answer, step), to);
    if (track?.times === 1 && drawsArrow(level, rng))
      Object.assign(track, { ends: [at(answer, step), to], isOneWay: true });
  }
  return { posts, tracks, answer };
}

export function figureFor(level: number, rng: Rng): Figure {
  const picture = pictureAt(level);
  return graded({
    make: () => (picture === undefined ? patternFor(level, rng) : pictureFor(picture, level, rng)),
    gradeOf: trapsIn,
    wanted: level / 4,
    tries: FIGURES_WEIGHED,
  });
}
