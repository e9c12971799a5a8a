import type { Vec } from '@playloft/engine/rules';
import { divide, type Rect, rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';

export interface Layout {
  counter: number;
  pie: Vec;
  monster: Vec;
  bubble: Rect;
  cutters: Rect[];
  serve: Rect;
}

export function layoutFor({ width, height, portrait }: StageSize, cutters: number): Layout {
  if (portrait) {
    const counter = height * 0.28;
    return {
      counter,
      pie: xy(width / 2, (counter + height - 128) / 2),
      monster: xy(76, counter),
      bubble: rect(140, counter - 104, width - 152, 84),
      cutters: divide(rect(8, height - 128, width - 16, 64), cutters, 1, 5),
      serve: rectAround(xy(width / 2, height - 32), 230, 52),
    };
  }
  const [counter, middle] = [height * 0.36, width / 2];
  return {
    counter,
    pie: xy(middle - 170, (counter + height) / 2),
    monster: xy(middle - 170, counter),
    bubble: rect(middle - 96, counter - 104, 230, 84),
    cutters: divide(rect(middle - 20, counter + 46, 350, 68), cutters, 1, 5),
    serve: rectAround(xy(middle + 155, counter + 170), 230, 56),
  };
}
