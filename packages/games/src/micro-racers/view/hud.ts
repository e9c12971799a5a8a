/** Place, lap, the map, and each person's spring. */
import type { Diorama } from '@playloft/engine/3d';
import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  chip,
  disc,
  headline,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  type Size,
  text,
  xy,
} from '@playloft/engine/stage';
import { ordinal } from '@playloft/engine/words';
import { drawDial } from '../../kits/gauges/view/gauges';
import { raised } from '../../kits/outdoors/view/points';
import { drawPlate, INK, PLATE } from '../../kits/racing/view/route';
import { t } from '../messages';
import { peopleOf, placeIn } from '../rules';
import { type Car, type State, TOYS } from '../state';
import { LAPS, trackOf } from '../tracks';
import { SPRING, STYLES } from './toys';

const MAP = 96;
const KEYS = ['A S D', '← ↓ →', 'J K L', 'F G H'];

function drawMap(pen: Pen, { width }: Size, { level, cars }: State): void {
  const { marks } = trackOf(level).road;
  const reach = Math.max(...marks.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
  const spotOf = (point: Vec): Vec =>
    vec.add(xy(width - 10 - MAP / 2, 10 + MAP / 2), vec.scale(point, (MAP / 2 - 9) / reach));
  drawPlate(pen, rect(width - 10 - MAP, 10, MAP, MAP));
  polygon(pen, marks.filter((_, index) => index % 3 === 0).map(spotOf), {
    stroke: '#ffffff90',
    width: 4,
  });
  for (const car of [...cars].reverse())
    disc(pen, spotOf(car), car.skill === null ? 5.5 : 4, {
      fill: STYLES[car.toy].paint,
      stroke: '#ffffff',
      width: 1.5,
    });
}

export function drawHud(
  pen: Pen,
  size: Size & { touch: boolean },
  state: State,
  shown: readonly Car[],
  diorama: Diorama,
): void {
  const people = peopleOf(state);
  const lead = Math.max(...people.map(({ metres }) => metres));
  const lap = t('Lap {lap} of {laps}', {
    lap: clamp(Math.ceil(lead / trackOf(state.level).road.length), 1, LAPS),
    laps: LAPS,
  });
  people.forEach((car, seat) => {
    const spot = diorama.onStage(raised(at(shown, seat), 5));
    const share = Math.max(car.wound, car.zoomTicks / TOYS[car.toy].spring);
    if (!spot) return;
    const centre = xy(spot.x, spot.y - 18);
    if (share > 0 || people.length > 1)
      disc(pen, centre, 14, people.length > 1 ? STYLES[car.toy].paint : PLATE);
    if (share > 0 && people.length === 1)
      placed(pen, { ...centre, scale: 0.75, angle: 6 * share }, () =>
        shape(pen, SPRING, { stroke: '#ffffff', width: 2.4 }),
      );
    if (share > 0) drawDial(pen, centre, 14, share, car.wound === 1 ? '#7fe6ff' : '#ffc21f', 6);
    if (people.length === 1) return;
    text(pen, String(seat + 1), centre, { size: 17, weight: 700, color: '#ffffff', outline: INK });
    if (state.clock === null && !size.touch)
      chip(
        pen,
        at(KEYS, seat),
        xy(size.width / 2 + 110 * (seat - (people.length - 1) / 2), size.height - 30),
        { size: 18, background: STYLES[car.toy].paint },
      );
  });
  if (people.length > 1)
    return void chip(pen, lap, xy(size.width / 2, size.touch ? 88 : 24), { size: 16 });
  drawPlate(pen, rect(10, 10, 104, 70));
  headline(pen, ordinal(placeIn(state, at(people, 0))), xy(62, 35), {
    size: 36,
    color: '#ffd23f',
    edge: INK,
  });
  text(pen, lap, xy(62, 67), { size: 14, color: '#ffffff', maxWidth: 92 });
  drawMap(pen, size, state);
}
