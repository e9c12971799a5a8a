import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import { disc, line, ORIGIN, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { REACH } from '../errands';
import type { Errand } from '../state';

function drawLadybird(pen: Pen): void {
  disc(pen, xy(0, -8), 5.5, INK);
  disc(pen, xy(0, 1), 10, lit(pen, '#f0382f', 10, 1.2));
  line(pen, [xy(0, -8), xy(0, 10)], INK, 1.2);
  mirrored(pen, () => {
    for (const spot of [xy(4.5, -2), xy(5, 4.5)]) disc(pen, spot, 2, INK);
    disc(pen, xy(2.4, -11), 1.3, '#ffffff');
  });
}

function drawFlower(pen: Pen, isWatered: boolean): void {
  for (const petal of range(7))
    disc(
      pen,
      vec.fromAngle((petal * TAU) / 7, isWatered ? 15 : 10),
      6.5,
      outlined(isWatered ? '#ff9ad5' : '#e8d8e8', 1),
    );
  disc(pen, ORIGIN, 8, lit(pen, '#ffc21f', 8, 1));
}

function drawFly(pen: Pen): void {
  mirrored(pen, () => shape(pen, 'M2-2Q16-12 16-2T2 2z', outlined('#e8f8ff', 0.9)));
  oval(pen, xy(0, 2), 5, 8, lit(pen, '#58c060', 8, 1.1));
  mirrored(pen, () => disc(pen, xy(3, -6), 3, outlined('#ff7a3a', 0.9)));
}

const PICTURES = { ladybird: drawLadybird, flower: drawFlower, fly: drawFly };

/** One that is not yet met has a broken ring, or is drawn out into dashes. */
export function drawErrand(pen: Pen, errand: Errand, drops: readonly Vec[], isMet: boolean): void {
  if (errand.kind === 'gold') {
    const [from, to] = [at(drops, errand.thread[0]), at(drops, errand.thread[1])];
    const share = Math.min(1, errand.longest / Math.max(1, vec.distance(from, to)));
    const reached = vec.mix(from, to, share);
    if (!isMet) line(pen, [reached, to], '#ffc21f', 3.5, [1, 8]);
    line(pen, [from, reached], '#6a4208', 7);
    return line(pen, [from, reached], '#ffc21f', 4.5);
  }
  const ring = isMet ? { stroke: '#9dffb0' } : { stroke: '#ffffff', dash: [3, 5] };
  disc(pen, errand.spot, REACH[errand.kind] + 7, { ...ring, fill: '#0b2c40b0', width: 1.6 });
  placed(pen, errand.spot, () => PICTURES[errand.kind](pen, isMet));
}
