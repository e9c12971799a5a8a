import type { Bot } from '@playloft/engine/rules';
import { jamStepAt, type Move } from './rules';
import { scoreFor } from './score';
import { LANES, type State } from './state';

export const bot: Bot<State, Move> = ({ phase, level, clock, lag, tiles, isDown, jam }) => {
  if (phase === 'waiting') return { lane: 0, isDown: true };
  const now = clock - lag;
  const due = tiles.find(({ fate, at }) => fate === 'coming' && at <= now);
  if (due) return { lane: due.lane, isDown: !isDown[due.lane] };

  const idle = isDown.findIndex(
    (down, lane) => down && !tiles.some((tile) => tile.lane === lane && tile.fate === 'held'),
  );
  if (idle >= 0) return { lane: idle, isDown: false };

  const step = jamStepAt(level, now);
  const isOnBeat =
    step !== undefined &&
    step % 2 === 0 &&
    step !== jam.step &&
    now >= step * scoreFor(level).stepTicks - 1;
  return isOnBeat ? { lane: (jam.lane + 1) % LANES, isDown: true } : undefined;
};
