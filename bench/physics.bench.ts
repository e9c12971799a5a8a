/** A tick of a pyramid of 210 boxes that is never let sleep. */
import { step, wake } from '@playloft/engine/physics';
import { pyramid } from '@playloft/engine/testing';
import { type Figure, median, timeMs } from './figures';

const TICKS = 600;
const MOST_MS = 2;

async function medianTickMs(rows: number): Promise<number> {
  const space = pyramid(rows);
  const times: number[] = [];
  for (let tick = 0; tick < TICKS; tick += 1) {
    for (const body of space.bodies) wake(space, body);
    times.push(await timeMs(() => step(space)));
  }
  return median(times);
}

export default async function physics(): Promise<Figure[]> {
  const value = await medianTickMs(20);
  return [
    {
      measure: 'A tick of 210 stacked boxes',
      value,
      unit: 'ms',
      baseline: { name: '21 boxes', value: await medianTickMs(6) },
      target: { text: `${MOST_MS} ms or less`, met: value <= MOST_MS },
    },
  ];
}
