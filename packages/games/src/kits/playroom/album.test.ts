import { createRun, moves, saved } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { albumOf } from './album';

const { rules } = albumOf({
  work: saved.fields({ marks: saved.int(0, 999) }),
  edit: moves.fields({ isNew: moves.flag() }),
  first: () => [{ marks: 0 }],
  growth: { blank: () => ({ marks: 100 }), most: 2 },
  apply: (work) => (work.marks += 1) > 0,
  continues: ({ isNew }) => !isNew,
  describe: () => '',
});
const started = () => createRun(rules, { seed: 1, level: 1, options: {} });

it('undoes a whole stroke at once', () => {
  const run = started();
  for (const isNew of [true, true, false, false]) run.play({ edit: { isNew } });
  run.play({ do: 'undo' });
  expect(run.state.works).toEqual([{ marks: 1 }]);
});

it('brings back a work that was thrown away, and then its earlier steps', () => {
  const run = started();
  const script = [
    { edit: { isNew: true } },
    { do: 'add' },
    { open: 0 },
    { do: 'remove' },
    { do: 'undo' },
    { do: 'undo' },
  ] as const;
  expect(script.every((move) => run.play(move))).toBe(true);
  expect(run.state.works).toEqual([{ marks: 0 }, { marks: 100 }]);
});

it('keeps one work at least, and no more than its limit', () => {
  const run = started();
  expect((['remove', 'add', 'add'] as const).map((deed) => run.play({ do: deed }))).toEqual([
    false,
    true,
    false,
  ]);
});

it('brings back a work that was thrown away, though the gallery is full again', () => {
  const run = started();
  for (const deed of ['add', 'remove', 'add', 'undo'] as const) run.play({ do: deed });
  expect(run.state.works).toHaveLength(3);
});
