import { at, range } from '@playloft/engine/rules';
import { type AlbumMove, edits, scripted } from '../kits/playroom/album';
import { GLYPHS } from './glyphs';
import { type Edit, type Ink, LEAP } from './rules';

export function writing(glyph: number, ink: Ink): AlbumMove<Edit>[] {
  const leaps = at(GLYPHS, glyph).strokes.flatMap(({ length }) =>
    range(Math.ceil((length - 1) / LEAP)),
  );
  return [{ open: glyph }, ...edits(leaps.map((leap) => ({ from: leap * LEAP, by: LEAP, ink })))];
}

export const bot = scripted<Edit>(() => [
  ...writing(0, 'candy'),
  ...writing(1, 'rainbow'),
  ...writing(5, 'flowers'),
]);
