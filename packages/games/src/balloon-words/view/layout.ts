import { range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  inset,
  type Rect,
  rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';

export interface Layout {
  /** Where Wilma flies. */
  sky: Rect;
  /** The airmail envelope, which bears the word and the keys. */
  envelope: Rect;
  theme: Vec;
  word: Rect;
  keypad: Rect;
  /** In the alphabet's order, and then one wide place for the pump. */
  keys: Rect[];
  pump: Rect;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const across = Math.min(430, width * 0.56);
  const envelope = portrait
    ? rect(2, height - 284, width - 4, 282)
    : rect(width - across - 20, height / 2 - 165, across, 330);
  const paper = inset(envelope, 12);
  const keypad = rect(paper.x, paper.y + paper.height * 0.3, paper.width, paper.height * 0.7);
  const keys = divide(keypad, 7, 4, 3);
  const { x, y, width: keyWidth, height: keyHeight } = keys[26] ?? keypad;
  return {
    sky: portrait ? rect(0, 0, width, envelope.y) : rect(0, 0, envelope.x, height - 20),
    envelope,
    theme: xy(centreOf(envelope).x, envelope.y + 2),
    word: rect(paper.x, paper.y + 12, paper.width, paper.height * 0.3 - 20),
    keypad,
    keys,
    pump: rect(x, y, 2 * keyWidth + 3, keyHeight),
  };
}

export function slotsIn(word: Rect, letters: number): Rect[] {
  const pitch = Math.min(50, word.width / letters);
  const left = centreOf(word).x - (pitch * letters) / 2;
  return range(letters).map((place) =>
    rect(left + place * pitch + 2, word.y, pitch - 4, word.height),
  );
}
