/** The tiles that she has set out, and has not yet played. */
import { at, cellBeyond, type Offset } from '@playloft/engine/rules';
import { type AtTable, centreOf, sounds, type Stage, wholeOf } from '@playloft/engine/stage';
import { ACROSS, BLANK, DOWN, type Fault, MIDDLE, POND, read, SIZE, type Tile } from '../board';
import { isPlayable } from '../lexicon';
import type { Move, State } from '../match';
import { t } from '../messages';

export type PondStage = Stage<AtTable<State>, Move>;

export interface Draft {
  /** Each with its place on the rack. */
  tiles: (Tile & { place: number })[];
  /** Where the next tile goes. */
  cursor: number | undefined;
  way: Offset;
  /** A blank that waits for its letter. */
  blank: { place: number; cell: number } | undefined;
  /** The places that are marked to be swapped, while she is swapping. */
  swapping: number[] | undefined;
  rack(): string[];
  set(place: number, cell?: number, letter?: string): void;
  type(letter: string): void;
  point(cell: number): void;
  takeBack(place: number): void;
  clear(): void;
  /** What it would score, or why it cannot be played. */
  verdict(): { points: number; cells: number[] } | string;
}

const FAULTS: Record<Fault, string> = {
  scattered: t('Lay them in one line, with no gaps'),
  adrift: t('Join a word that is already there'),
  'off-centre': t('The first word covers the middle'),
  short: t('A word has two letters or more'),
};

export function createDraft(stage: PondStage): Draft {
  const refuse = (reason: string): void => stage.nudge(centreOf(wholeOf(stage.size)), reason);
  const isTaken = (cell: number): boolean =>
    !!stage.state.position.board[cell] || draft.tiles.some((tile) => tile.cell === cell);
  const freePlaceOf = (letter: string): number =>
    draft
      .rack()
      .findIndex(
        (one, place) => one === letter && !draft.tiles.some((tile) => tile.place === place),
      );

  const draft: Draft = {
    tiles: [],
    cursor: stage.state.position.board[MIDDLE] ? undefined : MIDDLE,
    way: ACROSS,
    blank: undefined,
    swapping: undefined,
    rack: () => at(stage.state.position.racks, stage.state.party.near),
    set(place, cell = draft.cursor, letter = at(draft.rack(), place)) {
      draft.takeBack(place);
      if (cell === undefined || isTaken(cell)) return refuse(t('Choose an empty square'));
      draft.blank = letter === BLANK ? { place, cell } : undefined;
      if (draft.blank) return;
      const last = draft.tiles.at(-1)?.cell;
      if (last !== undefined) draft.way = last % SIZE === cell % SIZE ? DOWN : ACROSS;
      draft.tiles.push({ place, cell, letter });
      draft.cursor = cell;
      while (draft.cursor !== undefined && isTaken(draft.cursor))
        draft.cursor = cellBeyond(POND, draft.cursor, draft.way);
      stage.sound(sounds.place, { step: draft.tiles.length });
    },
    type(letter) {
      if (draft.blank) draft.set(draft.blank.place, draft.blank.cell, letter.toUpperCase());
      else if (freePlaceOf(letter) >= 0) draft.set(freePlaceOf(letter));
      else if (freePlaceOf(BLANK) >= 0)
        draft.set(freePlaceOf(BLANK), draft.cursor, letter.toUpperCase());
      else refuse(t('That letter is not on your rack'));
    },
    point(cell) {
      if (cell === draft.cursor) draft.way = draft.way === ACROSS ? DOWN : ACROSS;
      if (!isTaken(cell)) draft.cursor = cell;
    },
    takeBack(place) {
      draft.cursor = draft.tiles.find((tile) => tile.place === place)?.cell ?? draft.cursor;
      draft.tiles = draft.tiles.filter((tile) => tile.place !== place);
    },
    clear: () =>
      void Object.assign(draft, {
        tiles: [],
        cursor: undefined,
        blank: undefined,
        swapping: undefined,
      }),
    verdict() {
      if (draft.tiles.length === 0) return t('Lay some tiles first');
      const reading = read(stage.state.position.board, draft.tiles, stage.state.position.dragonfly);
      if ('fault' in reading) return FAULTS[reading.fault];
      const unknown = reading.words.find((word) => !isPlayable(word));
      return unknown
        ? t('{word} is not in the word list', { word: unknown.toUpperCase() })
        : reading;
    },
  };
  return draft;
}
