/** The score sheets, and a plan of the bottles that stand. */
import { at, range } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  disc,
  lighten,
  type Pen,
  rect,
  type Size,
  text,
  xy,
} from '@playloft/engine/stage';
import { nameOf } from '../../kits/pastimes/view/names';
import { drawPlate, INK } from '../../kits/racing/view/route';
import { BACK_ROW } from '../lane';
import { sizesOf, type State, totalOf, totalsOf } from '../match';
import { rivalAt } from '../rivals';
import { marksOf } from '../sheet';
import { LOOKS } from './things';

const ROW = 31;
const NAME = 62;

export function drawBoard(pen: Pen, { width }: Size, state: AtTable<State>): void {
  const { sheets, party, balls, turn, frame, bottles, ball } = state;
  const sizes = sizesOf(state);
  const cell = Math.min(46, (width - 20 - NAME) / (sizes.length + (sizes.length > 3 ? 0.4 : 0)));
  const span = NAME + cell * (sizes.length + (sizes.length > 3 ? 0.4 : 0)) + 8;
  const left = (width - span) / 2;
  const foot = 12 + ROW * sheets.length;
  drawPlate(pen, rect(left, 4, span, foot - 4));
  sheets.forEach((sheet, seat) => {
    const { skin } = LOOKS[at(balls, seat)];
    const top = 9 + ROW * seat;
    const totals = totalsOf(state, seat);
    text(
      pen,
      nameOf(party, seat, rivalAt(state.level, seat).name),
      xy(left + 2 + NAME / 2, top + 7),
      {
        size: 11,
        color: lighten(skin, 0.6),
        maxWidth: NAME - 6,
      },
    );
    text(pen, String(totalOf(state, seat)), xy(left + 2 + NAME / 2, top + 21), {
      size: 16,
      weight: 700,
      color: '#ffffff',
    });
    for (const index of range(sizes.length)) {
      const area = rect(
        left + NAME + 3 + cell * index,
        top,
        cell * (index === 9 ? 1.4 : 1) - 2,
        ROW - 3,
      );
      const middle = area.x + area.width / 2;
      box(pen, area, 5, seat === turn && index === frame ? '#ffe27a' : '#fff6e8');
      text(pen, marksOf(sheet[index] ?? [], at(sizes, index)).join(' '), xy(middle, top + 8), {
        size: 11,
        weight: 700,
        color: '#c22a3d',
        maxWidth: area.width - 2,
      });
      text(pen, String(totals[index] ?? ''), xy(middle, top + 21), {
        size: 12,
        weight: 700,
        color: INK,
        maxWidth: area.width - 2,
      });
    }
  });
  if (ball || bottles.length === 0) return;
  const deep = 12 * (BACK_ROW - Math.min(...bottles.map(({ y }) => y), BACK_ROW - 3.2));
  drawPlate(pen, rect(8, foot + 6, 68, deep + 22));
  for (const { x, y } of bottles)
    disc(pen, xy(42 + 12 * x, foot + 17 + 12 * (BACK_ROW - y)), 4.6, {
      fill: '#ffffff',
      stroke: '#f2283f',
      width: 1.5,
    });
}
