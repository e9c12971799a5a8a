import { at } from '@playloft/engine/rules';
import type { Figure, State, Track } from './state';
import { cutsOff, linesAt, skated, waysOn } from './tracks';

const SEARCH_STEPS = 4000;

/** The ways on from a post that would cut a line off. */
export function trapsAt(tracks: readonly Track[], post: number): number {
  return waysOn(tracks, post).filter((to) => cutsOff(tracks, post, to)).length;
}

/** A figure's grade: the traps that its stroke has to pass by. */
export function trapsIn({ tracks: drawn, answer }: Figure): number {
  let [tracks, traps] = [drawn, 0];
  for (const [step, to] of answer.slice(1).entries()) {
    traps += trapsAt(tracks, at(answer, step));
    tracks = skated(tracks, at(answer, step), to);
  }
  return traps;
}

/** A post from which the figure can still be finished. Nothing if there is none, or none is found in time. */
export function nextPost({ tracks, stroke, answer }: State): number | undefined {
  if (stroke.every((post, step) => post === answer[step])) return answer[stroke.length];
  let steps = 0;

  function finishesBy(before: readonly Track[], from: number, to: number): boolean {
    if ((steps += 1) > SEARCH_STEPS || cutsOff(before, from, to)) return false;
    const after = skated(before, from, to);
    return (
      after.every(({ left }) => left === 0) ||
      waysOn(after, to).some((next) => finishesBy(after, to, next))
    );
  }

  const here = at(stroke, stroke.length - 1);
  const odd = [...new Set(answer)].filter(
    (post) => post !== here && linesAt(tracks, post) % 2 === 1,
  );
  return odd.length > 1
    ? undefined
    : waysOn(tracks, here).find((to) => finishesBy(tracks, here, to));
}
