/** The errands of a run. Each that is done raises the multiplier, and the next is longer. */
import type { Rng } from '@playloft/engine/rules';

const SIZES = { coins: 25, jumps: 3, slides: 2, roofs: 40, gifts: 1 };
export type Task = keyof typeof SIZES;
const TASKS: readonly Task[] = ['coins', 'jumps', 'slides', 'roofs', 'gifts'];

export interface Errand {
  task: Task;
  done: number;
  goal: number;
}

export function nextErrand(rng: Rng, finished: number, last?: Task): Errand {
  const task = last ? rng.pick(TASKS.filter((other) => other !== last)) : 'coins';
  return { task, done: 0, goal: Math.floor(SIZES[task] * (1 + finished / 5)) };
}
