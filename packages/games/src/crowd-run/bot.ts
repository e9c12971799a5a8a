/** Takes the line that leaves the most, allowing for a hand that is a little out. */
import { type Bot, maxBy, sum } from '@playloft/engine/rules';
import { onRoad } from './crowd';
import { LINES } from './road';
import { countAfter, metresOf, PACE, takenBy } from './rows';
import { CLUB_TICKS, type Move, type State } from './rules';

const THINK_TICKS = 6;

function worthOf(
  { rows, row: index, x, ticks, mustered, clubZ, fightTicks }: State,
  line: number,
): number {
  const row = rows[index];
  const z = onRoad(line, mustered);
  const due = ticks + Math.ceil((metresOf(index) - x) / PACE);
  if (!row) return fightTicks % CLUB_TICKS >= 25 ? Math.min(4, Math.abs(z - clubZ)) : 0;
  if (row.kind === 'goblins') return 0;
  if (row.kind === 'gates')
    return sum(
      [-0.12, 0, 0.12].map((slip) => countAfter(row, due, mustered, onRoad(z + slip, mustered))),
    );
  return -takenBy(row, due, mustered, z);
}

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % THINK_TICKS > 0) return undefined;
  const now = state.target / 10;
  const line = maxBy([now, ...LINES], (z) => worthOf(state, z) - Math.abs(z - now) / 100) ?? now;
  return line === now && state.hasBegun ? undefined : { x: Math.round(line * 10) };
};
