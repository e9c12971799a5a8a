import { expect, it } from 'vitest';
import { admits, openSeries, phaseOf, pointsFor, tickSeries } from './series';

function played(rounds: number[][]) {
  const series = openSeries(2, { people: 1, goal: 2, mostRounds: 4, countdownTicks: 1 });
  admits(series, 0, false);
  while (phaseOf(series) === 'running')
    tickSeries(series, { play: () => rounds[series.round], setUpNext() {}, cue() {} });
  return [phaseOf(series), series.round + 1];
}

it('gives a point for each seat beaten, and the same to those that tie', () => {
  expect(pointsFor([7, 2, 7, 5])).toEqual([2, 0, 2, 1]);
});

it('ends when one seat leads alone at the goal, or when the rounds run out', () => {
  const [won, lost, tied] = [
    [1, 0],
    [0, 1],
    [1, 1],
  ];
  expect(played([won, won])).toEqual(['won', 2]);
  expect(played([tied, tied, lost])).toEqual(['lost', 3]);
  expect(played([tied, tied, tied, tied])).toEqual(['drawn', 4]);
});

it('refuses a move for a computer’s seat', () => {
  const series = openSeries(3, { people: 2, mostRounds: 1, countdownTicks: 1 });
  expect([admits(series, 2, true), series.part]).toEqual([false, 'ready']);
  expect([admits(series, 1, true), series.part]).toEqual([true, 'countdown']);
});
