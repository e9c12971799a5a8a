import { divide, type Rect, rect, type StageSize } from '@playloft/engine/stage';

export interface Layout {
  slope: Rect;
  card: Rect;
  answers: Rect[];
  lifelines: Rect[];
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const panel = portrait
    ? rect(10, height - 312, width - 20, 304)
    : rect(width / 2 + 10, (height - 330) / 2, Math.min(380, width / 2 - 24), 330);
  const lifelines = rect(panel.x, panel.y + panel.height - 46, panel.width, 46);
  const card = { ...panel, height: 104 };
  return {
    slope: portrait ? rect(0, 0, width, panel.y - 8) : rect(0, 0, width / 2, height * 0.84),
    card,
    answers: divide(
      rect(panel.x, card.y + card.height + 10, panel.width, panel.height - card.height - 66),
      2,
      2,
      8,
    ),
    lifelines: divide(lifelines, 2, 1, 8),
  };
}
