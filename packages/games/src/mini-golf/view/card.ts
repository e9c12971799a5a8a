/** The hole, its par, and how everyone stands. */
import { at, sum } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  divide,
  type Pen,
  rect,
  type Size,
  text,
  xy,
} from '@playloft/engine/stage';
import { nameOf } from '../../kits/pastimes/view/names';
import { drawPlate, PLATE } from '../../kits/racing/view/route';
import { greenOf } from '../green';
import { greenNow, holeOf, holesOf, type State } from '../match';
import { t } from '../messages';
import { CAST } from './golfers';

export function overPar(state: State, seat: number): number {
  const card = at(state.cards, seat);
  return (
    sum(card) -
    sum(
      holesOf(state)
        .slice(0, card.length)
        .map((hole) => greenOf(hole).par),
    )
  );
}

export function signed(over: number): string {
  return over === 0 ? t('Par') : `${over > 0 ? '+' : '−'}${Math.abs(over)}`;
}

export function drawCard(pen: Pen, { width, height }: Size, state: AtTable<State>): void {
  const { golfers, party, turn, strokes, hasClover } = state;
  const holes = holesOf(state);
  const span = Math.min(width - 116, 130 * golfers.length);
  const white = { color: '#ffffff', weight: 700 };
  drawPlate(pen, rect(8, 8, 94, 46));
  text(
    pen,
    t('Hole {hole} of {holes}', { hole: holes.indexOf(holeOf(state)) + 1, holes: holes.length }),
    xy(55, 22),
    { ...white, size: 14, maxWidth: 84 },
  );
  text(pen, t('Par {par}', { par: greenNow(state).par }), xy(55, 41), {
    ...white,
    size: 17,
    color: '#ffe23d',
    maxWidth: 84,
  });
  divide(rect(width - span - 8, 8, span, 46), golfers.length, 1, 4).forEach((area, seat) => {
    const { name, color } = CAST[at(golfers, seat)];
    const x = area.x + area.width / 2;
    box(pen, area, 14, seat === turn ? { fill: PLATE, stroke: color, width: 3.5 } : PLATE);
    text(pen, nameOf(party, seat, name), xy(x, 22), {
      ...white,
      size: 14,
      maxWidth: area.width - 10,
    });
    text(pen, signed(overPar(state, seat)), xy(x, 41), {
      ...white,
      size: 18,
      maxWidth: area.width - 10,
    });
  });
  drawPlate(pen, rect(8, height - 38, hasClover ? 130 : 100, 30));
  text(pen, t('Strokes: {strokes}', { strokes }), xy(18, height - 22), {
    ...white,
    size: 15,
    align: 'left',
    maxWidth: 82,
  });
  if (hasClover)
    text(pen, signed(-1), xy(118, height - 22), { ...white, size: 17, color: '#ffe23d' });
}
