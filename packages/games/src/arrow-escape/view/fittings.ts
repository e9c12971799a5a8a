/** Bends and tunnels, each round the middle of its square. */
import { at, PI } from '@playloft/engine/rules';
import { disc, ORIGIN, type Pen, placed, shape, star, xy } from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';

const HILLS = ['#3f9a3a', '#5a58b8'];

export function drawBend(pen: Pen, isRising: boolean): void {
  const rails = 'M-13 0A13 13 0 0 0 0-13M13 0A13 13 0 0 0 0 13';

  placed(pen, { angle: isRising ? 0 : PI / 2 }, () => {
    shape(pen, rails, { stroke: '#5a3418', width: 7 });
    shape(pen, rails, { stroke: '#ffe9b8', width: 2.6 });
  });
}

/** A hill with a mouth on every side. Those of a pair have one colour and one mark. */
export function drawTunnel(pen: Pen, pair: number): void {
  disc(pen, xy(1, 2.5), 16, '#3a201040');
  disc(pen, ORIGIN, 15.5, lit(pen, at(HILLS, pair), 16, 1.4));
  for (const quarter of [0, 1, 2, 3])
    placed(pen, { angle: (quarter * PI) / 2 }, () =>
      shape(pen, 'M-5.5 15V13a5.5 5 0 0 1 11 0v2z', {
        fill: '#20142e',
        stroke: '#e8dcc8',
        width: 1.2,
      }),
    );
  if (pair === 0) star(pen, ORIGIN, 7, '#ffe14d');
  else disc(pen, ORIGIN, 4.2, { stroke: '#ffffff', width: 2.6 });
}
