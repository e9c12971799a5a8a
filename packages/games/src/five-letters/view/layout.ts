import { sum } from '@playloft/engine/rules';
import { type Grid, gridIn, inset, rect, type Rect, type StageSize } from '@playloft/engine/stage';
import { MOST_GUESSES } from '../rules';
import { WORD_LENGTH } from '../words';

export interface Layout {
  grid: Grid;
  keys: { key: string; area: Rect }[];
}

const KEY_ROWS = [
  'qwertyuiop'.split(''),
  'asdfghjkl'.split(''),
  ['enter', ...'zxcvbnm'.split(''), 'backspace'],
];
const widthOf = (key: string): number => (key.length > 1 ? 1.5 : 1);

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const keyboard = portrait
    ? rect(3, height - 166, width - 6, 162)
    : rect(width / 2 - 30, height / 2 - 70, 380, 162);
  const room = portrait
    ? rect(12, 12, width - 24, height - 192)
    : rect(width / 2 - 345, 14, 300, height - 28);
  const unit = keyboard.width / 10;
  const keys = KEY_ROWS.flatMap((row, line) =>
    row.map((key, place) => {
      const x =
        keyboard.x + unit * (5 - sum(row.map(widthOf)) / 2 + sum(row.slice(0, place).map(widthOf)));
      return { key, area: inset(rect(x, keyboard.y + line * 54, unit * widthOf(key), 54), 1.8) };
    }),
  );
  return { grid: gridIn(room, WORD_LENGTH, MOST_GUESSES), keys };
}
