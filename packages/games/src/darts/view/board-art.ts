/** The board, in millimetres round the bull. */
import { at, PI, vec } from '@playloft/engine/rules';
import {
  disc,
  fade,
  finish,
  formatScore,
  ORIGIN,
  type Pen,
  radial,
  rectAround,
  shadow,
  text,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { angleOf, BULL, EDGE, NUMBERS, RINGS, SLICE, spanOf } from '../board';
import type { Bed } from '../state';

const SISAL = ['#211a26', '#f3e2b8'];
const BANDS = ['#e03131', '#14975a'];
const WIRE = { stroke: '#d8dbe6', width: 1 };

function traceSlice(pen: Pen, number: number, [inner, outer]: readonly [number, number]): void {
  const half = number === BULL ? PI : SLICE / 2;
  pen.beginPath();
  pen.arc(0, 0, outer, angleOf(number) - half, angleOf(number) + half);
  pen.arc(0, 0, inner, angleOf(number) + half, angleOf(number) - half, true);
  pen.closePath();
}

/** Without its `grain` it is quick enough to draw in every frame. */
export function drawBoard(pen: Pen, grain: boolean): void {
  shadow(pen, xy(10, 16), EDGE + 26, EDGE + 26, 0.7);
  disc(pen, ORIGIN, EDGE - 2, { fill: '#17121d', stroke: '#c99a48', width: 5 });
  NUMBERS.forEach((number, index) => {
    const beds = [
      [[0, RINGS.doubleOut], SISAL],
      [spanOf({ number, times: 2 }), BANDS],
      [spanOf({ number, times: 3 }), BANDS],
    ] as const;
    for (const [span, colors] of beds) {
      traceSlice(pen, number, span);
      finish(pen, { ...WIRE, fill: at(colors, index % 2) });
    }
    text(pen, formatScore(number), vec.fromAngle(angleOf(number), 190), { size: 25, weight: 600 });
  });
  disc(pen, ORIGIN, RINGS.bull, { ...WIRE, fill: at(BANDS, 1) });
  disc(pen, ORIGIN, RINGS.eye, { ...WIRE, fill: at(BANDS, 0) });
  sprinkle(rectAround(ORIGIN, 2 * RINGS.doubleOut), grain ? 1500 : 0, (spot, roll) => {
    if (vec.length(spot) < RINGS.doubleOut)
      disc(pen, spot, 0.4 + 0.5 * roll, roll > 0.5 ? '#ffffff20' : '#00000030');
  });
  disc(
    pen,
    ORIGIN,
    EDGE,
    radial(pen, ORIGIN, EDGE, ['#fff3c428', [0.6, '#fff3c400'], '#0a041840'], xy(-70, -90)),
  );
}

export function drawLitBed(pen: Pen, bed: Bed, glare: number): void {
  traceSlice(pen, bed.number, spanOf(bed));
  finish(pen, { fill: fade('#fff27a', 0.2 + 0.35 * glare), stroke: '#fff27a', width: 2.5 });
}
