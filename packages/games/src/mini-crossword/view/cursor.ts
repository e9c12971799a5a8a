/** The square and the word that she is at. */
import { at, cellBeyond, type Offset } from '@playloft/engine/rules';
import type { Stage } from '@playloft/engine/stage';
import { BLOCK, type Entry, type Puzzle } from '../puzzle';
import { type Move, type State, writing } from '../rules';

export interface Cursor {
  cell: number;
  entry: Entry;
  isPencil: boolean;
  goTo(entry: Entry): void;
  /** Choosing the same square again turns the corner. */
  choose(cell: number): void;
  step(offset: Offset): void;
  nextClue(this: void): void;
  /** A letter, `backspace` or `pencil`. */
  type(key: string): void;
}

export function createCursor(stage: Stage<State, Move>, { entries, size }: Puzzle): Cursor {
  const isBlank = (cell: number): boolean => stage.state.letters[cell] === '';
  const along = (by: number): number | undefined =>
    cursor.entry.cells[cursor.entry.cells.indexOf(cursor.cell) + by];

  const first = entries.find(({ cells }) => cells.some(isBlank)) ?? at(entries, 0);

  const cursor: Cursor = {
    cell: first.cells.find(isBlank) ?? at(first.cells, 0),
    entry: first,
    isPencil: false,
    goTo(entry) {
      [cursor.entry, cursor.cell] = [entry, entry.cells.find(isBlank) ?? at(entry.cells, 0)];
      stage.announce(entry.clue);
    },
    choose(cell) {
      const crossing = entries.filter(({ cells }) => cells.includes(cell));
      const isAcross = cursor.entry.isAcross !== (cell === cursor.cell);
      const entry = crossing.find((one) => one.isAcross === isAcross) ?? at(crossing, 0);
      if (entry !== cursor.entry) cursor.goTo(entry);
      cursor.cell = cell;
    },
    step(offset) {
      const onward = (from: number): number | undefined =>
        cellBeyond({ columns: size, rows: size }, from, offset);
      let cell = onward(cursor.cell);
      while (cell !== undefined && stage.state.letters[cell] === BLOCK) cell = onward(cell);
      if (cell !== undefined) cursor.choose(cell);
    },
    nextClue() {
      const place = entries.indexOf(cursor.entry) + 1;
      const later = [...entries.slice(place), ...entries.slice(0, place)];
      cursor.goTo(later.find(({ cells }) => cells.some(isBlank)) ?? at(later, 0));
    },
    type(key) {
      if (key === 'pencil') {
        cursor.isPencil = !cursor.isPencil;
      } else if (key === 'backspace') {
        if (isBlank(cursor.cell)) cursor.cell = along(-1) ?? cursor.cell;
        stage.play(writing(stage.state, cursor.cell, ''));
      } else {
        stage.play(writing(stage.state, cursor.cell, key, cursor.isPencil));
        const next = along(1);
        if (next === undefined) cursor.nextClue();
        else cursor.cell = next;
      }
    },
  };
  return cursor;
}
