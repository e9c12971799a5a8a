/** The row of buttons: zoom and find while painting, then save and finish. */
import { at } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  divide,
  drawButtons,
  type Pen,
  placed,
  type Rect,
  shifted,
} from '@playloft/engine/stage';
import { t } from '../messages';
import { drawLens } from './art';

export interface Actions {
  zoom(this: void, sign: 1 | -1): void;
  find(this: void): void;
  save(this: void): void;
  finish(this: void): void;
}

export type Tool = Button & { lens?: 1 | -1 };

const LENS_WIDTH = 56;
const GAP = 6;

export function paintingTools(row: Rect, left: number, { zoom, find }: Actions): Tool[] {
  const lenses = ([-1, 1] as const).map((lens, index) => ({
    id: `zoom ${lens}`,
    label: lens > 0 ? t('Zoom in') : t('Zoom out'),
    words: '',
    lens,
    color: '#7d52d1',
    area: { ...shifted(row, index * (LENS_WIDTH + GAP), 0), width: LENS_WIDTH },
    choose: () => zoom(lens),
  }));
  const taken = lenses.length * (LENS_WIDTH + GAP);
  const area = { ...shifted(row, taken, 0), width: row.width - taken };
  return [
    ...lenses,
    { id: 'find', label: t('Find ({left} left)', { left }), color: '#c93678', area, choose: find },
  ];
}

export function finishingTools(row: Rect, { save, finish }: Actions): Tool[] {
  const halves = divide(row, 2);
  return [
    {
      id: 'save',
      label: t('Save', { context: 'download the picture' }),
      color: '#2f6fd0',
      area: at(halves, 0),
      choose: save,
    },
    {
      id: 'done',
      label: t('Done', { context: 'finished' }),
      color: '#17945a',
      area: at(halves, 1),
      first: true,
      choose: finish,
    },
  ];
}

export function drawTools(pen: Pen, tools: readonly Tool[]): void {
  drawButtons(pen, tools);
  for (const { area, lens } of tools)
    if (lens) placed(pen, centreOf(shifted(area, 0, -1)), () => drawLens(pen, lens));
}
